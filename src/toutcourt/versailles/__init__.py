"""La cour à Versailles, a dice-placement game."""

from toutcourt.catalog import Command, Descriptor, Pack, Variant

GAME = Descriptor(
    lines="terminal.lines:LINES",
    panel="terminal.panel:PANEL",
    play_command="commands.play:command",
    arena="arena:ARENA",
    booklet="printing",
    routes="routes:ROUTES",
    commands={
        "hint": Command("Give a bot's move in a Versailles record.", "commands.hint:command"),
        "odds": Command("Give the chance of winning Solo Versailles.", "commands.odds:command"),
    },
    examples=(
        "play versailles  # play in this terminal",
        "print versailles  # a board and score sheets to print",
        "play versailles -b easy -b master --preset family",
        "play versailles --solo --plain  # line by line",
        "simulate versailles --bots random,easy,medium,master --games 200",
        "simulate versailles --bots easy,easy,easy -o setup=easy --report court.html",
        "simulate versailles --bots my_bot:MyBot,medium --csv games.csv",
    ),
    pages={"solo": "person", "daily": "calendar", "puzzles": "target", "rules": "book"},
    variants={"solo": Variant("person"), "blitz": Variant("clock", "phones", {"rounds": 4})},
    own_button="solo",
    bot_names=("Colbert", "Sévigné", "Lully", "Ninon", "Vauban", "Racine"),
    real_dice=True,
    icons="icons-versailles.svg",
    packs={
        "bots": Pack(("bots/network.npz", "solo/data/*.npz"), libraries=("numpy",)),
        "puzzles": Pack(("alone/puzzles.txt",)),
    },
)
