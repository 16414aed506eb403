"""The time at which an evening starts, as people type it in Czech, Slovak or English."""

import re
from datetime import UTC, date, datetime, time, timedelta

from sedma.bot.reading.letters import folded

# A time that has only just gone by is a slip, and no wish for tomorrow.
_JUST_PASSED = timedelta(hours=1)

_NOW = {"", "now", "ted", "hned", "teraz"}
_DAYS_AHEAD = {"today": 0, "tonight": 0, "dnes": 0, "dneska": 0, "tomorrow": 1, "zitra": 1}
_DAYS_AHEAD |= {"zejtra": 1, "zajtra": 1, "pozitri": 2, "pozajtra": 2}
_WEEKDAYS = (
    "monday mon pondeli pondelok",
    "tuesday tue utery utorok",
    "wednesday wed streda stredu",
    "thursday thu ctvrtek stvrtok",
    "friday fri patek piatok",
    "saturday sat sobota sobotu",
    "sunday sun nedele nedeli nedela nedelu",
)
_WEEKDAY = {name: day for day, names in enumerate(_WEEKDAYS) for name in names.split()}
_EARLY = {"am", "morning", "rano", "dopoledne", "doobeda"}
_LATE = {"pm", "tonight", "evening", "afternoon", "vecer", "odpoledne", "poobede"}
_FILLERS = {"at", "on", "from", "in", "the", "this", "v", "ve", "vo", "o", "od", "na"}
_FILLERS |= {"h", "hod", "hodin", "hodiny", "clock"}
_KNOWN = {*_DAYS_AHEAD, *_WEEKDAY, *_EARLY, *_LATE, *_FILLERS}

_DELAY = re.compile(
    r"(?:in|za|o(?= \d+ ?m| hod| pol))? ?(?P<count>\d{1,3}|an?|half an|pul|pol)? ?"
    r"(?P<unit>m|min|mins|minut(?:e|es|u|y)?|h|hours?|hod|hodin[uy]?)"
)
_DATE = re.compile(r"\b(\d{1,2})\. ?(\d{1,2})\.(?: ?(20\d\d)\b(?=.*\d))?(?=.*\d)")
_CLOCK = re.compile(r"(?<!\d)(\d{1,2}?)(?: ?[:.,h]? ?(\d\d))?(?!\d)")


def start_in(typed: str | None, now: datetime) -> datetime | None:
    """In the zone of `now`, or None for no set time. ValueError if it is not understood."""
    text = " ".join(folded(typed or "").split()).strip(" .!?\"'„“”")
    if text in _NOW:
        return None
    # With no word before it, "20h" is a time of day.
    if (delay := _DELAY.fullmatch(text)) and not re.fullmatch(r"\d+ ?h.*", text):
        count = delay["count"] or "a"
        amount = int(count) if count.isdecimal() else 1 if count in ("a", "an") else 0.5
        span = timedelta(minutes=amount * (1 if delay["unit"].startswith("m") else 60))
        return (now.astimezone(UTC) + span).astimezone(now.tzinfo)
    return _on_the_clock(re.sub(r"\b([ap])\.m\b|(?<=\d)([ap])\.m\b", r"\1\2m", text), now)


def _on_the_clock(text: str, now: datetime) -> datetime:
    dated, rest = _DATE.search(text), _DATE.sub(" ", text)
    clocks, words = _CLOCK.findall(rest), set(re.findall(r"[^\W_]+", _CLOCK.sub(" ", rest)))
    # A small number alone may as well be meant as the rounds, or the size of a table.
    if len(clocks) != 1 or words - _KNOWN or (text.isdecimal() and int(text) <= 12):
        raise ValueError("not a time")
    [(hour, minute)] = clocks
    days = _days(dated, words, now.date())
    starts = sorted(
        datetime.combine(day, time(), now.tzinfo) + timedelta(hours=each, minutes=int(minute or 0))
        for day in days or [now.date(), now.date() + timedelta(days=1)]
        for each in _hours(hour, words, on_a_named_day=bool(days))
    )
    if int(hour) > 24 or int(minute or 0) > 59:
        raise ValueError("no such time")
    return next((start for start in starts if start > now - _JUST_PASSED), starts[-1])


def _hours(typed: str, words: set[str], *, on_a_named_day: bool) -> list[int]:
    """What the hour may mean: "at 8" is 8:00 or 20:00, whichever comes first."""
    hour = int(typed)
    if hour > 12:
        return [hour]
    if words & _EARLY:
        return [hour % 12]
    if words & _LATE:
        return [hour % 12 + 12]
    if typed.startswith("0") or hour == 12:
        return [hour]
    return [hour + 12] if on_a_named_day and hour < 10 else [hour, hour + 12]


def _days(dated: re.Match[str] | None, words: set[str], today: date) -> list[date]:
    if dated:
        day = date(int(dated[3] or today.year), int(dated[2]), int(dated[1]))
        return [day] if dated[3] or day >= today else [day.replace(year=day.year + 1)]
    ahead = [_DAYS_AHEAD[word] for word in words & _DAYS_AHEAD.keys()]
    for word in () if ahead else words & _WEEKDAY.keys():
        first = (_WEEKDAY[word] - today.weekday()) % 7
        ahead += [first, first + 7]
    return [today + timedelta(days=each) for each in ahead]
