"""The service inside a browser's Web Worker, for the static site.

`client/site/worker.js` starts Python and gives an `Engine` its storage, its downloads and its way
back to the page. Only text and bytes cross, so nothing here imports Pyodide.
"""

from toutcourt.worker.engine import Engine

__all__ = ["Engine"]
