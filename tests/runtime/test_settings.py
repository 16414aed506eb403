import re
from pathlib import Path

import pytest

from sedma.runtime.errors import SetupError
from sedma.runtime.settings import Settings, load_settings

ROOT = Path(__file__).parents[2]
NAMES = {field.validation_alias for field in Settings.model_fields.values()}
ENV = "# Příliš žluťoučký\nBOT_TOKEN=42:TEST\nSEDMA_PUBLIC_URL=https://sedma.example\nPORT=9000\n"


@pytest.fixture(autouse=True)
def env_file(monkeypatch, tmp_path):
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path / ".env"


def complaint():
    with pytest.raises(SetupError) as caught:
        load_settings()
    return str(caught.value)


def test_with_nothing_set_the_game_is_local():
    settings = load_settings()
    assert (settings.bot_token, settings.redis_url, settings.updates) == (None, None, "polling")
    assert (settings.host, settings.port, settings.pace) == ("127.0.0.1", 8080, 1)


@pytest.mark.parametrize("empty", ["", "  ", "\r"])
def test_an_empty_value_counts_as_unset(monkeypatch, empty):
    for name in NAMES:
        monkeypatch.setenv(name, empty)
    assert load_settings() == Settings()


def test_the_environment_wins_over_the_file_unless_it_is_empty(monkeypatch, env_file):
    env_file.write_bytes(ENV.encode())
    monkeypatch.setenv("PORT", "9001")
    monkeypatch.setenv("BOT_TOKEN", "")
    settings = load_settings()
    assert (settings.port, settings.bot_token.get_secret_value()) == (9001, "42:TEST")


def test_other_programs_variables_are_ignored(monkeypatch, env_file):
    monkeypatch.setenv("HOST", "laptop")
    env_file.write_text('PACE=3\nREDIS_HOST=elsewhere\nKEY="two\nlines"\n')
    assert load_settings() == Settings()


@pytest.mark.parametrize(
    ("name", "value", "field", "expected"),
    [
        ("SEDMA_PUBLIC_URL", "HTTPS://a.example/sedma/", "public_url", "https://a.example/sedma"),
        ("SEDMA_UPDATES", "Webhook", "updates", "webhook"),
        ("SEDMA_OWNERS", "7, 5000000001 8;7,", "owners", {"7", "8", "5000000001"}),
        ("SEDMA_OWNERS", '[7, "8"]', "owners", {"7", "8"}),
        ("SEDMA_HOST", "[::1]", "host", "::1"),
        ("SEDMA_HOST", "localhost", "host", "localhost"),
        ("SEDMA_DATA_DIR", "~/games", "data_dir", Path.home() / "games"),
        ("SEDMA_FRAME_ANCESTORS", "'self', http://a:81/", "frame_ancestors", "'self' http://a:81"),
    ],
)
def test_a_value_is_tidied(monkeypatch, name, value, field, expected):
    monkeypatch.setenv(name, value)
    assert getattr(load_settings(), field) == expected


@pytest.mark.parametrize(
    "url", ["redis://localhost", "rediss://me:p%40ss@localhost:6380/2", "unix:///run/r.sock?db=1"]
)
def test_redis_is_reached_by_tcp_tls_or_socket(monkeypatch, url):
    monkeypatch.setenv("REDIS_URL", url)
    assert load_settings().redis_url.get_secret_value() == url


WRONG = {
    "BOT_TOKEN": ["hunter2", "bot42:TEST", "42:TE ST", "42:TÉST"],
    "SEDMA_PUBLIC_URL": ["http://a.example", "b.example", "https://a.example/?x", "https://a:b"],
    "SEDMA_CONTACT": ["x" * 201, "Jana\nNovák"],
    "SEDMA_UPDATES": ["push"],
    "SEDMA_OWNERS": ["@jana", "7,petr", "-1001", "007", "7.5", "٧", ";", "9" * 20],
    "SEDMA_WEBHOOK_SECRET": ["two words", "x" * 257],
    "SEDMA_TELEGRAM_API": ["127.0.0.1:8081", "http://["],
    "REDIS_URL": [
        *("127.0.0.1:6379", "http://localhost", "redis://localhost:port", "unix:///"),
        *("redis://localhost/games", "redis://localhost?colour=red", "redis://:1#b@localhost"),
    ],
    "SEDMA_DATA_DIR": ["~nobody-at-all/games", "C:\temp"],
    "SEDMA_HOST": ["127.0.0.1:8080", "http://localhost", "a..b", "a" * 200 + "!"],
    "PORT": ["eighty", "65536", "-1", "80.5"],
    "SEDMA_DRAIN_SECONDS": ["-1", "601"],
    "SEDMA_METRICS_PORT": ["off", "65536"],
    "SEDMA_METRICS_HOST": ["127.0.0.1:9464"],
    "SEDMA_LOG_FORMAT": ["xml"],
    "SEDMA_PACE": ["-1", "nan", "inf", "0,5"],
    "SEDMA_SIGN_IN_HOURS": ["-3", "1e99"],
    "SEDMA_FRAME_ANCESTORS": ["https://a.example; script-src *"],
}


@pytest.mark.parametrize(("name", "value"), [(n, v) for n, values in WRONG.items() for v in values])
def test_a_wrong_setting_gets_one_line_that_does_not_repeat_it(monkeypatch, name, value):
    monkeypatch.setenv("SEDMA_PUBLIC_URL", "https://sedma.example")
    monkeypatch.setenv(name, value)
    assert re.fullmatch(rf"{name} is not valid\. Set it to .+\.", complaint())
    assert value not in complaint()


def test_every_wrong_setting_is_reported_at_once(monkeypatch):
    for name, values in WRONG.items():
        monkeypatch.setenv(name, values[0])
    assert sorted(line.split()[0] for line in complaint().splitlines()) == sorted(NAMES)


def test_a_token_needs_a_public_address(monkeypatch):
    monkeypatch.setenv("BOT_TOKEN", "42:TEST")
    assert complaint().startswith("A bot needs SEDMA_PUBLIC_URL.")


@pytest.mark.parametrize(
    "saved",
    [
        ENV.partition("\n")[2].encode("utf-8-sig"),
        ENV.replace("\n", "\r\n").encode("utf-16"),
        ("\ufeff" + ENV).encode("utf-16-be"),
        ENV.replace("\n", "\r\n").encode("cp1250"),
        ENV.replace("\n", "\r").encode(),
        ENV.replace("=", " = ").replace("\n", "  \n\n").encode(),
        re.sub("(.*)=(.*)", r'export \1="\2" # why', ENV).encode(),
        ENV.replace("PORT", "port").rstrip().encode(),
    ],
    ids=["bom", "powershell", "utf-16-be", "code page", "cr", "spaces", "shell", "lower case"],
)
def test_a_file_reads_the_same_however_it_was_saved(env_file, saved):
    env_file.write_bytes(saved)
    assert load_settings() == Settings(
        bot_token="42:TEST", public_url="https://sedma.example", port=9000
    )


@pytest.mark.parametrize(
    ("saved", "advice"),
    [
        (b"PORT=1\n\nBOT_TOKEN: 42:TEST\n", "Line 3 of .env cannot be read."),
        (b"42:TEST\n", "Line 1 of .env cannot be read."),
        (b"SEDMA_METRICS_PORT=1\r\n# PORT\r\nPORT\r\n", "Line 3 of .env cannot be read."),
        (b'KEY="a\nb"\n\nBOT_TOKEN="42:TEST\n', "Line 4 of .env cannot be read."),
        (b"BOT_TOKN=42:TEST\n", "Rename it to BOT_TOKEN."),
        ("SEDMA_DATA_DIR=stůl".encode("cp1250"), "Save it as UTF-8."),
        ("PORT=1".encode("utf-16-le"), "Save it as UTF-8."),
        (b"#" * 70_000, "larger than 64 KiB"),
    ],
    ids=["colon", "bare value", "bare name", "open quote", "typo", "code page", "no mark", "huge"],
)
def test_a_file_is_never_guessed_at(env_file, saved, advice):
    env_file.write_bytes(saved)
    assert advice in complaint()
    assert "TEST" not in complaint()


def test_a_spare_value_beside_the_real_one_is_no_typo(env_file):
    env_file.write_bytes(b"BOT_TOKEN2=43:SPARE\n" + ENV.encode())
    assert load_settings().bot_token.get_secret_value() == "42:TEST"


def test_notepads_extension_is_pointed_out(env_file):
    env_file.with_name(".env.txt").write_text("PORT=1")
    assert "Rename it to .env." in complaint()


def test_the_example_file_changes_nothing(env_file):
    env_file.write_bytes((ROOT / ".env.example").read_bytes())
    assert load_settings() == Settings()


def test_the_manual_lists_every_setting():
    manual = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `([A-Z_]+)` \|", manual, re.MULTILINE)) == NAMES
