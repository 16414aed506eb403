from msgspec.structs import replace

from sedma.calls.call import Call, Group, OpenCall
from sedma.calls.routing import Circumstances, route

OWN, GROUP, HOUR = 7, -100, 3_600_000
MADE = 10 * HOUR


def made(kind="challenge", lasts=HOUR, **fields):
    call = Call(kind, "table:X", "X", MADE + lasts, group=Group(GROUP))
    return OpenCall(call, "id", "en", "Jana", MADE, **fields)


def routed(record, after=0, looking=False, chat_id=OWN):
    seen = Circumstances(
        now=MADE + after, looking=looking, chat_id=chat_id, banner_wait=10_000, turn_gap=120_000
    )
    return route(record, seen)


def outcome(*args, **options):
    """The chat that is written to, what the others see, and how long until the next look."""
    now = routed(*args, **options)
    again = now.again_at and now.again_at - MADE
    return now.posting and now.posting.chat_id, now.record.reach, again


def test_the_ways_are_tried_in_order():
    private, both = frozenset({"private"}), frozenset({"private", "group"})
    assert outcome(made(), looking=True) == (None, "called", 10_000)
    assert outcome(made(), 10_000, looking=True) == (OWN, "called", HOUR)
    assert outcome(made(refused=private)) == (GROUP, None, HOUR)
    assert outcome(made(refused=both)) == (None, "unreachable", HOUR)
    assert outcome(made(refused=both), looking=True) == (None, "called", HOUR)
    assert outcome(made(), chat_id=None) == (None, "unreachable", HOUR)


def test_nobody_counts_as_called_until_telegram_has_the_message():
    sent = routed(made()).record
    assert sent.reach is None
    assert outcome(replace(sent, delivered=True)) == (OWN, "called", HOUR)


def test_a_message_stays_when_its_person_opens_the_app_elsewhere():
    assert outcome(routed(made()).record, 1, looking=True)[0] == OWN


def test_a_banner_leaves_the_bot_most_of_a_short_calls_time():
    assert outcome(made(lasts=15_000), looking=True) == (None, "called", 5000)


def test_turns_are_spaced_out_and_nothing_else_is():
    rang_at = routed(made("turn")).record.rang_at - 30_000
    assert outcome(made("turn", rang_at=rang_at)) == (None, None, 90_000)
    assert outcome(made("turn", rang_at=rang_at), 90_000)[0] == OWN
    assert outcome(made("rematch", rang_at=rang_at))[0] == OWN
    assert outcome(replace(made(rang_at=rang_at), call=None)) == (None, None, 90_000)


def test_a_lapsed_call_goes_and_a_dismissed_one_is_not_written_about():
    assert outcome(routed(made()).record, HOUR) == (None, None, None)
    assert outcome(made(dismissed=True)) == (None, "called", HOUR)
