from io import BytesIO
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from sedma.bot.evenings.lettering import Lettering
from sedma.bot.evenings.picture import draw
from sedma.bot.evenings.podium import podium_of
from sedma.bot.evenings.text import describe
from sedma.bot.messages.texts import LANGUAGES, texts_for
from sedma.demo.bot_api.formatting import length, parse
from sedma.evenings.evening import Evening, Member, Outcome, Plan, RoundTable, Venue
from sedma.tables.table import Player
from sedma_engine import Rules

ZONE = ZoneInfo("Europe/Prague")
NOW = 1_798_400_000_000
EN = texts_for("en")


def gathering(names, **plan):
    members = tuple(Member(Player(str(n), name, "en"), n) for n, name in enumerate(names, 1))
    return Evening(
        code="ABCD2345",
        plan=Plan(**plan),
        founder="1",
        members=members,
        made_at=NOW,
        changed_at=NOW,
        planned_at=NOW,
        venue=Venue(-1, "Hospoda"),
    )


def played(evening, *points):
    """One round at tables of two. The first of each pair makes these points, and the other none."""
    tables = tuple(
        RoundTable(f"T{n}", (2 * n + 1, 2 * n + 2), Outcome((each, 0), (False, False)))
        for n, each in enumerate(points)
    )
    return replace(evening, rounds=(tables,), started_at=NOW)


def finished(evening, *points):
    return replace(played(evening, *points), finished_at=NOW, ending="played")


def read(evening, texts=EN):
    return parse(describe(evening, texts, ZONE, 25), "HTML")[0]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["Maximiliána", "😀" * 64, "<&>" * 21, "م" * 64])
def test_the_largest_evening_fits_a_message_and_a_caption(language, name):
    texts, rules = texts_for(language), Rules(turn="final", burning="bonus")
    evening = gathering([name] * 64, rules=rules, clock=120, table_size=2, starts_at=NOW)
    with_leavers = gathering([name] * 128, rules=rules)
    with_leavers = replace(
        with_leavers, members=tuple(replace(m, state="left") for m in with_leavers.members)
    )
    over = finished(evening, *[0] * 32)
    for each in (evening, played(evening, *range(32)), over, played(with_leavers, *range(64))):
        text = read(each, texts)
        assert length(text) <= 4096
        if name == "Maximiliána" and len(each.members) == 64:
            assert all(f"{name} ({number})" in text for number in range(1, 65))
    assert length(parse(podium_of(over, texts, ZONE).caption, "HTML")[0]) <= 1024


def test_the_message_states_the_time_and_only_the_unusual_settings():
    usual = read(gathering(["Jana"]))
    assert "3 rounds of 4 deals · about 25 min\n\nComing (1): Jana" in usual
    plan = {"clock": None, "table_size": 2, "rules": Rules(burning="off"), "starts_at": NOW}
    unusual = read(gathering(["Jana"], **plan))
    assert "Starts: Sunday 27 December, 20:33 (Prague)" in unusual
    assert "Tables of two. No clock." in unusual
    assert EN.plain("house-burning-off") in unusual


def test_the_caption_says_what_the_picture_does_and_equals_share_a_place():
    evening = finished(gathering(["Jana", "Petr", "<b>Eva", "Ota"], rounds=1), 2, 2)
    podium = podium_of(evening, texts_for("cs"), ZONE)
    assert [place[:3] for place in podium.places] == [
        *((1, "Jana", "+2"), (1, "<b>Eva", "+2"), (3, "Petr", "−2"), (3, "Ota", "−2"))
    ]
    assert podium.footer == "27. prosince 2026 · 4 hráči · 1 kolo"
    assert parse(podium.caption, "HTML")[0].endswith(
        "4 hráči · 1 kolo\n\n🥇 Jana: +2\n🥇 <b>Eva: +2\n🥉 Petr: −2\n🥉 Ota: −2"
    )


def test_no_name_becomes_boxes_or_outgrows_its_place():
    lettering = Lettering()
    for kept in (
        "Příliš žluťoučký ĎÁBEL",
        "Ľubomír Kôň ĺŕä",
        "Ґалина Їжак Ёж",
        "Σοφία",
        "+3,5 · …",
    ):
        assert lettering.drawable(kept) == kept
    changed = {"王伟": "WangWei", "𝓙𝓪𝓷𝓪 ❤️": "Jana", "🔥👨‍👩‍👧": "", "a\u202e\x00b": "ab"}
    assert {name: lettering.drawable(name) for name in changed} == changed
    assert lettering.fitted("−2 王", 300, 50, 26)[0] == "–2 Wang"
    shown, font = lettering.fitted("W" * 59 + " (12)", 300, 50, 26)
    assert shown.endswith("…(12)")
    assert font.getlength(shown) <= 300


def test_the_picture_shows_the_names_and_a_number_for_one_that_cannot_be_drawn():
    def picture(winner):
        podium = podium_of(finished(gathering([winner, "Petr"]), 1), EN, ZONE)
        return Image.open(BytesIO(draw(podium)), formats=["PNG"])

    numbered = picture("Player 1")
    assert ImageChops.difference(numbered, picture("🔥")).getbbox() is None
    assert ImageChops.difference(numbered, picture("Jana")).getbbox()


def test_someone_who_played_no_round_is_on_no_podium():
    table = RoundTable("T", (1, 2), Outcome((0, 3), (False, True)))
    evening = replace(finished(gathering(["Jana", "Petr"]), 0), rounds=((table,),))
    assert [place.name for place in podium_of(evening, EN, ZONE).places] == ["Jana"]
    assert "🥇 Jana" in read(evening)
    assert "2. Petr" in read(evening)
