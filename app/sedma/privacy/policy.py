"""The privacy policy, from the texts in pages/. A test holds their lifetimes to Redis's."""

import html
import re
from importlib.resources import files
from string import Template

PATH = "/privacy"
LANGUAGES = ("cs", "sk", "en")
# The start parameter of the app's screen for privacy, and of the bot's message about it.
START = "privacy"

_TITLES = {"cs": "Soukromí v Sedmě", "sk": "Súkromie v Sedme", "en": "Privacy in Sedma"}
_NO_CONTACT = {
    "cs": "Provozovatel zatím žádný kontakt neuvedl.",
    "sk": "Prevádzkovateľ zatiaľ žiadny kontakt neuviedol.",
    "en": "The owner has not given a contact yet.",
}
_ADDRESS = re.compile(
    r"""(?P<web>https?://[^\s<>"]*[\w/])
    | (?P<mail>[\w.+'-]+@[\w-]+(?:\.[\w-]+)+)
    | (?<![\w/])(?:@|t\.me/)(?P<username>[A-Za-z][A-Za-z0-9_]{3,31})\b(?![@.]\w)""",
    re.VERBOSE,
)


def page(language: str, contact: str | None) -> str:
    shown = _linked(contact) if contact else _NO_CONTACT[language]
    return Template(_read("frame.html")).substitute(
        language=language,
        title=_TITLES[language],
        style=style(),
        text=Template(_read(f"{language}.html")).substitute(contact=shown),
    )


def style() -> str:
    return _read("style.css")


def _linked(contact: str) -> str:
    """As HTML, in which the owner's words stay text and their addresses can be tapped."""
    parts, done = [], 0
    for found in _ADDRESS.finditer(contact):
        target = found["web"] or f"mailto:{found['mail']}"
        if found["username"]:
            target = f"https://t.me/{found['username']}"
        parts.append(html.escape(contact[done : found.start()]))
        parts.append(f'<a href="{html.escape(target)}">{html.escape(found[0])}</a>')
        done = found.end()
    return "".join(parts) + html.escape(contact[done:])


def _read(name: str) -> str:
    return (files("sedma.privacy") / "pages" / name).read_text(encoding="utf-8")
