"""The examples under a command's help, which the games supply."""

from toutcourt import catalog


def examples(command: str, *own: str) -> str:
    """Those of every game for this command, then its own."""
    lines = [line for game in catalog.GAMES for line in catalog.descriptor(game).examples]
    return layout(*(line for line in lines if line.startswith(f"{command} ")), *own)


def layout(*lines: str) -> str:
    split = [line.partition("  # ") for line in lines]
    width = max((len(words) for words, _, comment in split if comment), default=0)
    rows = (f"  toutcourt {words:{width}}  {comment}".rstrip() for words, _, comment in split)
    return "\n".join(["\b", "Examples:", *rows])
