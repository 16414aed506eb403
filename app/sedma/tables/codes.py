"""Table codes: easy to read aloud, and at 40 bits not practical to guess."""

import re
from random import Random, SystemRandom

# No 0, O, 1, I or L, which people confuse.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_LENGTH = 8
_CODE = re.compile(f"[{_ALPHABET}]{{{_LENGTH}}}")
_SECURE = SystemRandom()


def new_code(rng: Random = _SECURE) -> str:
    return "".join(rng.choice(_ALPHABET) for _ in range(_LENGTH))


def normalise_code(text: str) -> str | None:
    """The code as it is stored, or None if `text` cannot be one."""
    code = "".join(text.split()).replace("-", "").upper()
    return code if _CODE.fullmatch(code) else None


def spoken(code: str) -> str:
    return f"{code[:4]} {code[4:]}"
