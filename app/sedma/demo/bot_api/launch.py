"""Launch data as Telegram signs it. It shares no code with the server, so each checks the other."""

import hmac
import json
from collections.abc import Mapping
from urllib.parse import quote, urlencode


def sign(token: str, fields: Mapping[str, object]) -> str:
    """Return signed init data. A dict field becomes JSON, and a field set to None is left out."""
    # The real `signature` is made with Telegram's own key. The hash covers it like any field.
    fields = {"signature": "c2ln", **fields}
    texts = {field: _text(value) for field, value in fields.items() if value is not None}
    lines = "\n".join(f"{field}={texts[field]}" for field in sorted(texts))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    texts["hash"] = hmac.digest(secret, lines.encode(), "sha256").hex()
    return urlencode(texts, quote_via=quote)


def _text(value: object) -> str:
    if not isinstance(value, dict):
        return str(value)
    # Telegram escapes slashes, which breaks any check that re-serialises the JSON.
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("/", "\\/")
