"""Pig, the folk dice game, as the smallest example of a third game."""

from toutcourt.catalog import Descriptor

GAME = Descriptor(
    lines="terminal:PigLines",
    panel="terminal:PigPanel",
    play_command="command:command",
    arena="arena:ARENA",
    bot_names=("Truffle", "Acorn", "Bramble"),
)
