"""Builds the dictionaries in `src/toutcourt/mot/data`. Run it with `python -m tools.lexicon`."""
