"""The token of the bot under test, and launch data for any user of it."""

import time

from sedma.demo.bot_api.launch import sign

TOKEN = "4200000042:TEST-token_that_no_log_may_show_0123"


def sign_launch(
    user_id, name="Jana", *, last_name=None, language="en", auth_date=None, token=TOKEN, **fields
):
    """Return signed init data. A dict field becomes JSON, and a field set to None is left out."""
    user = {
        "id": user_id,
        "first_name": name,
        "language_code": language,
        "photo_url": "https://t.me/i/userpic/320/photo.svg",
    } | ({"last_name": last_name} if last_name else {})
    signed_at = int(time.time() if auth_date is None else auth_date)
    return sign(token, {"user": user, "auth_date": signed_at, **fields})
