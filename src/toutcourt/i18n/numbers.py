"""Numbers as each language writes them."""

_MARKS = {"fr": str.maketrans({",": "\u202f", ".": ",", "%": "\u202f%"})}


def number(value: float, language: str, decimals: int = 0) -> str:
    return f"{value:,.{decimals}f}".translate(_MARKS.get(language, {}))


def percent(share: float, language: str, decimals: int = 1) -> str:
    return f"{share:.{decimals}%}".translate(_MARKS.get(language, {}))
