"""A replayed match, told for people."""

from collections.abc import Iterable, Iterator

from sedma_engine import Deal, Match, Result, Trick

_REASONS = {
    "more_points": "with more points",
    "all_points": "with all 90 points",
    "every_trick": "with every trick",
    "hand_burn": "by a burn from the hand",
    "trick_burn": "by a burn in a trick",
}


def tell(stages: tuple[Match, ...]) -> str:
    """The story of a match, given how it stood after each deal."""
    match = stages[-1]
    rules = match.rules
    length = f"deals {rules.deals}" if rules.deals else f"target {rules.target}"
    house = f"{length}, turn {rules.turn}, burning {rules.burning}"
    if match.players == 3 and rules.three == "alone":
        house += ", three alone"
    lines = [
        f"Sedma for {match.players} players ({house})",
        "Cards read seat:card, and a bar marks a turned round.",
    ]
    for stage in stages:
        lines += ["", f"Deal {stage.number + 1}, led by seat {stage.deal.leader}"]
        lines += [f"  {line}" for line in _deal_lines(stage)]
    return "\n".join([*lines, "", _standing(match)])


def _deal_lines(match: Match) -> Iterator[str]:
    deal = match.deal
    dealt = Deal.start(deal.players, deal.rules, deal.leader, deal.deck)
    for seat, hand in enumerate(dealt.hands):
        yield f"Seat {seat} is dealt {' '.join(hand)}"
    width = max((len(plays(trick)) for trick in deal.tricks), default=0)
    for number, trick in enumerate(deal.tricks, start=1):
        yield f"{number:2}. {plays(trick):{width}}  seat {trick.holder} wins {trick.points}"
    if deal.trick:
        yield f"On the table: {plays(deal.trick)}"
    for burn in deal.burns:
        where = "from the hand" if burn.from_hand else "in a trick"
        yield f"Seat {burn.seat} burns {' '.join(burn.cards)} {where}"
    if deal.solo is not None:
        yield f"Seat {deal.solo} drew the red king and plays solo"
    yield f"Points by seat: {_numbers(deal.points)}"
    if deal.result:
        yield _outcome(deal.result, deal.points, deal.solo)
    yield f"Game points: {_numbers(deal.game_points)}; score: {_numbers(match.score)}"


def _outcome(result: Result, points: tuple[int, ...], solo: int | None) -> str:
    if result.reason == "tie":
        return "Nobody wins the deal: all three are level"
    if len(points) == 3 and solo is None and len(result.winners) == 2:
        return f"{_win(result.winners)} the deal, level at the top"
    return f"{_win(result.winners)} the deal {_REASONS[result.reason]}"


def plays(trick: Trick) -> str:
    leader = trick.plays[0].seat
    words = [f"{'| ' * (play.seat == leader)}{play.seat}:{play.card}" for play in trick.plays]
    return " ".join(words).removeprefix("| ")


def _standing(match: Match) -> str:
    if match.winners:
        return f"{_win(match.winners)} the match. Final score: {_numbers(match.score)}"
    if match.deal.to_move is None:
        return "Unfinished: the next deal is due."
    moves = ", ".join(sorted(match.deal.legal_moves()))
    return f"Unfinished: seat {match.deal.to_move} is on turn and may play {moves}."


def _win(seats: tuple[int, ...]) -> str:
    *others, last = seats
    return f"Seats {_numbers(others)} and {last} win" if others else f"Seat {last} wins"


def _numbers(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))
