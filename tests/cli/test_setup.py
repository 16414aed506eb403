"""Telegram is always the stand-in, which the test has started on loopback."""

# ruff: noqa: ASYNC240 - the files are tiny, and only the stand-in shares the loop

import asyncio
import codecs
import re
import stat
from pathlib import Path

import click
import pytest
from click.testing import CliRunner
from dotenv import dotenv_values

from sedma.cli import main
from sedma.cli.setup.answers import read_address, read_token
from sedma.runtime.errors import SetupError
from sedma.runtime.settings import Settings, load_settings
from tests.support.telegram import TOKEN

ROOT = Path(__file__).parents[2]
ENV = Path(".env")
FLAGS = ("--token", TOKEN, "--host", "sedma.example")
LIVE = {"BOT_TOKEN": TOKEN, "SEDMA_PUBLIC_URL": "https://sedma.example"}
OLD = f"# Příliš žluťoučký\nBOT_TOKEN={TOKEN}\nSEDMA_PUBLIC_URL=https://old.example\nPORT=9000\n"


@pytest.fixture
def setup(bot_api, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for field in Settings.model_fields.values():
        monkeypatch.delenv(field.validation_alias, raising=False)
    monkeypatch.setenv("SEDMA_TELEGRAM_API", bot_api.url)

    async def run(*flags, types=(), status=0):
        typed = "".join(f"{line}\n" for line in types)
        done = await asyncio.to_thread(CliRunner().invoke, main, ["setup", *flags], input=typed)
        assert isinstance(done.exception, SystemExit | None), done.exception
        assert done.exit_code == status, done.output
        assert TOKEN.partition(":")[2] not in done.output
        assert all(call.method.startswith("get") for call in bot_api.calls)
        return done.output

    return run


def written():
    return dotenv_values(ENV, interpolate=False)


def mode(file):
    return stat.S_IMODE(file.stat().st_mode)


async def test_four_answers_make_a_private_file_that_the_server_reads(setup):
    said = await setup(types=[TOKEN, "Sedma.Example", "1, 2", "jana@example.com"])

    assert "@sedma_test_bot" in said
    assert "Note" not in said
    assert written() == LIVE | {"SEDMA_OWNERS": "1, 2", "SEDMA_CONTACT": "jana@example.com"}
    assert load_settings().owners == {"1", "2"}
    assert mode(ENV) == 0o600


async def test_a_wrong_answer_is_explained_and_asked_for_again(setup):
    tokens, hosts = ["", "hunter2", "1:revoked", TOKEN], ["a b", "a.example/sedma", "sedma.example"]
    said = await setup(types=[*tokens, *hosts, "@jana", "", ""])

    for advice in ("not a token", "rejects the token", "not a host", "no path", "OWNERS is not"):
        assert advice in said
    assert written() == LIVE
    assert "With no SEDMA_OWNERS" in said
    assert "With no SEDMA_CONTACT" in said


async def test_with_flags_it_asks_only_for_a_missing_token_or_host(setup):
    said = await setup("--host", "sedma.example", "--updates", "Webhook", types=[TOKEN])
    assert written() == LIVE | {"SEDMA_UPDATES": "webhook"}
    assert "host name" not in said


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (("--host", "sedma.example"), "Pass --token"),
        (("--token", TOKEN), "Pass --host"),
        (("--token", "1:revoked", "--host", "sedma.example"), "--token: Telegram rejects"),
        (("--token", TOKEN, "--host", TOKEN), "--host: That is not a host"),
        ((*FLAGS, "--owners", "@jana"), "--owners: SEDMA_OWNERS is not valid"),
        ((*FLAGS, "--contact", TOKEN), "--contact: That is a token"),
        ((*FLAGS, "--contact", "a@b.example\nPORT=1"), "--contact: SEDMA_CONTACT is not valid"),
    ],
)
async def test_wrong_or_missing_flags_write_nothing(setup, flags, advice):
    assert advice in await setup(*flags, status=1)
    assert not ENV.exists()


async def test_an_absent_telegram_is_not_called_a_wrong_token(setup, bot_api):
    bot_api.fail("getMe", description=f"no route to /bot{TOKEN}/getMe")
    assert "Check this machine's connection" in await setup(*FLAGS, status=1)
    assert not ENV.exists()


async def test_no_setting_is_replaced_unasked(setup):
    ENV.write_text(OLD, "utf-8")

    assert "Pass --overwrite" in await setup(*FLAGS, "--owners", "1", status=1)
    assert "already has these settings" in await setup(*FLAGS, types=["n"])
    assert "Enter keeps https://old.example" in await setup(types=["", "", "", ""])

    assert ENV.read_text("utf-8") == OLD


@pytest.mark.parametrize(
    ("flags", "types"),
    [((*FLAGS, "--overwrite"), []), (FLAGS, ["y"]), ((), ["", "sedma.example", "", ""])],
)
async def test_when_asked_it_replaces_one_line_and_keeps_the_old_file(setup, flags, types):
    ENV.write_text(OLD, "utf-8")

    assert "Wrote SEDMA_PUBLIC_URL to .env" in await setup(*flags, types=types)

    assert ENV.read_text("utf-8") == OLD.replace("old.example", "sedma.example")
    assert Path(".env.old").read_text("utf-8") == OLD
    assert mode(Path(".env.old")) == 0o600


async def test_an_empty_flag_clears_a_setting(setup):
    await setup(*FLAGS, "--owners", "1")
    await setup("--owners", "", "--overwrite")
    assert not load_settings().owners


async def test_a_token_that_is_kept_is_checked_too(setup):
    ENV.write_text(OLD.replace(TOKEN, "1:revoked"), "utf-8")
    assert "rejects the token" in await setup("--owners", "1", status=1)


@pytest.mark.parametrize(
    "data",
    [
        OLD.replace("\n", "\r\n").encode("utf-8-sig"),
        OLD.replace("\n", "\r").encode(),
        codecs.BOM_UTF16_LE + OLD.encode("utf-16-le"),
        OLD.encode("cp1250"),
        OLD.rstrip().encode(),
        OLD.replace("=", " = ").encode(),
        OLD.replace("BOT_TOKEN", "bot_token").replace("SEDMA_PUBLIC", "sedma_public").encode(),
        (OLD + "SEDMA_PUBLIC_URL=https://twice.example\n").encode(),
    ],
    ids=["notepad", "cr", "utf-16", "cp1250", "unended", "spaces", "lower-case", "twice"],
)
async def test_a_file_as_people_save_it_gives_the_same_settings(setup, data):
    ENV.write_bytes(data)
    await setup(*FLAGS, "--owners", "1", "--overwrite")
    assert written() == LIVE | {"PORT": "9000", "SEDMA_OWNERS": "1"}
    assert Path(".env.old").read_bytes() == data


async def test_the_example_file_is_filled_in_and_closed_to_other_users(setup):
    example = (ROOT / ".env.example").read_text("utf-8")
    ENV.write_text(example, "utf-8")
    ENV.chmod(0o644)

    await setup(*FLAGS)

    for name, value in LIVE.items():
        example = example.replace(f"\n{name}=\n", f"\n{name}={value}\n")
    assert ENV.read_text("utf-8") == example
    assert mode(ENV) == 0o640


async def test_a_link_and_an_export_stay(setup):
    Path("secrets").write_text("export BOT_TOKEN=\n")
    ENV.symlink_to("secrets")
    await setup(*FLAGS)
    assert Path("secrets").read_text().startswith(f"export BOT_TOKEN={TOKEN}\n")


async def test_a_value_with_a_dollar_is_quoted_against_compose(setup):
    await setup(*FLAGS, "--contact", "a$b@example.com")
    assert "SEDMA_CONTACT='a$b@example.com'\n" in ENV.read_text()


async def test_a_file_that_cannot_be_read_is_left_alone(setup):
    ENV.write_text('PORT="9000\n')
    assert "Line 1 of .env" in await setup(*FLAGS, status=1)
    assert ENV.read_text() == 'PORT="9000\n'
    ENV.unlink()
    ENV.mkdir()
    assert ".env is a folder" in await setup(*FLAGS, status=1)


async def test_it_names_what_would_still_stop_the_bot(setup, monkeypatch):
    ENV.write_text("PORT=eighty\n")
    monkeypatch.setenv("BOT_TOKEN", "1:another")
    said = await setup("--token", TOKEN, "--host", "localhost")
    for note in ("another BOT_TOKEN, which wins", "localhost is none", "PORT is not valid"):
        assert note in said


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("SEDMA_PUBLIC_URL=https://Sedma.example:443/", None),
        ("SEDMA_PUBLIC_URL=https://sedma.example:8443", "a proxy of your own"),
        ("SEDMA_PUBLIC_URL=https://example.com/sedma", "a proxy of your own"),
        ("REDIS_URL=redis://127.0.0.1:1", "does not see the games in REDIS_URL"),
        ("SEDMA_DATA_DIR=.", "does not see the games in ."),
    ],
)
async def test_it_warns_of_settings_that_compose_would_not_follow(setup, line, note):
    ENV.write_text(f"{OLD}{line}\n")
    said = await setup("--owners", "1", "--contact", "jana@example.com")
    notes = re.findall("Note: .*", said)
    assert [note in each for each in notes] == ([True] if note else [])


async def test_it_lists_only_the_steps_in_botfather_that_are_left(setup, bot_api):
    said = await setup(*FLAGS)
    assert "https://sedma.example/privacy" in said
    assert not re.search(r"/setinline\b|/setjoingroups|/setprivacy|enable it", said)

    bot_api.me |= {"has_main_web_app": False, "supports_inline_queries": False}
    said = await setup(*FLAGS)
    assert "enable it with https://sedma.example" in said
    assert re.search(r"/setinline\b", said)


async def test_an_owner_finds_their_id_by_a_message_that_nobody_else_knows(
    setup, bot_api, monkeypatch
):
    ENV.write_text(f"{OLD}SEDMA_OWNERS=5\n", "utf-8")
    loop, prompt = asyncio.get_running_loop(), click.prompt

    async def write(number):
        bot_api.user(7, "Petr").says("/start")
        bot_api.user(8, "Jana").says(number)
        bot_api.user(9, "Eva").says("123")

    def obey(text, **options):
        if asked := re.search(r"the message (\d+)", text):
            asyncio.run_coroutine_threadsafe(write(asked[1]), loop).result()
        return prompt(text, **options)

    monkeypatch.setattr(click, "prompt", obey)
    said = await setup(types=["", "", "me", "", ""])

    assert "from 'Jana', whose id is 8" in said
    assert written()["SEDMA_OWNERS"] == "5,8"
    assert len(bot_api.updates.pending) == 3


async def test_with_no_such_message_the_id_can_still_be_typed(setup, bot_api):
    bot_api.user(7, "Petr").says("/start")
    answers = [TOKEN, "sedma.example", "me", "", "8", ""]
    assert "That message is not there" in await setup(types=answers)
    assert written()["SEDMA_OWNERS"] == "8"

    bot_api.updates.set_webhook({"url": "https://sedma.example/telegram/webhook"})
    assert "go to a server already" in await setup(types=answers)


@pytest.mark.parametrize(
    "pasted",
    [
        f'"{TOKEN}"',
        f"BOT_TOKEN={TOKEN}",
        f"bot{TOKEN}",
        f"\u200b{TOKEN}\u00a0",
        f"[21:05] Use this token to access the HTTP API: {TOKEN} Keep your token secure",
    ],
)
def test_a_token_is_found_in_what_was_pasted(pasted):
    assert read_token(pasted) == TOKEN


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("HTTPS://Sedma.Example/", "https://sedma.example"),
        ("http://sedma.example", "https://sedma.example"),
        ('"sedma.example."', "https://sedma.example"),
        ("sedma.example:443", "https://sedma.example"),
        ("sedma.example:8443", "https://sedma.example:8443"),
        ("sedmička.example", "https://xn--sedmika-n6a.example"),
    ],
)
def test_a_host_is_read_as_people_type_it(typed, address):
    assert read_address(typed) == address


@pytest.mark.parametrize(
    "typed",
    ["", "sedma", "a..example", "a.example:0", "a.example:x", "me@a.example", "ftp://a.example"],
)
def test_what_is_no_host_is_refused(typed):
    with pytest.raises(SetupError, match="not a host name"):
        read_address(typed)
