"""Puzzles and the daily Solo. Nothing here is stored: the player's device keeps the results."""
