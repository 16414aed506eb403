"""How many players a command asks for, in digits or in Czech, Slovak or English words."""

import re

from sedma.bot.messages.buttons import SIZES
from sedma.bot.reading.letters import folded

_LONGEST = 256  # as of an inline query; a size comes at the start
# "One" is missing, since it far more often counts games than players.
_WORDS = {
    "2": "two|dva|dve|dvou|dvoch|dvaja|dv[eo]ma|dvojic[aeiu]|dvoj[kc][aeu]",
    "3": "three|tri|tr[eo]ch|traja|tr[eo]mi?a?|trojic[aeiu]|troj[kc][aeu]",
    "4": r"four|pairs|dvojic(?:ich|iach)|[cs]tyr\w{0,4}|ctveric[ei]|stvor(?:ic|k)[aeiu]",
    "5": "five|peti?|pat|piati|piatich",
    "6": "six|sesti?|siesti|siestich",
    "8": "eight|osmi?|osem",
}
_OTHER_DIGITS = re.compile(r"@\w+|\b\w+://\S+|\b\d\d?:\d\d\b")
_SIDES = re.compile(r"\b([0-9]) ?(?:vs?\.?|x|\+|na|on|proti) ?([0-9])\b")
_NUMBER = re.compile(r"\b[0-9]+")


def size_in(text: str | None) -> int | None:
    """The size of table that the text asks for, if it asks for one, and one that exists."""
    numbers = _numbers(text or "")
    return next((size for size in SIZES if numbers == {str(size)}), None)


def is_unclear(text: str | None) -> bool:
    """Whether the text has a number that is no size, or more than one."""
    return bool(_numbers(text or "")) and size_in(text) is None


def _numbers(text: str) -> set[str]:
    words = " ".join(_OTHER_DIGITS.sub(" ", folded(text[:_LONGEST])).replace("_", " ").split())
    for digit, spellings in _WORDS.items():
        words = re.sub(rf"\b(?:{spellings})\b", digit, words)
    words = _SIDES.sub(lambda sides: str(int(sides[1]) + int(sides[2])), words)
    return {number.lstrip("0") for number in _NUMBER.findall(words)}
