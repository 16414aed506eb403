"""A group's settings and its standings, as messages."""

from typing import NamedTuple

from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup

from sedma.bot.messages.buttons import GroupSettingsButton
from sedma.bot.messages.tables.match_length import match_length
from sedma.bot.messages.texts import LANGUAGE_NAMES, Texts
from sedma.groups.seasons import Season
from sedma.groups.settings import GroupSettings
from sedma.groups.standings import GroupStanding, GroupStandings
from sedma.runtime import clock

_MESSAGE_LENGTH = 4096
_TOP = 10
_ZONES = ("Europe/Prague", "Europe/Bratislava", "Europe/London", "America/New_York")


class _Setting(NamedTuple):
    title: str
    hint: str
    choices: dict[str, str]  # labels, by what one would type
    chosen: str
    in_a_row: int = 1


def describe_settings(
    settings: GroupSettings, texts: Texts, command_id: int, page: str | None, own_settings: str
) -> tuple[str, InlineKeyboardMarkup]:
    """All the settings, with a button for each; or with `page`, the choices for that one."""

    def button(
        label: str, page: str | None = None, choice: str | None = None
    ) -> InlineKeyboardButton:
        data = GroupSettingsButton(command_id=command_id, page=page, choice=choice)
        return InlineKeyboardButton(text=label, callback_data=data.pack())

    pages = _pages(settings, texts)
    values = {name: each.choices.get(each.chosen, "") for name, each in pages.items()}
    values["length"] = match_length(settings.rules, texts)
    values["clock"] = _clock(settings.clock, texts)
    values["zone"] = settings.zone
    lines = [
        texts.html("group-setting", title=each.title, value=values[name])
        for name, each in pages.items()
    ]
    if opened := pages.get(page or ""):
        footer, in_a_row = opened.hint, opened.in_a_row
        buttons = [
            button(f"✓ {label}" if typed == opened.chosen else label, choice=typed)
            for typed, label in opened.choices.items()
        ]
        last = button(texts.plain("button-group-back"))
    else:
        footer, in_a_row = texts.html("group-settings-footer"), 2
        buttons = [button(each.title, name) for name, each in pages.items()]
        last = InlineKeyboardButton(text=texts.plain("button-settings"), url=own_settings)
    rows = [buttons[start : start + in_a_row] for start in range(0, len(buttons), in_a_row)]
    html = "\n".join([texts.html("group-settings"), *lines, "", footer])
    return html, InlineKeyboardMarkup(inline_keyboard=[*rows, [last]])


def _pages(settings: GroupSettings, texts: Texts) -> dict[str, _Setting]:
    rules = settings.rules
    return {
        "length": _Setting(
            texts.plain("group-length"),
            texts.html("group-length-hint"),
            {f"target {n}": texts.plain("group-length-target", target=n) for n in (3, 5, 10)}
            | {f"deals {n}": texts.plain("group-length-deals", deals=n) for n in (2, 4, 8)},
            f"deals {rules.deals}" if rules.deals else f"target {rules.target}",
            in_a_row=3,
        ),
        "clock": _Setting(
            texts.plain("group-clock"),
            texts.html("group-clock-hint"),
            {f"clock {seconds}": _clock(seconds, texts) for seconds in (0, 15, 30, 60)},
            f"clock {settings.clock or 0}",
            in_a_row=2,
        ),
        "turn": _Setting(
            texts.plain("group-turn"),
            texts.html("group-turn-hint"),
            {
                "turn answered": texts.plain("group-turn-answered"),
                "turn always": texts.plain("group-turn-always"),
                "turn final": texts.plain("group-turn-final"),
            },
            f"turn {rules.turn}",
        ),
        "burning": _Setting(
            texts.plain("group-burning"),
            texts.html("group-burning-hint"),
            {
                "burning ends": texts.plain("group-burning-ends"),
                "burning bonus": texts.plain("group-burning-bonus"),
                "burning off": texts.plain("group-burning-off"),
            },
            f"burning {rules.burning}",
        ),
        "three": _Setting(
            texts.plain("group-three"),
            texts.html("group-three-hint"),
            {
                "three red_king": texts.plain("group-three-red-king"),
                "three alone": texts.plain("group-three-alone"),
            },
            f"three {rules.three}",
        ),
        "language": _Setting(
            texts.plain("group-language"),
            texts.html("group-language-hint"),
            {f"language {code}": name for code, name in LANGUAGE_NAMES.items()}
            | {"language auto": texts.plain("group-language-auto")},
            f"language {settings.language or 'auto'}",
            in_a_row=3,
        ),
        "zone": _Setting(
            texts.plain("group-zone"),
            texts.html("group-zone-hint"),
            {f"zone {zone}": zone for zone in _ZONES},
            f"zone {settings.zone}",
        ),
        "season": _Setting(
            texts.plain("group-season"),
            texts.html("group-season-hint"),
            {
                "season month": texts.plain("group-season-month"),
                "season quarter": texts.plain("group-season-quarter"),
                "season year": texts.plain("group-season-year"),
            },
            f"season {settings.season_length(clock.now())}",
            in_a_row=3,
        ),
    }


def _clock(seconds: int | None, texts: Texts) -> str:
    if not seconds:
        return texts.plain("group-clock-off")
    if seconds % 3600 == 0:
        return f"{seconds // 3600} h"
    return f"{seconds // 60} min" if seconds > 60 and seconds % 60 == 0 else f"{seconds} s"


def describe_standings(standings: GroupStandings, texts: Texts) -> str:
    """Everyone, if Telegram will take that. Otherwise the top, and a pointer to the app."""
    if not standings.all_time:
        return texts.html("standings-none")
    lists = {
        texts.html("standings-season", season=_season(standings.season)): standings.this_season,
        texts.html("standings-all-time"): standings.all_time,
    }

    def up_to(most: int) -> str:
        return "\n\n".join(_list(title, rows, most, texts) for title, rows in lists.items())

    if sum(map(len, lists.values())) > _MESSAGE_LENGTH // 10:  # No row is shorter.
        return up_to(_TOP)
    whole = up_to(len(standings.all_time))
    return whole if len(whole.encode("utf-16-le")) // 2 <= _MESSAGE_LENGTH else up_to(_TOP)


def _list(title: str, rows: list[GroupStanding], most: int, texts: Texts) -> str:
    lines = [
        texts.html(
            "standings-row",
            place=row.rank,
            name=texts.name(row.name or ""),
            won=row.won,
            played=row.played,
        )
        for row in rows[:most]
    ]
    if len(rows) > most:
        lines.append(texts.html("standings-more", count=len(rows) - most))
    return "\n".join([title, *(lines or [texts.html("standings-quiet")])])


def _season(season: Season) -> str:
    first, last = season  # Every length ends a season in December.
    if first == last:
        return f"{last.number}/{last.year}"
    whole_year = (first.number, last.number) == (1, 12)
    return str(last.year) if whole_year else f"{first.number}–{last.number}/{last.year}"
