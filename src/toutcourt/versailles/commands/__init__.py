"""Versailles' commands: `hint`, `odds` and `play versailles`."""
