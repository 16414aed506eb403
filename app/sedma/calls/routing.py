"""Which way a call takes now. Pure: all that it depends on is passed in."""

from msgspec import Struct
from msgspec.structs import replace

from sedma.calls.call import Call, OpenCall, Posting, Reach, Route


class Circumstances(Struct, frozen=True, kw_only=True):
    now: int
    looking: bool  # at an app that shows banners
    chat_id: int | None  # the person's own, if there is a bot that may write about this kind
    banner_wait: int  # for an answer, before the bot writes too
    turn_gap: int  # the least time between two messages about turns at one table


class Routed(Struct, frozen=True):
    record: OpenCall
    posting: Posting | None  # the one message that is to stand
    again_at: int | None  # with None, the record can go


def route(record: OpenCall, seen: Circumstances) -> Routed:
    call = record.call
    if call is None or call.lapses_at <= seen.now:
        quiet_until = record.rang_at + seen.turn_gap
        moot = replace(_unwritten(record, None), call=None)
        return Routed(moot, None, quiet_until if quiet_until > seen.now else None)
    if record.dismissed:
        return Routed(_unwritten(record, "called"), None, call.lapses_at)
    if (way := _way_of_the_bot(record, call, seen.chat_id)) is None:
        last = _unwritten(record, "called" if seen.looking else "unreachable")
        return Routed(last, None, call.lapses_at)

    # Until a banner or Telegram has it, nobody is told that the person was called.
    reach: Reach | None = "called" if seen.looking or record.delivered else None
    if record.route is None:
        if (writes_at := _when_to_write(record, call, seen)) > seen.now:
            return Routed(_unwritten(record, reach), None, min(writes_at, call.lapses_at))
        if call.kind == "turn":
            record = replace(record, rang_at=seen.now)
    return Routed(replace(record, route=way[0], reach=reach), way[1], call.lapses_at)


def _unwritten(record: OpenCall, reach: Reach | None) -> OpenCall:
    return replace(record, route=None, delivered=False, drawn=0, reach=reach)


def _way_of_the_bot(
    record: OpenCall, call: Call, chat_id: int | None
) -> tuple[Route, Posting] | None:
    if chat_id is not None:
        name = f"call-{record.id}"
        if "private" not in record.refused:
            return "private", Posting(chat_id, name)
        if call.group and "group" not in record.refused:
            return "group", Posting(call.group.chat_id, name)
    return None


def _when_to_write(record: OpenCall, call: Call, seen: Circumstances) -> int:
    """A banner takes at most a third of a short call's time."""
    banner_wait = min(seen.banner_wait, (call.lapses_at - record.made_at) // 3)
    after_banner = record.made_at + banner_wait if seen.looking else 0
    # A call whose private message was refused has already waited.
    spaced = call.kind == "turn" and not record.refused
    return max(after_banner, record.rang_at + seen.turn_gap if spaced else 0)
