"""People one has played, the profile and the leaderboard."""

from sedma.protocol.people import BlockedPerson, People, Person
from sedma.protocol.players import Listing, PastMatch, PastSeat, Profile, RatingPoint
from tests.e2e.scenes.positions import HARD_NAMES, NAMES, find, view
from tests.e2e.scenes.scene import VETERAN, Scene
from tests.support.wire import as_sent

TODAY, DAY = 1_780_000_000_000, 86_400_000


def known():
    scores = [
        ("Petr", 7, 4, 12),
        (HARD_NAMES[1], 1, 3, 4),
        ("Zuzana", 2, 2, 4),
        (HARD_NAMES[2], 0, 0, 3),
    ]
    people = [Person(f"id{n}", *score, TODAY - n * DAY) for n, score in enumerate(scores)]
    return {"people": [as_sent(People(people, [BlockedPerson("id9", "Ondřej")]))]}


def _past(number, names, score, change, *, won=None, ending="played", resigned=(), absent=()):
    return PastMatch(
        table=f"K7M2QX9{number}",
        ended_at=TODAY - number * DAY,
        kind="friends" if len(names) > 2 else "quick",
        seat=0,
        seats=[
            PastSeat(name, None if name else "normal", f"id{seat}" if seat and name else None, None)
            for seat, name in enumerate(names)
        ],
        score=score,
        won=score[0] == max(score) if won is None else won,
        ending=ending,
        rating_change=change,
        resigned=resigned,
        absent=absent,
    )


def _profile():
    history = [
        _past(2, NAMES[:2], (3, 1), 16),
        _past(3, HARD_NAMES, (7, 10, 7, 10), None, absent=(2,)),
        _past(4, HARD_NAMES[::2], (3, 0), -11, won=False, absent=(0,)),
        _past(5, NAMES[:2], (0, 0), 9, ending="resigned", resigned=(1,)),
        _past(6, ("Jana", ""), (1, 3), None),
    ]
    course = [1500, 1468, 1497, 1522, 1501, 1484, 1509, 1531, 1552, 1534, 1543, 1532, 1548]
    ratings = [RatingPoint(TODAY + n, rating) for n, rating in enumerate(course)]
    return {"profile": [as_sent(Profile("Jana", course[-1], 5, True, 42, 25, history, ratings))]}


def scenes():
    top = [
        {"rank": rank, "name": name, "rating": 1733 - 37 * rank, "you": name == "Jana"}
        | {"person": f"id{rank}"}
        for rank, name in enumerate(["Petr", *HARD_NAMES[1:], "Jana", *NAMES[2:]], 1)
    ]
    board = _profile() | {"leaderboard": [{"type": "leaderboard", "top": top}]}
    rated = view(find(2, lambda seen: seen.legal)[1], kind="quick") | {"rated": True}
    untold = {"join": [rated], "listing": [as_sent(Listing(listed=True, told=False))]}
    return [
        Scene("people", "blocking.unblock", known(), ("people.title",), long=True),
        Scene("people-empty", "known.nobody", taps=("people.title",)),
        Scene("profile", "graph.title", _profile(), ("profile.title",), long=True),
        Scene("profile-empty", "profile.noHistory", taps=("profile.title",)),
        Scene("profile-forget", "profile.askForget", taps=("profile.title", "profile.forget")),
        Scene("privacy", "privacy.listedHint", link="privacy", long=True),
        Scene("profile-boards-notice", "profile.boardsNotice", untold, stored=VETERAN),
        Scene("leaderboard", "css=main li", board, ("profile.leaderboard",), long=True),
        Scene("leaderboard-empty", "profile.nobody", taps=("profile.leaderboard",)),
    ]
