"""Settles each setting from a flag, from `.env`, or by asking."""

import secrets
from collections.abc import Callable, Mapping
from typing import NamedTuple

import click
from aiogram.types import User

from sedma.cli.setup.answers import read_address, read_contact, read_token
from sedma.cli.setup.env_file import PREVIOUS, write_settings
from sedma.cli.setup.telegram import Telegram
from sedma.runtime.errors import SetupError
from sedma.runtime.settings import ENV_FILE, check_setting, given_settings, read_env_file

_TOKEN = "BOT_TOKEN"


class _Question(NamedTuple):
    flag: str
    setting: str
    read: Callable[[str], str]
    text: str | None  # None for a setting that only a flag changes
    required: bool = False


class Interview:
    bot: User
    _telegram: Telegram

    def __init__(self, flags: Mapping[str, str]) -> None:
        if ENV_FILE.is_dir():
            raise SetupError(".env is a folder here. Rename it, or run setup in another folder.")
        self._flags = flags
        self._before = {name: value.strip() for name, value in read_env_file().items()}
        self._api_url = given_settings().get("SEDMA_TELEGRAM_API")
        if self._api_url:
            check_setting("SEDMA_TELEGRAM_API", self._api_url)
        self.settings: dict[str, str] = {}

    def hold(self, overwrite: bool) -> None:
        questions = [
            _Question("token", _TOKEN, self._token, "The bot's token from @BotFather", True),
            _Question(
                "host",
                "SEDMA_PUBLIC_URL",
                read_address,
                "This server's host name, like sedma.example.com",
                True,
            ),
            _Question(
                "owners",
                "SEDMA_OWNERS",
                self._owners,
                'The Telegram ids of those who may use /admin, or "me" to look yours up',
            ),
            _Question(
                "contact",
                "SEDMA_CONTACT",
                read_contact,
                "How players can reach you, for the privacy policy: an e-mail address or @username",
            ),
            _Question("updates", "SEDMA_UPDATES", str, None),
        ]
        try:
            for question in questions:
                self.settings[question.setting] = self._settle(question, overwrite)
        except SetupError as error:
            raise SetupError(f"{error}\nNothing was written.") from None

    def save(self) -> str:
        """Return a line that says what was written."""
        kept = f" The previous file is {PREVIOUS}." if ENV_FILE.exists() else ""
        if not write_settings(self.settings):
            return ".env already has these settings."
        new = [name for name, value in self.settings.items() if value != self._before.get(name, "")]
        return f"Wrote {', '.join(new) or 'the same settings'} to .env.{kept}"

    def _settle(self, question: _Question, overwrite: bool) -> str:
        present = self._before.get(question.setting, "")
        if question.flag in self._flags:
            return self._from_flag(question, present, overwrite)
        if question.text and (not self._flags or (question.required and not present)):
            return self._ask(question, present)
        return self._keep(question, present)

    def _from_flag(self, question: _Question, present: str, overwrite: bool) -> str:
        try:
            value = _read(question, self._flags[question.flag])
        except SetupError as error:
            raise SetupError(f"--{question.flag}: {error}") from None
        if present in ("", value) or overwrite or _may_replace(question.setting):
            return value
        return self._keep(question, present)

    def _ask(self, question: _Question, present: str) -> str:
        secret = question.setting == _TOKEN
        if present:
            hint = f" (Enter keeps {'the one in .env' if secret else present})"
        else:
            hint = "" if question.required else " (Enter skips this)"
        while True:
            answer = _prompt(f"{question.text}{hint}", f"Pass --{question.flag}.", hidden=secret)
            try:
                if answer:
                    return _read(question, answer)
                if present or not question.required:
                    return self._keep(question, present)
            except SetupError as error:
                click.echo(str(error), err=True)

    def _keep(self, question: _Question, present: str) -> str:
        if present:
            check_setting(question.setting, present)
            if question.setting == _TOKEN:
                self._token(present)
        return present

    def _token(self, answer: str) -> str:
        token = read_token(answer)
        self._telegram = Telegram(token, self._api_url)
        self.bot = self._telegram.bot()
        click.echo(f"Telegram knows the token as @{self.bot.username}.")
        return token

    def _owners(self, answer: str) -> str:
        """Telegram's apps do not show people their id, but a message to the bot carries it."""
        if answer.strip('"').lower() != "me":
            return answer
        # Anyone can write to the bot, so the newest message need not be the owner's.
        number = str(100_000 + secrets.randbelow(900_000))
        _prompt(
            f"In Telegram, send @{self.bot.username} the message {number}. Then press Enter",
            "Pass --owners with your id.",
        )
        owner = self._telegram.sender_of(number)
        click.echo(f"It came from {owner.full_name!r}, whose id is {owner.id}.")
        others = self._before.get("SEDMA_OWNERS", "").replace(",", " ").split()
        return ",".join(dict.fromkeys([*others, str(owner.id)]))


def _read(question: _Question, answer: str) -> str:
    value = question.read(answer.strip())
    if value:
        check_setting(question.setting, value)
    return value


def _prompt(text: str, otherwise: str, *, hidden: bool = False) -> str:
    try:
        answer: str = click.prompt(text, default="", show_default=False, hide_input=hidden)
    except click.Abort:
        raise _Unanswered(otherwise) from None
    return answer.strip()


def _may_replace(setting: str) -> bool:
    try:
        return click.confirm(f".env has another {setting}. Replace it?")
    except click.Abort:
        raise _Unanswered("Pass --overwrite to replace it.") from None


class _Unanswered(click.ClickException):
    """Ctrl-C or the end of the input. It is no `SetupError`, after which a question is repeated."""

    def __init__(self, otherwise: str) -> None:
        super().__init__(f"No answer, so nothing was written. {otherwise}")
