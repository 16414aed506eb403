import random
import re
import unicodedata
from pathlib import Path

import pytest

from sedma.bot.messages.texts import LANGUAGES, texts_for
from sedma.tables import views
from sedma.tables.names import Name, shown_name, shown_names
from sedma.tables.table import Absentee, KeptSeat, Player, Seat, Setup, Table

APP_TEXTS = Path(__file__).parents[2] / "webapp/src/i18n"
BLANKS = (
    "\u3164\uffa0\u115f\u1160\u2800\u200b\u200d\u2060\ufeff\u00ad\u00a0\u3000\u034f\ufe0f\u0301"
)
DIRECTION_CONTROLS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def at_a_table(*full_names):
    people = (Name.from_telegram(*name.partition("|")[::2]) for name in full_names)
    return list(shown_names(dict(enumerate(people))).values())


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["Petr|Kolář", "Jana|Malá"], ["Petr", "Jana"]),
        (["Petr|Kolář", "Petr|Vrána"], ["Petr K.", "Petr V."]),
        (["Jan|Kos", "Eva", "Jan|Král", "Jan|🙂 šíma"], ["Jan (1)", "Eva", "Jan (3)", "Jan Š."]),
        (["petr", "P\u0435tr", "Pe\u200btr"], ["petr (1)", "P\u0435tr (2)", "Petr (3)"]),
        (["Jiří", "Jir\u030ci\u0301"], ["Jiří (1)", "Jiří (2)"]),
        (["Petr|Kolář", "Petr|Vrána", "Petr K."], ["Petr (1)", "Petr V.", "Petr K."]),
        (["Petr", "Petr", "Petr (1)"], ["Petr (4)", "Petr (2)", "Petr (1)"]),
        (["Maximilián I", "Maximilián II"], ["Maximilián I (1)", "Maximilián II (2)"]),
        (["You", "Computer 2", "počítač"], ["“You”", "“Computer 2”", "“počítač”"]),
        (["\u3164", "\u2800", "\u3164|Novák"], ["Anonym (1)", "Anonym (2)", "N."]),
    ],
)
def test_names_at_one_table(given, shown):
    assert at_a_table(*given) == shown


@pytest.mark.parametrize("blank", BLANKS + DIRECTION_CONTROLS)
def test_a_blank_name_shows_as_something_even_if_it_was_stored_as_it_came(blank):
    assert shown_name(Player("1", blank * 3)) == "Anonym"


@pytest.mark.parametrize(
    "name",
    [
        "Jiří + & <b>",
        "נועה",
        "علی\u200cرضا",
        "Nguyễn",
        "ကျော်",
        "श्री",
        "👩\u200d👩\u200d👧",
        "7\ufe0f\u20e3",
        "🇨🇿",
    ],
)
def test_a_real_name_stays_as_it_is(name):
    assert at_a_table(name) == [name]


def test_marks_cannot_pile_up_and_a_name_is_one_line():
    assert at_a_table("Q" + "\u0489\u200d" * 30)[0].count("\u0489") == 3
    assert at_a_table(" Jan\n\u2028 Hus\u202e") == ["Jan Hus"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_nobody_passes_for_what_the_app_or_the_bot_calls_a_seat(language):
    source = (APP_TEXTS / language / "table.ts").read_text(encoding="utf-8")
    seat = source[source.index("  you: ") :].partition("\n}")[0]
    words = re.findall(r'^  (?:you|us|them|computer|free): "(.+)"', seat, re.MULTILINE)
    assert len(words) == 5
    texts = texts_for(language)
    words += [texts.plain(each, level="x") for each in ("guest", "seat-computer", "seat-forgotten")]
    for word in (re.sub("</?i>", "", word) for word in words):
        assert at_a_table(word) == [f"“{word}”"]


def test_any_names_come_out_visible_distinct_and_alike_in_any_order():
    rng = random.Random(12)
    pieces = [*BLANKS, *DIRECTION_CONTROLS, *["Petr", "You", " K.", " (1)", " (2)", "נ"] * 6]
    for _ in range(500):
        people = {
            f"alias-{n}": Name(
                "".join(rng.choices(pieces, k=rng.randint(1, 3))), rng.choice(["", "K", "V"])
            )
            for n in range(rng.randint(1, 12))
        }
        shown = shown_names(people)
        assert len(set(shown.values())) == len(people)
        assert shown_names(dict(reversed(people.items()))) == shown
        for name in shown.values():
            assert any(unicodedata.category(letter)[0] in "LNP" for letter in name)
            assert not set(name) & {*DIRECTION_CONTROLS, "\u3164"}


def table_of(*players, **fields):
    seats = tuple(player and Seat(player) for player in players)
    return Table("7KQJ4C6A", Setup(len(seats)), seats, players[0].id, 0, **fields)


def petr(number, initial=""):
    return Player(str(number), "Petr", initial=initial)


def test_a_number_never_passes_to_someone_else_when_a_namesake_leaves():
    table = table_of(petr(1), petr(2), petr(3))
    assert table.with_seat(0, None).names == ("", *table.names[1:])


def test_a_waiting_room_tells_apart_those_who_sit_are_awaited_and_are_not_coming():
    kept, gone = KeptSeat(1, petr(2, "V"), until=1), Absentee(petr(3, "N"), "declined")
    view = views.public_table_view(table_of(petr(1, "K"), None, kept=(kept,), not_coming=(gone,)))
    shown = [each[0].name for each in (view.seats, view.kept, view.not_coming)]
    assert shown == ["Petr K.", "Petr V.", "Petr N."]


def test_a_list_of_tables_tells_namesakes_apart_across_its_rows():
    jana = Player("9", "Jana")
    rows = views.summaries([table_of(jana, petr(1, "K")), table_of(jana, petr(2, "V"))], jana.id)
    assert [row.seats[1].name for row in rows] == ["Petr K.", "Petr V."]
