"""How long an evening will take."""

from sedma.evenings.seating import Size

# A deal and its result at a round's slowest table, by size, from benchmarks/evening_rounds.py.
_DEAL_SECONDS = {2: 109, 4: 110}


def estimate_seconds(rounds: int, deals: int, size: Size, pause: float) -> int:
    """`pause` is the break between rounds, in seconds."""
    return round(rounds * deals * _DEAL_SECONDS[size] + (rounds - 1) * pause)
