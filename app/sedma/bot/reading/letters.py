"""Text without the accidents of keyboards and copying."""

import unicodedata

# Telegram's limit on a message. Normalising can make a text 18 times as long.
_LONGEST = 4096
# Letters and marks that draw nothing, though Unicode does not class them as formatting.
_BLANKS = dict.fromkeys([0x034F, 0x115F, 0x1160, 0x2800, *range(0xFE00, 0xFE10)])


def plain(text: str) -> str:
    """Without invisible characters, and with the usual forms of letters, digits and spaces."""
    usual = unicodedata.normalize("NFKC", text)[:_LONGEST].translate(_BLANKS)
    return "".join(char for char in usual if unicodedata.category(char) != "Cf")


def folded(text: str) -> str:
    """Also in lower case and without accents, which many leave out."""
    letters = unicodedata.normalize("NFD", plain(text).lower())
    return "".join(char for char in letters if not unicodedata.category(char).startswith("M"))
