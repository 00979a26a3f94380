"""Large letters, numerals and dice, drawn with half blocks: two square pixels to a cell."""

from collections.abc import Sequence

# Five pixels by seven. Each row is one base-32 digit, whose bits are its pixels.
_FONT = {
    "A": "ehhvhhh", "B": "uhhuhhu", "C": "ehggghe", "D": "uhhhhhu", "E": "vgguggv", "F": "vgguggg",
    "G": "ehgnhhf", "H": "hhhvhhh", "I": "e44444e", "J": "72222ic", "K": "hikokih", "L": "ggggggv",
    "M": "hrllhhh", "N": "hpljhhh", "O": "ehhhhhe", "P": "uhhuggg", "Q": "ehhhlid", "R": "uhhukih",
    "S": "fgge11u", "T": "v444444", "U": "hhhhhhe", "V": "hhhhha4", "W": "hhhllrh", "X": "hha4ahh",
    "Z": "v1248gv", "*": "04lel40", "0": "ehhhhhe", "1": "4c4444e", "2": "eh1248v", "3": "eh161he",
    "4": "26aiv22", "5": "vgu11he", "6": "68guhhe", "7": "v124888", "8": "ehhehhe", "9": "ehhf12c",
    " ": "0000000",
}  # fmt: skip
HEIGHT = 7  # in lines

# How much is cut from each end of each row of pixels.
_HEXAGON = (5, 3, 1, 0, 0, 0, 0, 0, 0, 0, 1, 3, 5, 7)
_SQUARE = (6, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 6, 6)


def consonant_die(letter: str) -> list[str]:
    return _die(letter, _HEXAGON, 13)


def vowel_die(letter: str) -> list[str]:
    return _die(letter, _SQUARE, 11)


def numeral(number: int) -> list[str]:
    return [
        "  ".join(
            "".join("██" if _lit(digit, x, y) else "  " for x in range(5)) for digit in str(number)
        )
        for y in range(HEIGHT)
    ]


def word(letters: str) -> list[str]:
    across = range(6 * len(letters) - 1)
    return _lines(
        [[_lit(letters[x // 6], x % 6, y - 3) for x in across] for y in range(2 * HEIGHT)]
    )


def _lit(character: str, x: int, y: int) -> bool:
    return 0 <= x < 5 and 0 <= y < 7 and bool(int(_FONT[character][y], 32) >> (4 - x) & 1)


def _die(letter: str, cuts: Sequence[int], width: int) -> list[str]:
    """The letter is a hole in the die, so that it reads without colour too."""
    left = (width - 5) // 2
    pixels = [
        [cut <= x < width - cut and not _lit(letter, x - left, y - 3) for x in range(width)]
        for y, cut in enumerate(cuts)
    ]
    return _lines(pixels)


def _lines(pixels: list[list[bool]]) -> list[str]:
    return [
        "".join(" ▄▀█"[2 * upper + lower] for upper, lower in zip(*pixels[y : y + 2], strict=True))
        for y in range(0, len(pixels), 2)
    ]
