"""One staged deal, replayed from the learner's moves at each request."""

from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from sedma.protocol.lesson import LessonAnswer, LessonStep
from sedma.protocol.refusal import RefusedError
from sedma.protocol.views import View
from sedma.tables.game import Game
from sedma.tables.table import Player, Seat, Setup, Table
from sedma.tables.views import table_view
from sedma_engine import Match, Move, Rules

_LEARNER, _TEACHER = 0, 1
_SETUP = Setup(players=2, rules=Rules(target=3))
# A seat with no worker would show as away.
_SEATS = (Seat(Player("learner"), workers=("lesson",)), Seat(computer="easy"))
_DECK = (
    "Kb Ah 8l Kl Tb 8b Ab Al 7h Ub Oh 9b Ob Th 8h Tl "
    "Uh Ta Aa 9h 7b Ul 8a Ol Ua Oa Kh 7l 9l 9a Ka 7a"
)


class _Step(NamedTuple):
    name: LessonStep
    wanted: tuple[Move, ...]
    replies: str = ""
    skipped: str = ""  # moves of both seats, of which the learner sees only the outcome


_FIRST_LEAD = "Kb"
_STEPS = (
    _Step("take", ("Kl",), "pass"),
    _Step("lead", ("8b",), "8l"),
    _Step("let_go", ("pass",), "Tb"),
    _Step("seven", ("7h",), "pass"),
    _Step("pair", ("Ah", "Al"), "Ab"),
    # What is skipped leaves forty points each, so that the last trick decides.
    _Step(
        "turn",
        ("Ah", "Al"),
        "Ub",
        "Ob Oh pass Th 8h Tl Uh Ta Ul Aa Ol 8a Oa Ua 9a Kh 7l pass 7a Ka 9h 7b pass 9l",
    ),
    _Step("last_trick", ("9b",)),
)


def lesson_after(moves: tuple[Move, ...]) -> LessonAnswer:
    """Where these moves lead. A legal one that misses its step's point is declined."""
    opening = Match.start(_SETUP.players, _SETUP.rules, _TEACHER, _DECK.split())
    shown = [opening, opening.play(_FIRST_LEAD)]
    for done, move in enumerate(moves):
        match = shown[-1]
        if move not in match.deal.legal_moves():
            raise RefusedError("illegal_move", f"move {done + 1} of the lesson is not legal")
        if move not in _STEPS[done].wanted:
            return _answer(moves[:done], [match], declined=move)
        shown = _play_step(match, move, _STEPS[done])
    return _answer(moves, shown, declined=None)


def _play_step(match: Match, move: Move, step: _Step) -> list[Match]:
    shown = list(accumulate(step.replies.split(), Match.play, initial=match.play(move)))
    if step.skipped:
        shown.append(reduce(Match.play, step.skipped.split(), shown[-1]))
    return shown


def _answer(moves: tuple[Move, ...], shown: list[Match], declined: Move | None) -> LessonAnswer:
    step = _STEPS[len(moves)] if len(moves) < len(_STEPS) else None
    legal = shown[-1].deal.legal_moves()
    return LessonAnswer(
        moves=moves,
        declined=declined,
        step=step.name if step else None,
        steps=len(_STEPS),
        wanted=[move for move in step.wanted if move in legal] if step else [],
        views=[_view(match) for match in shown],
    )


def _view(match: Match) -> View:
    game, version = Game(match, _TEACHER), len(match.deal.moves)
    table = Table("LESSON", _SETUP, _SEATS, host=None, changed_at=0, version=version, game=game)
    return table_view(table, _LEARNER)
