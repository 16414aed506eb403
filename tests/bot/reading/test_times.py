from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from sedma.bot.reading.times import start_in

# A Saturday, and the clocks go back in the night.
NOW = datetime(2026, 10, 24, 15, 10, tzinfo=ZoneInfo("Europe/Prague"))

TYPED = {
    "24 20:00+0200": "20:00|20.00|20,00|20 :00|2000|20|20h|v 20:00|ve 20 hod.|o 20:00|8pm|8 P.M."
    "|at 8|v 8 večer|dnes od 20|tonight at 8 o'clock|２０：００|\u200e20:00!|v sobotu ve 20",
    "24 20:30+0200": "20:30|20h30|8:30|830|8.30pm",
    "24 15:40+0200": "in 30 min|za 30 minut|o 30 minút|30m|za půl hodiny|in half an hour",
    "24 16:10+0200": "za hodinu|o hodinu|in an hour|in 1 h",
    "24 15:00+0200": "15:00",  # It has just passed, and will be refused.
    "25 19:00+0100": "zítra v 19|zajtra o 19:00|tomorrow 7pm|zitra v 7|25.10. 19:00|Sunday 19:00",
    "25 08:00+0100": "08:00|8am|zítra v 8 ráno",
    "25 00:00+0200": "24:00|0:00",
    "25 02:10+0100": "in 12 hours",
    "30 18:00+0100": "v pátek v 18|piatok 18:00|30. 10. 2026 18:00",
}


def test_a_time_is_read_as_people_type_it():
    expected = {typed: meant for meant, ways in TYPED.items() for typed in ways.split("|")}
    assert {typed: f"{start_in(typed, NOW):%d %H:%M%z}" for typed in expected} == expected
    assert [start_in(typed, NOW) for typed in (None, "", "now", "Teď")] == [None] * 4


def test_what_is_no_clear_time_is_refused():
    unclear = (
        "4|25:00|20:61|soon|zítra|20:00 21:00|5 rounds|31.2. 20:00|1.1.0000 20:00|" + "9" * 4000
    )
    for typed in [*unclear.split("|"), "31.12.9999 24:00", "20:00 UTC"]:
        with pytest.raises(ValueError):  # noqa: PT011
            start_in(typed, NOW)
