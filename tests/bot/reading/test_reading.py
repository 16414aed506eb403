"""Commands, sizes, codes and links, as people type and paste them."""

import random

import pytest
from aiogram.types import Message

from sedma.bot.menu import COMMANDS
from sedma.bot.reading.commands import nearest, read_command
from sedma.bot.reading.letters import plain
from sedma.bot.reading.links import codes_in, link_in, looks_like_code
from sedma.bot.reading.sizes import is_unclear, size_in
from sedma.tables.codes import _ALPHABET, spoken

CODE = "K7M2QX9P"


def read(text, kind="private", **fields):
    chat = {"id": 1, "type": kind}
    message = Message(message_id=1, date=1, chat=chat, text=text, **fields)
    command = read_command(message, "Sedma_bot", COMMANDS)
    return command and (command.command, command.args)


@pytest.mark.parametrize("kind", ["private", "group"])
def test_a_command_is_found_however_it_is_typed(kind):
    typed = ["/play 4", "/PLAY 4", "/play4", "/play_4", " /play   4 ", "/ play 4", "/play\n4"]
    typed += ["/play\u00a04", "\u200e/pl\u200bay 4", "/play: 4", "/play,4", "\\play 4", "//play 4"]
    typed += ["/play@sedma_bot 4", "/play4@SEDMA_BOT", "/play@sedma_bot4", "/play @sedma_bot 4"]
    typed += ["@sedma_bot /play 4", "@sedma_bot play 4", "\uff0fplay \uff14", '"/play 4']
    assert {text: read(text, kind) for text in typed} == dict.fromkeys(typed, ("play", "4"))
    assert read(None, kind, caption="/play 4") == read("/play 4")
    assert read("/help.", kind) == ("help", None)


def test_talk_and_other_bots_commands_are_no_commands():
    others = ["/play@other_bot", "/play@sedma_bot_bot", "@petr /play", "try /play", "/", "", "4"]
    others += ["forget it", "help me", "play nice", "hello"]
    assert [text for text in others if read(text)] == []
    assert (read("Play 4"), read("help!")) == (("play", "4"), ("help", None))
    assert read("play", "group") is None
    assert (read("/playlist"), read("/play_music")) == (("playlist", None), ("play_music", None))


def test_a_name_with_a_number_is_no_size():
    user = {"id": 2, "is_bot": False, "first_name": "🃏 Petr 2"}
    mention = {"type": "text_mention", "offset": 6, "length": 9, "user": user}
    assert read("/play 🃏 Petr 2 4", entities=[mention]) == ("play", "4")


@pytest.mark.parametrize(
    ("size", "typed"),
    [
        (2, "2|dva|ve dvou|pre dvoch|two players|1v1|1 na 1|02|pro dvě"),
        (3, "3.|(3)|tři|TRI|ve třech|traja|v trojici|for three|3 v 18:00|@petr_4 3"),
        (4, "4 hráči|4 prosím|4hraci|4p|4️⃣|čtyři|ve ctyrech|štyria|čtyry|2v2|2 + 2|dva na dva"),
        (4, "four|ve dvojicích|vo štvorici|4, ano, čtyři"),
        (None, "|prosím|one game|sedmu|ten zápas|@petr2|at 18:30|trochu později"),
    ],
)
def test_a_size_is_read_from_digits_and_words(size, typed):
    readings = {text: (size_in(text), is_unclear(text)) for text in typed.split("|")}
    assert readings == dict.fromkeys(readings, (size, False))


def test_an_impossible_or_second_number_is_unclear():
    typed = ["5", "1", "0", "44", "pět", "šesť", "six", "3-4", "2.5", "4 do 5", "3v3", "9" * 5000]
    assert [text for text in typed if size_in(text) or not is_unclear(text)] == []


def test_any_code_is_found_in_any_form():
    rng = random.Random(12)
    for _ in range(200):
        code = "".join(rng.choices(_ALPHABET, k=8))
        gap = rng.choice([" ", "", "-", " \u2013 ", "\u00a0", "\u200b", "\n", ".", "_", "\u3164"])
        typed = rng.choice([str.lower, str.upper, str.title])(code[:4] + gap + code[4:])
        for text in (typed, f"\u2066{typed}\u2069!", " ".join(code), f"kód: „{typed}“"):
            assert codes_in(text)[0] == code, text
        invitation = f"Ahoj, dnes mame cas, dekujeme! Table code: {spoken(code)}. Come play"
        assert codes_in(invitation)[0] == code
        assert looks_like_code(invitation)
        assert read(f"/play {spoken(code)}") == ("start", spoken(code))


def test_a_slip_looks_like_a_code_and_a_word_does_not():
    assert all(map(looks_like_code, ["K7M2 QX90", "k7m2qx9", "K7M2-QX9PP"]))
    assert not any(
        map(looks_like_code, ["dekujeme", "mame cas", "hello", "12345678", "3 kamaradi"])
    )
    assert read("/play 2vs2 dnes") == ("play", "2vs2 dnes")


@pytest.mark.parametrize("start", [CODE, "daily-aB_9", "replay-x-Y"])
def test_a_link_reads_as_its_start(start):
    links = [
        f"Come! https://t.me/sedma_bot?startapp={start}.",
        f"t.me/sedma_bot?start={start}&utm=1",
        f"tg://resolve?domain=sedma_bot&startapp={start}",
        f"<https://sedma.example/?table={start}#tgWebAppData=x>",
        f"https://t.me/share/url?url=https%3A%2F%2Ft.me%2Fsedma_bot%3Fstartapp%3D{start}&text=Hi",
    ]
    for link in links:
        assert link_in(link) == start
        assert {read(before + link) for before in ("", "/start ", "/play ")} == {("start", start)}
        assert read(link, "group") is None
    button = {"inline_keyboard": [[{"text": "Sit", "url": links[2]}]]}
    assert read("A forwarded invitation", reply_markup=button) == ("start", start)


def test_the_nearest_command_is_offered_only_if_it_is_near():
    meant = {"paly": "play", "hrát": "play", "pravidlá": "rules", "qiuck": "quick"}
    meant |= {"nápověda": "help", "setings": "settings", "dance": None, "hello": None, "": None}
    assert {word: nearest(word, COMMANDS) for word in meant} == meant
    talk = {"pravidla": "rules", "rule": "rules", "hej": None, "hele": None, "hrad": None}
    assert {word: nearest(word, COMMANDS, slashed=False) for word in talk} == talk


def test_no_text_grows_past_a_messages_length():
    assert len(plain("\ufdfa" * 4096)) == 4096
