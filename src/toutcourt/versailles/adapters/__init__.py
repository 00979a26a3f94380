"""Versailles for research libraries: `pettingzoo` and `openspiel`, each behind its extra."""
