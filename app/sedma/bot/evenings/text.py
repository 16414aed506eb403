"""An evening as a message: who is coming, then the round and the standings, then how it ended."""

from html import escape
from zoneinfo import ZoneInfo

from sedma.bot.evenings import words
from sedma.bot.evenings.words import lines, paragraphs
from sedma.bot.messages.tables.house_rules import house_rules
from sedma.bot.messages.texts import Texts
from sedma.evenings.evening import Evening, Plan
from sedma.evenings.views import contenders, standings
from sedma.protocol.evenings import USUAL_CLOCK, EveningStanding
from sedma.tables.table import Setup

# Telegram takes 4,096 characters in a message and 1,024 in a caption. The rest is for the words
# around the list of people.
_ROOM_IN_A_MESSAGE = 3200
_ROOM_IN_A_CAPTION = 700
_UNFOLDED = 10  # rows of the standings that show without a tap


def describe(evening: Evening, texts: Texts, zone: ZoneInfo, minutes: int) -> str:
    if evening.phase == "gathering":
        return _gathering(evening, texts, zone, minutes)
    if evening.phase == "playing":
        return _playing(evening, texts)
    if not evening.rounds:
        return _called_off(evening, texts)
    if not contenders(evening):
        return texts.html("evening-nobody-played")
    return paragraphs(_over(evening, texts), _standings(evening, texts))


def caption(evening: Evening, rows: list[EveningStanding], texts: Texts) -> str:
    """Says what the podium's picture does, which shows `rows`."""
    left_out = len(evening.members) - len(rows)
    listed = [_row(row, texts, medal=True) for row in rows]
    shown = words.fitted(listed, _ROOM_IN_A_CAPTION, lambda count: _more(count + left_out, texts))
    if left_out and shown == listed:
        shown.append(_more(left_out, texts))
    return paragraphs(_over(evening, texts), lines(*shown))


def size_of(evening: Evening, texts: Texts) -> str:
    players = texts.plain("evening-players", players=len(evening.members))
    return f"{players} · {texts.plain('evening-rounds', rounds=evening.round)}"


def _gathering(evening: Evening, texts: Texts, zone: ZoneInfo, minutes: int) -> str:
    plan, rows = evening.plan, standings(evening)
    if evening.waits_until:
        start = texts.html("evening-waits")
    elif plan.starts_at:
        time = words.time_of(words.local(plan.starts_at, zone), texts)
        start = texts.html("evening-starts-at", time=time)
    else:
        start = texts.html("evening-starts-on-word")
    length = f"{_length(plan, texts)} · {texts.html('evening-minutes', minutes=minutes)}"
    names = [_name(row, texts) + _state(row, texts) for row in rows]
    coming = ", ".join(words.fitted(names, _ROOM_IN_A_MESSAGE, lambda count: _more(count, texts)))
    organiser = evening.organiser.number if evening.organiser else None
    run_by = [words.name_of(row, texts) for row in rows if row.number == organiser]
    return paragraphs(
        texts.html("evening-invitation"),
        lines(start, length, _unusual(plan, texts)),
        f"{texts.html('evening-coming', count=len(rows))} {coming}" if rows else "",
        texts.html("evening-organiser", name=run_by[0]) if run_by else "",
    )


def _playing(evening: Evening, texts: Texts) -> str:
    if evening.in_round:
        playing = sum(table.outcome is None for table in evening.tables)
        state = texts.html("evening-tables", playing=playing, tables=len(evening.tables))
    else:
        state = texts.html("evening-waits") if evening.waits_until else texts.html("evening-break")
    if evening.has_another_round:
        outlook = texts.html("evening-latecomers")
    else:
        outlook = texts.html("evening-ending") if evening.ending else ""
    headline = texts.html("evening-round", round=evening.round, rounds=evening.plan.rounds)
    return paragraphs(
        lines(headline, state),
        _standings(evening, texts),
        lines(_length(evening.plan, texts), _unusual(evening.plan, texts), outlook),
    )


def _over(evening: Evening, texts: Texts) -> str:
    why = ""
    if evening.round < evening.plan.rounds:
        too_few = evening.ending == "too_few"
        why = texts.html("evening-over-too-few") if too_few else texts.html("evening-over-early")
    return lines(texts.html("evening-over"), size_of(evening, texts), why)


def _called_off(evening: Evening, texts: Texts) -> str:
    if evening.ending == "ended":
        return texts.html("evening-called-off")
    if evening.ending == "too_few":
        return texts.html("evening-nobody-came")
    return texts.html("evening-lapsed")


def _length(plan: Plan, texts: Texts) -> str:
    rounds = texts.html("evening-rounds", rounds=plan.rounds)
    return f"{rounds} {texts.html('evening-deals', deals=plan.deals)}"


def _unusual(plan: Plan, texts: Texts) -> str:
    clock = ""
    if plan.clock is None:
        clock = texts.html("evening-no-clock")
    elif plan.clock != USUAL_CLOCK:
        clock = texts.html("evening-clock", seconds=f"{plan.clock:g}")
    pairs = texts.html("evening-tables-of-two") if plan.table_size == 2 else ""
    # Whatever the size of its tables, those left over may play as a three.
    return lines(f"{pairs} {clock}".strip(), house_rules(Setup(3, plan.rules), texts))


def _standings(evening: Evening, texts: Texts) -> str:
    rows, over = standings(evening), evening.phase == "finished"
    if over or any(table.outcome for tables in evening.rounds for table in tables):
        listed = [
            _row(row, texts, medal=over) + ("" if over else _state(row, texts)) for row in rows
        ]
    else:
        listed = [f"• {_name(row, texts)}{_state(row, texts)}" for row in rows]
    shown = words.fitted(listed, _ROOM_IN_A_MESSAGE, lambda count: _more(count, texts))
    if len(shown) <= _UNFOLDED + 2:
        return lines(*shown)
    folded = f"<blockquote expandable>{lines(*shown[_UNFOLDED:])}</blockquote>"
    return lines(*shown[:_UNFOLDED], folded)


def _row(row: EveningStanding, texts: Texts, *, medal: bool) -> str:
    place = (medal and row.played and words.MEDALS.get(row.rank)) or f"{row.rank}."
    return f"{place} {_name(row, texts)}: {words.score_of(row, texts)}"


def _name(row: EveningStanding, texts: Texts) -> str:
    return escape(texts.name(words.name_of(row, texts)), quote=False)


def _state(row: EveningStanding, texts: Texts) -> str:
    if row.state == "in" or row.forgotten:
        return ""
    state = texts.html("evening-left") if row.state == "left" else texts.html("evening-paused")
    return f" ({state})"


def _more(count: int, texts: Texts) -> str:
    return texts.html("evening-more", count=count)
