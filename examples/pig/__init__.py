"""Pig, the folk dice game, as the smallest example of a third game."""
