"""Kept seats, rematches, and matches that are cancelled or may still be."""

from sedma.tables.table import Absentee, CalledOff, KeptSeat, Offer, Player
from tests.e2e.scenes.features.people import known
from tests.e2e.scenes.positions import HARD_NAMES, find, person, stacked, view
from tests.e2e.scenes.scene import VETERAN, Scene, at_table

REMATCH = "B4XW7RT2"


def _kept(seat, name, call):
    return KeptSeat(seat, Player(name, name), until=0, call=call)


def _rooms():
    jana, declined = person("Jana"), (Absentee(Player("Ondřej", "Ondřej"), "declined"),)
    challenge = view(seats=[jana, None], kept=(_kept(1, "Petr", "called"),))
    rematch = view(
        players=4,
        seats=[jana, None, person("Zuzana"), None],
        kept=(_kept(1, HARD_NAMES[1], "called"), _kept(3, "Ondřej", "unreachable")),
        rematch_of=REMATCH,
        rated=True,
    )
    kept = (_kept(1, "Petr", "unreachable"),)
    room = view(players=4, seats=[jana, None, None, None], kept=kept, not_coming=declined)
    closed = view(
        seats=[jana, None], ending="deserted", called_off=CalledOff("declined"), not_coming=declined
    )
    return [
        at_table("challenge", "challenge.withdraw", challenge, long=True),
        at_table("challenge-rematch", "rematch.rated", rematch, long=True),
        at_table("challenge-room", "waiting.call", room, long=True),
        Scene("challenge-call", "calling.keeps", {"join": [room]} | known(), ("waiting.call",)),
        at_table("challenge-declined", "challenge.off", closed),
    ]


def _matches():
    hands = ["9h 9b 8l 7a", "Th Tb Oh Ah", "Uh Ub Kh Ob", "7h 7b 8a Ka"]
    dealt = stacked(hands, leader=1)
    absent = [
        person("Jana"),
        person("Petr", workers=(), call="unreachable"),
        person("Zuzana", workers=(), call="unreachable"),
        person("Ondřej", workers=(), call="called"),
    ]
    early = view(dealt, seats=absent, kind="quick", rated=True, clock=30, yet_to_play=(0, 1, 2, 3))
    expecting = early | {"cancel_in": 38_000, "time_left": 68_000}
    no_show = view(dealt, kind="quick", ending="deserted", called_off=CalledOff("no_show", (1,)))
    over = find(2, lambda seen: seen.result and seen.result.reason == "more_points", target=1)[1]
    offer = Offer("open", 1, by=1, waiting_for=(0,))
    offered = view(over, kind="quick", rematch=REMATCH, offer=offer)
    return [
        at_table("challenge-expecting", "presence.expected", expecting, stored=VETERAN),
        at_table("challenge-cancel", "menu.askCancel", early, taps=("menu.title", "menu.cancel")),
        at_table("challenge-cancelled", "result.uncounted", no_show),
        at_table("challenge-offered", "rematch.decline", offered),
    ]


def scenes():
    return _rooms() + _matches()
