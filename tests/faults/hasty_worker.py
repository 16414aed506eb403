"""`sedma` with a planted bug: it shows a move before Redis has it."""

from sedma.cli import main
from sedma.tables.live.room import Room
from sedma.tables.views import SeatViews

_commit = Room._commit


async def _show_then_commit(room, before, after):
    if before and after.game and after.version != before.version:
        for watcher in tuple(room._watchers):
            watcher.show(SeatViews(after))
    return await _commit(room, before, after)


if __name__ == "__main__":
    Room._commit = _show_then_commit
    main(prog_name="sedma")
