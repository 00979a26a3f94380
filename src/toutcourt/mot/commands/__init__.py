"""The word game's commands: `check`, `solve` and `play mot`."""
