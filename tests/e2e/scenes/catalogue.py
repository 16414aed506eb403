"""Every screen and state of the Mini App, and how to reach it."""

from dataclasses import replace

from sedma.lesson.steps import lesson_after
from sedma.protocol.tables import Tables
from sedma.tables.table import Seat, Setup
from sedma.tables.views import summary
from sedma_engine import Rules
from tests.e2e.scenes import coach, daily, fair
from tests.e2e.scenes.features import (
    admin,
    challenges,
    errors,
    evening,
    group,
    house_rules,
    ladder,
    people,
    quick,
    reports,
    results,
    spectating,
)
from tests.e2e.scenes.positions import (
    CODE,
    HARD_NAMES,
    find,
    person,
    stacked,
    table,
    view,
    views,
)
from tests.e2e.scenes.scene import VETERAN, Scene, at_table
from tests.support.wire import as_sent


def _home():
    playing = find(4, lambda seen: seen.legal)[1]
    begun = find(2, lambda seen: seen.tricks and seen.legal)[1]
    computer = [person("Jana"), Seat(computer="hard")]
    tables = [
        table(playing, names=HARD_NAMES),
        table(seats=[person("Jana"), None], code="B4XW7RT2"),
        table(begun, seats=computer, code="C5YX8SU3"),
        table(begun, seats=computer, code="D6ZY9TV4", kind="practice"),
    ]
    listed = {"list": [as_sent(Tables([summary(each, "Jana") for each in tables], None))]}
    missing = {"type": "error", "reason": "no_such_table", "table": CODE}
    return [
        Scene("home-new", "home.playFriends"),
        Scene("home-tables", "home.yourTurn", listed, stored=VETERAN, long=True),
        Scene("home-dismiss", "menu.askResign", listed, ("css=.home-tables .icon-button",)),
        at_table("home-refusal", "refusals.no_such_table", missing),
        Scene("home-computer", "computer.levelHints.hard", taps=("computer.adjust",), stored=HARD),
        Scene("opening", "opening", {"join": []}),
        Scene("settings", "css=[role=dialog]", taps=("settings.title",)),
    ]


def _learning():
    start = ("home.newcomer", "lesson.start")
    wrong = "css=[aria-disabled=false] [data-card=Ah]"
    end = as_sent(lesson_after(["Kl", "8b", "pass", "7h", "Ah", "Al", "9b"])) | {"moves": []}
    return [
        Scene("rules", "rules.title", taps=("home.rules",), long=True),
        Scene("lesson-goal", "lesson.goal", taps=start[:1]),
        Scene("lesson-step", "lesson.steps.take.ask", taps=start, waits=True),
        Scene("lesson-retry", "lesson.steps.take.retry", taps=(*start, wrong), waits=True),
        Scene("lesson-end", "lesson.finished", {"lesson": [end]}, start, waits=True),
    ]


def _waiting():
    seats = [person(HARD_NAMES[0]), person(HARD_NAMES[1]), person(HARD_NAMES[2]), None]
    four_deals = Setup(4, Rules(deals=4))
    guest = view(setup=four_deals, seats=seats, host=HARD_NAMES[1])
    host = view(players=4, seats=[*seats[:2], None, None])
    levels = [seats[0], Seat(computer="easy"), Seat(computer="hard"), None]
    mixed = view(setup=four_deals, seats=levels)
    return [
        at_table("waiting-computers", "computer.levelOfAdded", mixed, long=True),
        at_table("waiting-host", "waiting.fill", host, long=True),
        at_table("waiting-guest", "waiting.seats", guest, long=True),
    ]


def _answering(seen):
    """Seat 0 plays last to a trick with points, and has a choice."""
    last = seen.trick and seen.trick.points and len(seen.trick.plays) == seen.players - 1
    return last and seen.tricks and seen.talon and seen.legal and 0 < len(seen.takers) < 3


def _may_leave_to_partner(seen):
    return seen.deciding and len(seen.legal) > 1 and seen.trick.holder == 2


def _play():
    two, three, four = (find(players, _answering)[1] for players in (2, 3, 4))
    deciding = find(2, lambda seen: seen.deciding and len(seen.legal) > 1 and seen.trick.points)[1]
    taken = find(4, lambda seen: len(seen.tricks) == 2 and seen.tricks[-1].points > 10)
    red_king = find(3, lambda seen: "Kh" in seen.hand and seen.legal)[1]
    unmasked = find(3, lambda seen: seen.trick and seen.solo == seen.trick.plays[-1].seat != 0)
    unmasked = [replace(each, rules=Rules(deals=21), number=19) for each in unmasked]
    hands = ["9h 9b 9l 9a", "Th Tb Oh Ah", "Uh Ub Kh Ob", "7h 7b 7l 7a"]
    rounds = "9h Th Uh 7h 9b Tb Ub 7b 9l Oh Kh 7l 9a Ah Ob"
    longest = [stacked(hands, moves, burning="off") for moves in (rounds, f"{rounds} 7a")]
    kings = ["Kh Kl 8a Tb", "Kb Ka 9l Uh"]
    burnt = [stacked(kings, moves, burning="bonus") for moves in ("Kh Kb Kl", "Kh Kb Kl Ka")]
    computer = [person("Jana"), Seat(computer="normal")]
    levels = [person("Jana"), *(Seat(computer=level) for level in ("hard", "easy", "normal"))]
    partner_holds = view(find(4, _may_leave_to_partner)[1], seats=levels)
    hand = "table.hand"
    return [
        at_table("table-2", hand, view(two, seats=computer), stored=VETERAN),
        at_table("table-3", hand, view(three), stored=VETERAN),
        at_table("table-4", hand, view(four), stored=VETERAN),
        at_table("table-computers", hand, view(four, seats=levels), stored=VETERAN),
        at_table("table-hint", hand, view(two)),
        at_table("table-deciding", "table.letGo", view(deciding), stored=VETERAN),
        at_table("table-partner", "table.leaveToPartner", partner_holds, stored=VETERAN),
        at_table("table-taken", hand, *views(*taken), stored=VETERAN),
        at_table("table-red-king", hand, view(red_king), stored=VETERAN),
        at_table("table-unmasked", hand, *views(*unmasked), stored=VETERAN),
        at_table("table-may-burn", "table.burn", view(stacked(hands[:2])), stored=VETERAN),
        at_table("table-burn", hand, *views(*burnt), stored=VETERAN),
        at_table("table-sixteen", hand, *views(*longest, names=HARD_NAMES), stored=VETERAN),
    ]


def _around_play():
    two, four = (find(players, _answering)[1] for players in (2, 4))
    waiting = find(4, lambda seen: seen.tricks and seen.trick and seen.to_move == 1)[1]
    absent = [
        person("Jana"),
        person("Petr", workers=()),
        person("Zuzana", computer="normal"),
        person("Ondřej", computer="normal", resigned=True),
    ]
    stand_in = [person("Jana", computer="normal"), person("Petr")]
    wow = {"type": "reaction", "table": CODE, "seat": 1, "reaction": "well_played"}
    timed = view(two, clock=20, kind="quick") | {"time_left": 9000}
    return [
        at_table("table-names", "table.hand", view(waiting, names=HARD_NAMES), stored=VETERAN),
        at_table("table-last-trick", "css=[role=dialog]", view(four), taps=("table.lastTrick",)),
        at_table("table-menu", "menu.resign", view(two), taps=("menu.title",)),
        at_table("table-resign", "menu.askResign", view(two), taps=("menu.title", "menu.resign")),
        at_table("table-clock", "presence.timeLeft", timed, stored=VETERAN),
        at_table("table-away", "presence.replace", view(waiting, seats=absent) | {"replace_in": 0}),
        at_table("table-stand-in", "presence.takeBack", view(two, seats=stand_in)),
        at_table("table-reaction", "reactions.names.well_played", view(two), wow),
        at_table("table-offline", "connecting", view(two), offline=True, waits=True),
    ]


def _stopped():
    refusals = {
        "unauthorized": {"reason": "unauthorized"},
        "expired": {"reason": "unauthorized", "expired": True},
        "replaced": {"reason": "too_many_sockets"},
    }
    return [
        Scene(f"stopped-{name}", f"stopped.titles.{name}", {"hello": [{"type": "error"} | refusal]})
        for name, refusal in refusals.items()
    ]


HARD = {"sedma.v1.computerLevel": '"hard"', "sedma.v1.computerPlayers": "3"}
GROUPS = {
    "home": _home,
    "learning": _learning,
    "waiting": _waiting,
    "play": _play,
    "around-play": _around_play,
    "house-rules": house_rules.scenes,
    "results": results.scenes,
    "people": people.scenes,
    "group": group.scenes,
    "challenges": challenges.scenes,
    "stopped": _stopped,
    "coach": coach.scenes,
    "daily": daily.scenes,
    "ladder": ladder.scenes,
    "evening": evening.scenes,
    "fair": fair.scenes,
    "quick": quick.scenes,
    "spectating": spectating.scenes,
    "admin": lambda: admin.scenes() + errors.scenes(),
    "reports": reports.scenes,
}
