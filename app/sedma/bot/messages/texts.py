"""The bot's words, from the Fluent catalogues in locales/LANGUAGE/SUBJECT.ftl."""

import html
from functools import cache
from importlib.resources import files
from typing import get_args

from fluent.runtime import FluentBundle, FluentResource

from sedma.protocol.calls import BotLanguage
from sedma.tables.names import isolated
from sedma_engine import Level

LANGUAGES = ("cs", "sk", "en")
FALLBACK = "en"
# Each in its own language, so that anyone can find theirs.
LANGUAGE_NAMES: dict[BotLanguage, str] = {"cs": "Čeština", "sk": "Slovenčina", "en": "English"}


class Texts:
    def __init__(self, language: str) -> None:
        self.language = language
        # Fluent would put its marks around a table's code too, and they would be copied with it.
        self._bundle = FluentBundle([language], use_isolating=False)
        for subject in (files("sedma.bot.messages") / "locales" / language).iterdir():
            if subject.name.endswith(".ftl"):
                self._bundle.add_resource(FluentResource(subject.read_text(encoding="utf-8")))

    def html(self, text_id: str, /, **values: str | int) -> str:
        """The text of a message. Values stay text, whatever they hold."""
        escaped = {
            name: html.escape(value, quote=False) if isinstance(value, str) else value
            for name, value in values.items()
        }
        return self.plain(text_id, **escaped)

    def plain(self, text_id: str, /, **values: str | int) -> str:
        """A text that Telegram does not parse, such as a button's label."""
        pattern = self._bundle.get_message(text_id).value
        assert pattern is not None
        fenced = {
            key: isolated(each) if isinstance(each, str) else each for key, each in values.items()
        }
        text, errors = self._bundle.format_pattern(pattern, fenced)
        if errors:
            raise errors[0]
        return str(text)

    def name(self, name: str) -> str:
        """A shown name, ready for a line of text. A guest has none."""
        return isolated(name) or self.plain("guest")

    def levels(self) -> dict[Level, str]:
        return {level: self.plain(f"level-{level}") for level in get_args(Level)}


_load = cache(Texts)


def texts_for(language_code: str | None) -> Texts:
    """The catalogue for a tag such as `cs` or `sk-SK`."""
    language = (language_code or "").partition("-")[0].lower()
    return _load(language if language in LANGUAGES else FALLBACK)
