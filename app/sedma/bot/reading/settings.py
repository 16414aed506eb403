"""A group's setting as an admin types it, such as `clock 30 s` or `jazyk česky`."""

import re
from functools import cache
from zoneinfo import available_timezones

from sedma.bot.reading.letters import folded
from sedma.groups.settings import LONGEST_CLOCK, SHORTEST_CLOCK

LONGEST_MATCH = 21

_NAMES = {
    "target": "target|to|points|body|do",
    "deals": "deals?|hry|rozdani[ae]?",
    "clock": "clock|timer|cas|hodiny",
    "turn": "turn(?:ing)?(?: the round)?|otoceni[ea]?(?: kola)?",
    "burning": "burning|burn|spalena(?: hra)?",
    "three": "(?:three|3|tri|traja)(?: players| hraci)?|(?:hra )?(?:ve trech|v trojici)",
    "language": "language|lang|jazyk",
    "zone": "(?:time ?)?zone|tz|(?:casove )?pasmo",
    "season": "seasons?|sezona",
}
_OFF = "off none no 0 ne nie bez vypnout vypnut"
# The words of a phrase are joined, so that it is read with or without its spaces.
_WORDS: dict[str, dict[str | None, str]] = {
    "clock": {None: _OFF},
    "turn": {
        "answered": "answered canbeanswered lzeprebit dasaprebit",
        "always": "always alwaysallowed vzdy vzdycky smisevzdy smiesavzdy",
        "final": "final winsatonce berehned beriehned",
    },
    "burning": {
        "ends": "ends endsthedeal koncihru",
        "bonus": "bonus bonuspoint bodnavic bodnavyse",
        "off": f"nehrajese nehrasa {_OFF}",
    },
    "three": {
        "red_king": "redking king cervenykral kral",
        "alone": "alone eachalone sam kazdysam kazdyzasebe kazdyzaseba",
    },
    "language": {
        "cs": "cs cz czech cesky cestina",
        "sk": "sk slovak slovensky slovencina",
        "en": "en english anglicky anglictina",
        None: f"auto {_OFF}",
    },
    "season": {
        "month": "month monthly mesic mesiac",
        "quarter": "quarter quarterly ctvrtleti stvrtrok",
        "year": "year yearly rok",
    },
}
_CLOCK = re.compile(r"([0-9]{1,6}) ?(?:(s)(?:e[ck]\w*)?|(m)(?:in\w*)?|(h)(?:o[du]\w*)?)?")
_SECONDS = {None: 1, "s": 1, "m": 60, "h": 3600}
_CITIES = {"praha": "prague", "londyn": "london", "viden": "vienna", "vieden": "vienna"}


def setting_in(typed: str) -> dict[str, object] | None:
    """The changes for `Groups.change_settings`. None if the text is no setting or is too much."""
    text = " ".join(re.sub(r"[=:_\"'„“”]", " ", folded(typed)).split()).rstrip(".,!")
    for name, spellings in _NAMES.items():
        if found := re.fullmatch(rf"(?:{spellings})(?: |(?=[0-9]))(.+)", text):
            return _changes(name, found[1])
    return None


def _changes(name: str, value: str) -> dict[str, object] | None:
    for meant, words in _WORDS.get(name, {}).items():
        if value.replace(" ", "") in words.split():
            return {name: meant}
    if name == "zone" and (zone := _zones().get(_CITIES.get(value, value))):
        return {"zone": zone}
    if name == "clock" and (found := _CLOCK.fullmatch(value)):
        seconds = int(found[1]) * _SECONDS[found[2] or found[3] or found[4]]
        return {"clock": seconds} if SHORTEST_CLOCK <= seconds <= LONGEST_CLOCK else None
    if name in ("target", "deals") and value in map(str, range(1, LONGEST_MATCH + 1)):
        return {"deals": None} | {name: int(value)}
    return None


@cache
def _zones() -> dict[str, str]:
    """By name and by city. `Etc/GMT+2` is left out, since it means the opposite of UTC+2."""
    zones = {"utc": "UTC"}
    for zone in sorted(available_timezones()):
        if "/" in zone and not zone.startswith("Etc/"):
            spoken = zone.lower().replace("_", " ")
            zones[spoken] = zone
            zones.setdefault(spoken.rpartition("/")[2], zone)
    return zones
