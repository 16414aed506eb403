"""The daily deal in words. No text names a card, or tells what `hard` scored."""

from datetime import date
from html import escape

from sedma.bot.messages.texts import Texts
from sedma.protocol.daily import Board, Progress, Score
from sedma.tables.names import shown_name
from sedma.tables.table import Player


def describe_day(player: Player | None, progress: Progress, texts: Texts) -> str:
    lines = [_title(progress.day, texts)]
    if score := progress.score:
        marks = "".join(_mark(each.score) for each in progress.deals)
        margin = _signed(score.margin)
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


def describe_board(day: date, board: Board, texts: Texts) -> str:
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
    return "\n\n".join([*map("\n".join, parts), texts.html("daily-join")])


def _title(day: date, texts: Texts) -> str:
    return texts.html("daily-title", date=f"{day.day}. {day.month}. {day.year}")


def _mark(score: Score | None) -> str:
    return "🟩" if score and score.margin > 0 else "🟥"


def _signed(margin: int) -> str:
    return f"{margin:+}".replace("-", "\N{MINUS SIGN}") if margin else "0"
