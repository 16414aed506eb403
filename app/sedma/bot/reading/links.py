"""Tables' codes and the app's links, alone or inside a pasted invitation."""

import re
from itertools import pairwise

from sedma.bot.reading.letters import plain
from sedma.tables.codes import normalise_code

# Each costs a read of Redis.
_MOST_CODES = 3

# A link from the chat picker has ours inside it, percent-encoded.
_LINK = re.compile(
    r"(?:[?&]|%3F|%26)(?:amp;)?(?:startapp|start|table)(?:=|%3D)([\w-]+)", re.IGNORECASE | re.ASCII
)
_WORD = re.compile(r"[^\W_]+")
_NEARLY_A_CODE = re.compile(r"(?=.*[0-9])(?=.*[A-Za-z])[A-Za-z0-9]{7,9}|[A-Z]{8}")


def link_in(text: str) -> str | None:
    """The start parameter of the first link, to t.me or to the app itself."""
    found = _LINK.search(plain(text))
    return found[1] if found else None


def codes_in(text: str) -> list[str]:
    """What may be a code, the likeliest first. Many ordinary words fit the alphabet too."""
    words = _WORD.findall(plain(text))
    halves = [first + second for first, second in pairwise(words) if len(first) == len(second)]
    fitting = [word for word in ("".join(words), *words, *halves) if normalise_code(word)]
    fitting.sort(key=lambda word: (word != word.upper(), word.isalpha()))
    return list(dict.fromkeys(word.upper() for word in fitting))[:_MOST_CODES]


def looks_like_code(text: str) -> bool:
    """Whether the text was meant to hold a code, even a mistyped one or that of a closed table."""
    words = _WORD.findall(plain(text))
    if len(words) <= 2 and min(map(len, words), default=0) >= 3:
        return bool(_NEARLY_A_CODE.fullmatch("".join(words)))
    return any(code[:4] in words or code in words for code in codes_in(text))
