"""What the app reports of its own uncaught errors.

Anyone can send a report, so each field has a narrow shape, which no link or launch data fits.
"""

import re
from typing import Annotated

from msgspec import Meta, Struct

from sedma.admin.errors.occurrence import PLACES, Description, Occurrence
from sedma.admin.errors.releases import STATIC

_TELEGRAM_PLATFORMS = {"android", "android_x", "ios", "macos", "tdesktop", "unigram", "web"}
_TELEGRAM_PLATFORMS |= {"weba", "webk"}
# The first that matches. Every browser on an iPhone is the system's own, and Chrome says Safari.
_BROWSERS = {
    "iOS": r"(?:iPhone|CPU) OS (\d{1,3})_",
    "Chrome": r"Chrome/(\d{1,3})\.",
    "Firefox": r"Firefox/(\d{1,3})\.",
    "Safari": r"Version/(\d{1,3})\.",
    "WebKit": r"AppleWebKit/(\d{1,3})\.",
}
_EXCERPT_SIDE = 60

# A pattern ends with a look ahead, since `$` would let a line break through.
_Place = Annotated[str, Meta(pattern=r"^[A-Za-z]{1,24}-[A-Z0-9]{8}\.js(:[0-9]{1,7}){2}(?![\s\S])")]


class PhoneReport(Struct, frozen=True):
    kind: Annotated[str, Meta(pattern=r"^[A-Za-z]{0,40}(?![\s\S])")]
    message: Annotated[str, Meta(pattern=r"^[A-Za-z… ]{0,200}(?![\s\S])")]
    places: Annotated[tuple[_Place, ...], Meta(max_length=PLACES)]  # as FILE:LINE:COLUMN
    release: Annotated[str, Meta(pattern=r"^app-[A-Z0-9]{8}(?![\s\S])")]
    platform: Annotated[str, Meta(max_length=32)]  # Telegram's name for it, or empty


def occurrence_on_phone(report: PhoneReport, user_agent: str) -> Occurrence:
    origin = report.places[0] if report.places else ""
    excerpt = _excerpt(origin) if origin else ""
    description = Description(report.kind, report.message, report.places, excerpt)
    platform = ", ".join([_client(report.platform), *_browser(user_agent)])
    return Occurrence("phones", description, origin, report.release, platform)


def _client(platform: str) -> str:
    if not platform:
        return "browser"
    return f"Telegram {platform}" if platform in _TELEGRAM_PLATFORMS else "Telegram"


def _browser(user_agent: str) -> list[str]:
    found = ((name, re.search(pattern, user_agent)) for name, pattern in _BROWSERS.items())
    return [f"{name} {version[1]}" for name, version in found if version][:1]


def _excerpt(place: str) -> str:
    """Our own script at that place. It tells what the words left out of the message would have."""
    name, line, column = place.split(":")
    try:
        code = (STATIC / "assets" / name).read_text("utf-8").split("\n")[int(line) - 1]
    except (OSError, IndexError):  # The page is of another release.
        return ""
    # A browser counts columns in UTF-16, from 1.
    units, at = code.encode("utf-16-le"), 2 * max(int(column) - 1, 0)
    before, after = (part.decode("utf-16-le", "ignore") for part in (units[:at], units[at:]))
    return f"{before[-_EXCERPT_SIDE:]}▶{after[:_EXCERPT_SIDE]}" if after else ""
