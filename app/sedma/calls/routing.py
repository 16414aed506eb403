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
        moot = replace(record, call=None, route=None, reach=None)
        return Routed(moot, None, quiet_until if quiet_until > seen.now else None)
    if record.dismissed:
        return Routed(replace(record, reach="called"), None, call.lapses_at)

    way, posting = _way_of_the_bot(record, call, seen.chat_id)
    reach: Reach = "called" if posting or seen.looking else "unreachable"
    if posting is None:
        return Routed(replace(record, route=None, reach=reach), None, call.lapses_at)
    if record.route in (None, "banner"):
        if (writes_at := _when_to_write(record, call, seen)) > seen.now:
            waiting = replace(record, route="banner", reach=reach)
            return Routed(waiting, None, min(writes_at, call.lapses_at))
        record = replace(record, rang_at=seen.now)
    return Routed(replace(record, route=way, reach=reach), posting, call.lapses_at)


def _way_of_the_bot(
    record: OpenCall, call: Call, chat_id: int | None
) -> tuple[Route, Posting | None]:
    if chat_id is not None:
        name = f"call-{chat_id}-{call.subject}-{record.made_at}"
        if "private" not in record.refused:
            return "private", Posting(chat_id, None, f"{name}-private")
        if call.group and "group" not in record.refused:
            return "group", Posting(call.group.chat_id, call.group.topic, f"{name}-group")
    return "banner", None


def _when_to_write(record: OpenCall, call: Call, seen: Circumstances) -> int:
    """A banner takes at most a third of a short call's time."""
    banner_wait = min(seen.banner_wait, (call.lapses_at - record.made_at) // 3)
    after_banner = record.made_at + banner_wait if seen.looking else 0
    return max(after_banner, record.rang_at + seen.turn_gap if call.kind == "turn" else 0)
