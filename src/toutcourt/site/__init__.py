"""Builds the static site: the browser client, with the package itself run by Pyodide."""

from toutcourt.site.building import build

__all__ = ["build"]
