"""The daily deal in words. No text names a card, or tells what `hard` scored."""

import math
from datetime import date
from html import escape

from sedma.bot.messages.texts import Texts
from sedma.protocol.daily import Board, Progress, Row, Yesterday
from sedma.runtime import clock
from sedma.tables.names import shown_name
from sedma.tables.table import Player

_MOST_WINNERS_NAMED = 3


def describe_day(player: Player | None, progress: Progress, texts: Texts) -> str:
    lines = [_title(progress.day, texts)]
    if score := progress.score:
        marks, margin = _marks(progress), _signed(score.margin)
        result = texts.html("daily-result", marks=marks, margin=margin)
        name = player and escape(texts.name(shown_name(player)), quote=False)
        lines.append(f"{name}: {result}" if name else result)
        if progress.par and score > progress.par:
            lines.append(texts.html("daily-above-par"))
    else:
        lines.append(texts.html("daily-invitation"))
    if progress.streak > 1:
        lines.append(texts.html("daily-streak", days=progress.streak))
    return "\n".join(lines)


def describe_yesterday(day: Yesterday | None, winners: list[Row], texts: Texts) -> str:
    """Empty if there is nothing to tell."""
    states = {each.state for each in day.deals} if day else set()
    lines = []
    if day and day.score:
        marks, margin = _marks(day), _signed(day.score.margin)
        lines.append(texts.html("daily-yesterday-result", marks=marks, margin=margin))
    elif day and day.closes_in and states != {"new"} and states & {"new", "playing"}:
        minutes = math.ceil(day.closes_in / clock.MINUTE)
        lines.append(texts.html("daily-yesterday-open", minutes=minutes))
    if winners:
        names, margin = _winners(winners, texts)
        lines.append(texts.html("daily-winner", names=names, margin=margin))
    return "\n".join(lines)


def describe_board(day: date, board: Board, winners: list[Row], texts: Texts) -> str:
    rows = [
        texts.html(
            "daily-row",
            place=row.rank,
            name=texts.name(row.name),
            margin=_signed(row.score.margin),
            points=row.score.points,
        )
        for row in board.rows
    ]
    standings = [texts.html("daily-standings"), *rows] if rows else [texts.html("daily-nobody")]
    parts = [_title(day, texts), texts.html("daily-invitation")], standings
    past = []
    if winners:
        names, margin = _winners(winners, texts)
        past.append(texts.html("daily-winner-here", names=names, margin=margin))
    return "\n\n".join([*map("\n".join, parts), *past, texts.html("daily-join")])


def _winners(winners: list[Row], texts: Texts) -> tuple[str, str]:
    """Their names, and the margin that they share."""
    names = ", ".join(texts.name(row.name) for row in winners[:_MOST_WINNERS_NAMED])
    more = "…" if len(winners) > _MOST_WINNERS_NAMED else ""
    return names + more, _signed(winners[0].score.margin)


def _title(day: date, texts: Texts) -> str:
    return texts.html("daily-title", date=f"{day.day}. {day.month}. {day.year}")


def _marks(day: Progress | Yesterday) -> str:
    return "".join("🟩" if each.score and each.score.margin > 0 else "🟥" for each in day.deals)


def _signed(margin: int) -> str:
    return f"{margin:+}".replace("-", "\N{MINUS SIGN}") if margin else "0"
