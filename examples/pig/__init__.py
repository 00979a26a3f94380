"""Pig, the folk dice game, as the smallest example of a third game."""

from toutcourt.catalog import Descriptor

GAME = Descriptor()
