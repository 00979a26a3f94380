"""Le Mot le Plus Court, a race for the shortest word."""

from toutcourt.catalog import Command, Descriptor, Pack, Variant

_WORDS = ("words", "extras", "index", "shortest")

GAME = Descriptor(
    rules="variants:RULES",
    director="variants:DIRECTOR",
    lines="terminal.lines:LINES",
    panel="terminal.panel:PANEL",
    play_command="commands.play:command",
    arena="arena:ARENA",
    booklet="printing",
    worksheets="commands.worksheets",
    routes="routes:ROUTES",
    commands={
        "check": Command("Ask the dictionary about words.", "commands.check:command"),
        "solve": Command("Find the shortest words for a roll.", "commands.solve:command"),
    },
    examples=(
        "solve CHT --lang fr  # the shortest French words with C, H and T",
        "play mot  # against a bot",
        "play mot -p Ana -p Bo --easier Bo  # two people, one keyboard",
        "print mot --lang fr --paper a4 --ink-saving -o mot.pdf",
        "print mot -o - | lp",
        "print mot --level child --sheets 3  # worksheets, with their answers",
        "print mot --list words.txt --seed 7",
        "simulate mot --bots hard,medium --lang en -o dice=gentle --json",
        "simulate mot --bots child,easy,medium,hard,master",
    ),
    dictionaries=("fr", "en"),
    pages={
        "rules": "book",
        "practice": "target",
        "daily": "calendar",
        "solver": "search",
        "worksheets": "print",
    },
    variants={
        "class": Variant("learn", "led", {"variant": "everybody", "dice": "gentle"}),
        "vowel_die": Variant("smile", "shared", profile={"role": "easier"}),
    },
    quick_play={"dice": "gentle"},
    bot_names=("Colette", "Molière", "Sand", "Hugo", "Woolf", "Perec", "Austen", "Verne"),
    race=True,
    real_dice=True,
    sources={  # the main ones of data/CREDITS.md
        "Grammalecte": "Dicollecte · MPL 2.0",
        "Wiktionnaire": "fr.wiktionary.org · CC BY-SA 4.0",
        "Lexique 3.83": "Boris New, Christophe Pallier et al. · CC BY-SA 4.0",
        "SCOWL": "Kevin Atkinson",
        "WordNet 3.0": "Princeton University",
        "word-list": "Sindre Sorhus · MIT",
        "wordfreq": "Robyn Speer · CC BY-SA 4.0",
        "Wikipedia": "wikipedia.org · CC BY-SA 4.0",
        "WikDict": "Karl Bartel, FreeDict · CC BY-SA 3.0",
        "GeoNames": "geonames.org · CC BY 4.0",
    },
    packs={
        "fr": Pack(tuple(f"data/fr/{name}.bin" for name in _WORDS)),
        "fr-definitions": Pack(("data/fr/definitions.bin",)),
        "en": Pack(tuple(f"data/en/{name}.bin" for name in _WORDS)),
        "en-definitions": Pack(("data/en/definitions.bin",)),
    },
    licences=("data/CREDITS.md", "data/notices/*"),
)
