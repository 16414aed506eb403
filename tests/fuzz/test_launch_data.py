from urllib.parse import parse_qsl

import msgspec

from sedma.protocol.refusal import RefusedError
from sedma.web.socket.signin import telegram_user
from tests.support.mutations import damaged_json, garbled, mutated
from tests.support.telegram import TOKEN, sign_launch

USER = {"id": 7, "first_name": "Jiří", "language_code": "cs"}
DATE = 1_700_000_000


def player_or_reason(init_data):
    try:
        return telegram_user(init_data, TOKEN, 10**10)
    except RefusedError as refusal:
        return refusal.reason


def test_launch_data_that_says_anything_else_than_was_signed_is_refused(rng):
    signed = sign_launch(7, user=USER, auth_date=DATE)
    assert player_or_reason(signed).id == "7"
    for _ in range(2000):
        altered = garbled(signed.encode(), rng).decode(errors="replace")
        if parse_qsl(altered, keep_blank_values=True) != parse_qsl(signed):
            assert player_or_reason(altered) == "unauthorized", altered


def test_signed_nonsense_is_refused_or_gives_a_player_who_can_be_stored(rng):
    admitted = 0
    for _ in range(1000):
        user = damaged_json(USER, rng).decode(errors="replace")
        player = player_or_reason(sign_launch(7, user=user, auth_date=DATE))
        if player != "unauthorized":
            admitted += 1
            assert 0 < int(player.id) < 2**63, user
            assert len(msgspec.json.encode(player)) < 600, user
    assert 0 < admitted < 1000


def test_a_signed_date_of_any_size_is_refused_or_passes(rng):
    dates = [date for _ in range(300) if type(date := mutated(DATE, rng)) is int]
    outcomes = {player_or_reason(sign_launch(7, user=USER, auth_date=date)) for date in dates}
    assert outcomes == {"unauthorized", player_or_reason(sign_launch(7, user=USER))}
