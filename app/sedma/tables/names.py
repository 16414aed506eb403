"""The names that people see, in the app and in the bot's messages. `shown_names` makes them all.

A Telegram name may hold any character, and the first release stored it as it came. So a name is
cleaned whenever it is shown.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, Protocol, TypeVar

LONGEST = 64
NAMELESS = "Anonym"  # understood in all three languages

# A narrow screen cuts a name about here, so names must differ sooner.
_COMPARED = 10
_MARKS_ON_A_LETTER = 3

# Letters and signs that draw nothing, though Unicode does not class them as controls.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\uffa0\ufff0-\uffff"
    "\U0001d159\U000e0080-\U000e0fff]"
)
# The controls that emoji, flags and Persian spelling need.
_JOINER = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
# Cyrillic and Greek letters that pass for Latin ones.
_LOOKALIKES = str.maketrans(
    "АВЕЅІЈКМНОРСТУХаеѕіјорсухΑΒΕΖΗΙΚΜΝΟΡΤΥΧο",
    "ABESIJKMHOPCTYXaesijopcyxABEZHIKMNOPTYXo",
)
# What the app and the bot call a seat that has no name, in every language.
_SEAT_WORDS = re.compile(
    r"(you|ty|yourteam|my|opponents|soupeři|súperi|computer|počítač|guest|host|hosť|freeseat"
    r"|volnémísto|voľnémiesto|formerplayer|bývalýhráč)\d*(\(.*\))?"
)

_Key = TypeVar("_Key", int, str)


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def initial(self) -> str: ...


class Name(NamedTuple):
    """All that is kept of a person's name. A guest's is empty."""

    name: str
    initial: str = ""  # of the last name

    @classmethod
    def from_telegram(cls, first_name: str, last_name: str | None) -> "Name":
        letters = (letter for letter in _visible(last_name or "") if letter.isalpha())
        initial = next(letters, "").upper()[:1]
        if name := _visible(first_name):
            return cls(name, initial)
        return cls(f"{initial}." if initial else NAMELESS)


def shown_names(
    people: Mapping[_Key, Named], numbers: Mapping[_Key, int] | None = None
) -> dict[_Key, str]:
    """A visible name for each person on one screen, and no two alike.

    Namesakes get the initial of their last name if that tells them apart, and else a number. The
    keys are seats, or else ids or aliases. Unless `numbers` gives one, the number is the seat's, or
    follows the keys' order, so it stays with its person when scores change. A guest's name stays
    empty, since each language has its own word for one.
    """
    plain = {key: _alone(people[key].name) for key in sorted(people)}
    namesakes: dict[str, list[_Key]] = {}
    for key, name in plain.items():
        if name:
            namesakes.setdefault(_look(name)[:_COMPARED], []).append(key)
    shown = dict(plain)
    taken = {_look(name) for name in plain.values()}
    for keys in (keys for keys in namesakes.values() if len(keys) > 1):
        initials = Counter(_look(people[key].initial) for key in keys)
        for place, key in enumerate(keys):
            initial, number = people[key].initial, (key if isinstance(key, int) else place) + 1
            number = (numbers or {}).get(key) or number
            name = f"{plain[key]} {initial}."
            if not initial or initials[_look(initial)] > 1:
                name = f"{plain[key]} ({number})"
            while _look(name) in taken:  # Someone is really called that.
                name, number = f"{plain[key]} ({number})", number + len(people)
            taken.add(_look(name))
            shown[key] = name
    return {key: shown[key] for key in people}


def shown_name(person: Named) -> str:
    """For a text that names nobody else."""
    return shown_names({0: person})[0]


def isolated(text: str) -> str:
    """Right-to-left text, fenced so that it cannot reorder the line of a message around it.

    Other text gets no marks, because they would be copied along with it.
    """
    turns = any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in text)
    if not turns or "\u2068" in text:
        return text
    # The outer marks are for clients that do not know the isolating pair.
    return f"\u200e\u2068{text}\u2069\u200e"


@lru_cache(maxsize=4096)
def _alone(stored: str) -> str:
    name = _visible(stored) or (stored and NAMELESS)
    return f"“{name}”" if _SEAT_WORDS.fullmatch(_look(name)) else name


def _visible(text: str) -> str:
    """Without what draws nothing, turns the text around, or piles up over other lines."""
    kept, marks = "", 0
    for letter in unicodedata.normalize("NFC", _BLANK.sub(" ", text[:LONGEST])):
        category = unicodedata.category(letter)
        follows_a_letter = kept[-1:].strip()
        if letter.isspace():
            kept += " "
        elif _JOINER.match(letter):
            kept += letter if follows_a_letter else ""
        elif category in ("Mn", "Me"):
            marks += 1
            kept += letter if follows_a_letter and marks <= _MARKS_ON_A_LETTER else ""
        elif category not in ("Cc", "Cf", "Co", "Cs"):
            kept, marks = kept + letter, 0
    return unicodedata.normalize("NFC", " ".join(kept.split()))


@lru_cache(maxsize=4096)
def _look(name: str) -> str:
    """Equal for names that a reader would take for the same."""
    letters = unicodedata.normalize("NFKC", name).translate(_LOOKALIKES).casefold()
    return "".join(each for each in letters if unicodedata.category(each) not in ("Zs", "Cf", "Mn"))
