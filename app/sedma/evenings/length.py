"""How long an evening will take."""

from sedma.evenings.seating import Size
from sedma_engine import Rules

# A deal and its result at a round's slowest table, by size, from benchmarks/evening_rounds.py.
_DEAL_SECONDS = {2: 109, 4: 110}
# Where the leader may always turn the round, they are asked far more often.
_DEAL_SECONDS_IF_ALWAYS = {2: 133, 4: 116}


def estimate_seconds(rounds: int, deals: int, size: Size, rules: Rules, pause: float) -> int:
    """`pause` is the break between rounds, in seconds."""
    deal = (_DEAL_SECONDS_IF_ALWAYS if rules.turn == "always" else _DEAL_SECONDS)[size]
    return round(rounds * deals * deal + (rounds - 1) * pause)
