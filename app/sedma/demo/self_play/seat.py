"""What a self-playing person remembers of a table."""

from sedma.protocol.views import View
from sedma_engine import SeatView, Trick


class Seat:
    """A view shows only the last trick, and the engine's computer counts the cards of all."""

    def __init__(self) -> None:
        self._deal: int | None = None
        self._tricks: dict[int, Trick] = {}

    def see(self, view: View) -> None:
        if (deal := view.deal) is None:
            return
        if deal.number != self._deal:
            self._deal, self._tricks = deal.number, {}
        if deal.last_trick:
            self._tricks[deal.tricks] = deal.last_trick

    def engine_view(self, view: View) -> SeatView:
        """Someone who came in the middle of a deal takes the tricks that they missed as unseen."""
        deal = view.deal
        assert deal is not None
        return SeatView(
            seat=view.seat,
            players=view.players,
            rules=view.rules.for_engine(),
            score=view.score,
            number=deal.number,
            leader=deal.leader,
            hand=view.hand,
            legal=view.legal,
            takers=deal.takers,
            to_move=deal.to_move,
            deciding=deal.deciding,
            talon=deal.talon,
            hand_sizes=deal.hand_sizes,
            points=deal.points,
            trick=deal.trick,
            tricks=tuple(self._tricks.values()),
            solo=deal.solo,
            side=deal.side,
            burns=deal.burns,
            result=deal.result,
        )
