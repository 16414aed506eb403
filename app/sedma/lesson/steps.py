"""One staged deal, replayed from the learner's moves at each request."""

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
    shown = [match.play(move)]
    for reply in step.replies.split():
        shown.append(shown[-1].play(reply))
    if step.skipped:
        later = shown[-1]
        for skipped in step.skipped.split():
            later = later.play(skipped)
        shown.append(later)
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
    table = Table(
        code="LESSON",
        setup=_SETUP,
        seats=_SEATS,
        host=None,
        changed_at=0,
        version=len(match.deal.moves),
        game=Game(match, _TEACHER),
    )
    return table_view(table, _LEARNER)
