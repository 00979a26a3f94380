"""The word game in a terminal."""
