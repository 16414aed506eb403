"""How far a deal has come. A move stores and publishes only this, and not its whole table."""

from msgspec import Struct
from msgspec.structs import replace

from sedma.tables.game import Game
from sedma.tables.table import Table


class Progress(Struct, array_like=True, gc=False, forbid_unknown_fields=True):
    """A stored format. It names nobody, and each one replaces the one before."""

    moves: str  # all of this deal's
    revision: int
    version: int
    changed_at: int
    turn_ends: int | None
    due: int
    yet_to_play: tuple[int, ...]
    ready: tuple[int, ...]

    def applied_to(self, table: Table, changes: str) -> Table:
        """To an earlier state of its deal. Raises ValueError if the moves do not follow from it."""
        if table.game is None:
            raise ValueError("there are moves, but no deal")
        return self.laid_over(table, table.game.played_on(tuple(self.moves.split())), changes)

    def laid_over(self, table: Table, game: Game, changes: str) -> Table:
        return replace(
            table,
            game=game,
            changes=changes,
            revision=self.revision,
            version=self.version,
            changed_at=self.changed_at,
            turn_ends=self.turn_ends,
            due=self.due,
            yet_to_play=self.yet_to_play,
            ready=self.ready,
        )


def progress_between(before: Table, after: Table) -> Progress | None:
    """None unless it tells the whole difference."""
    if not (before.game and after.game and after.due and after.game.continues(before.game)):
        return None
    progress = Progress(
        " ".join(after.game.match.deal.moves),
        after.revision,
        after.version,
        after.changed_at,
        after.turn_ends,
        after.due,
        after.yet_to_play,
        after.ready,
    )
    return progress if progress.laid_over(before, after.game, after.changes) == after else None
