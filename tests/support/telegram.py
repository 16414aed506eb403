"""Launch data as Telegram signs it, made without aiogram so that each checks the other."""

import hashlib
import hmac
import json
import time
from urllib.parse import quote, urlencode

TOKEN = "4200000042:TEST-token_that_no_log_may_show_0123"


def sign_launch(user_id, name="Jana", *, language="en", auth_date=None, token=TOKEN, **fields):
    """Return signed init data. A dict field becomes JSON, and a field set to None is left out."""
    fields = {
        "user": {
            "id": user_id,
            "first_name": name,
            "language_code": language,
            "photo_url": "https://t.me/i/userpic/320/photo.svg",
        },
        "auth_date": int(time.time() if auth_date is None else auth_date),
        "signature": "c2ln",
        **fields,
    }
    texts = {field: _text(value) for field, value in fields.items() if value is not None}
    lines = "\n".join(f"{field}={texts[field]}" for field in sorted(texts))
    secret = hmac.digest(b"WebAppData", token.encode(), hashlib.sha256)
    texts["hash"] = hmac.digest(secret, lines.encode(), hashlib.sha256).hex()
    return urlencode(texts, quote_via=quote)


def _text(value):
    if not isinstance(value, dict):
        return str(value)
    # Telegram escapes slashes, which breaks any check that re-serialises the JSON.
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("/", "\\/")
