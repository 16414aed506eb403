"""The pure heart of an evening: a command gives the next evening, an equal one, or a refusal."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from sedma.evenings.evening import Evening, Member, Plan, Venue
from sedma.evenings.rules import commands, rounds
from sedma.protocol.evenings import MOST_DEALS, MOST_MEMBERS, MOST_ROUNDS
from sedma.protocol.refusal import RefusedError
from sedma.runtime.clock import DAY
from sedma.tables.rules.timing import Moment
from sedma.tables.table import Player

DAYS_AHEAD = 7  # the latest start, from the day on which it was made
MOST_LISTED = 2 * MOST_MEMBERS  # with those who have played and left


def found(code: str, player: Player, plan: Plan, venue: Venue | None, moment: Moment) -> Evening:
    now = moment.now
    evening = Evening(code, Plan(), player.id, (Member(player, 1),), now, now, now, venue, joined=1)
    return rounds.advance(_planned(evening, plan, moment), moment)


def decide(evening: Evening, command: commands.Command, moment: Moment) -> Evening:
    changed = rounds.advance(_DECISIONS[type(command)](evening, command, moment), moment)
    return evening if changed == evening else replace(changed, changed_at=moment.now)


def _join(evening: Evening, command: commands.Join, _: Moment) -> Evening:
    player, member = command.player, evening.member(command.player.id)
    if member and evening.phase == "finished":
        return evening
    if member is None and not evening.has_another_round:
        raise RefusedError("evening_over", "no further round of this evening will begin")
    crowded = member is None and len(evening.members) >= MOST_LISTED
    if crowded or (member not in evening.staying and len(evening.staying) >= MOST_MEMBERS):
        raise RefusedError("evening_full", f"an evening holds {MOST_MEMBERS} people")
    if member is None:
        number = evening.joined + 1
        return replace(evening, members=(*evening.members, Member(player, number)), joined=number)
    # A button in the bot cannot say whether the player's app adds salts.
    salts = player.salts or bool(member.player and member.player.salts)
    return evening.with_member(Member(replace(player, salts=salts), member.number))


def _rename(evening: Evening, command: commands.Rename, _: Moment) -> Evening:
    member = evening.member(command.player.id)
    if member and member.player and command.by_owner:
        return evening.with_member(replace(member, player=member.player.renamed(command.player)))
    if member is None or evening.phase == "finished":
        return evening
    return evening.with_member(replace(member, player=command.player))


def _pause(evening: Evening, command: commands.Pause, _: Moment) -> Evening:
    _refuse_if_over(evening)
    member = evening.member(command.player_id)
    if member is None or member.state == "left":
        raise RefusedError("not_allowed", "you are not in this evening")
    return evening.with_member(replace(member, state="paused"))


def _leave(evening: Evening, command: commands.Leave, _: Moment) -> Evening:
    member = evening.member(command.player_id)
    if member is None or evening.phase == "finished":
        return evening
    return _gone(evening, member)


def _forget(evening: Evening, command: commands.Forget, _: Moment) -> Evening:
    """Their rounds stay as they count for the others, with no trace of who played them."""
    if evening.founder == command.player_id:
        evening = replace(evening, founder=None)
    member = evening.member(command.player_id)
    return _gone(evening, replace(member, player=None)) if member else evening


def _gone(evening: Evening, member: Member) -> Evening:
    if evening.has_seated(member):
        return evening.with_member(replace(member, state="left"))
    return replace(evening, members=tuple(m for m in evening.members if m.number != member.number))


def _configure(evening: Evening, command: commands.Configure, moment: Moment) -> Evening:
    _check_gathering(evening, command)
    return evening if command.plan == evening.plan else _planned(evening, command.plan, moment)


def _planned(evening: Evening, plan: Plan, moment: Moment) -> Evening:
    if not (1 <= plan.rounds <= MOST_ROUNDS and 1 <= plan.deals <= MOST_DEALS):
        limits = f"1 to {MOST_ROUNDS} rounds of 1 to {MOST_DEALS} deals"
        raise RefusedError("bad_message", f"an evening has {limits}")
    if plan.starts_at is not None and plan.starts_at != evening.plan.starts_at:
        if plan.starts_at <= moment.now:
            raise RefusedError("bad_time", "that time has passed")
        if plan.starts_at > evening.made_at + DAYS_AHEAD * DAY:
            raise RefusedError("bad_time", f"an evening starts within {DAYS_AHEAD} days")
    if plan.starts_at != evening.plan.starts_at:
        evening = replace(evening, planned_at=moment.now)
    return replace(evening, plan=plan)


def _start(evening: Evening, command: commands.Start, moment: Moment) -> Evening:
    _check_gathering(evening, command)
    if len(evening.ready) < 2:
        raise RefusedError("too_few_people", "an evening needs two people")
    plan = evening.plan
    plan = replace(plan, rounds=command.rounds or plan.rounds, deals=command.deals or plan.deals)
    return rounds.begin_round(_planned(evening, plan, moment), moment)


def _end(evening: Evening, command: commands.End, _: Moment) -> Evening:
    _check_organiser(evening, command)
    return replace(evening, ending="ended") if evening.has_another_round else evening


def _opened(evening: Evening, command: commands.Opened, _: Moment) -> Evening:
    return replace(evening, opening=False) if command.round == evening.round else evening


def _count(evening: Evening, command: commands.Count, _: Moment) -> Evening:
    """A table counts once: a second word of its end finds its outcome there."""
    table = next((each for each in evening.tables if each.code == command.table), None)
    if table is None or table.outcome:
        return evening
    for seat in command.gone:
        if (member := evening.numbered(table.members[seat])).state == "in":
            evening = evening.with_member(replace(member, state="absent"))
    counted = replace(table, outcome=command.outcome)
    tables = tuple(counted if each is table else each for each in evening.tables)
    return replace(evening, rounds=(*evening.rounds[:-1], tables))


def _move(evening: Evening, command: commands.Move, _: Moment) -> Evening:
    venue = evening.venue
    return replace(evening, venue=venue and replace(venue, chat_id=command.chat_id))


def _tick(evening: Evening, _: commands.Tick, moment: Moment) -> Evening:
    """A change even if it comes early, since only a commit stores the deadline's job again."""
    return evening if evening.due is None else replace(evening, changed_at=moment.now)


def _check_gathering(evening: Evening, command: commands.Configure | commands.Start) -> None:
    _check_organiser(evening, command)
    _refuse_if_over(evening)
    if evening.phase != "gathering":
        raise RefusedError("not_allowed", "this evening has begun")


def _check_organiser(
    evening: Evening, command: commands.Configure | commands.Start | commands.End
) -> None:
    if not (command.admin or evening.is_run_by(command.player_id)):
        raise RefusedError("not_host", "only the organiser may do that")


def _refuse_if_over(evening: Evening) -> None:
    if evening.phase == "finished":
        raise RefusedError("evening_over", "this evening has ended")


_DECISIONS: dict[type, Callable[[Evening, Any, Moment], Evening]] = {
    commands.Join: _join,
    commands.Rename: _rename,
    commands.Pause: _pause,
    commands.Leave: _leave,
    commands.Forget: _forget,
    commands.Configure: _configure,
    commands.Start: _start,
    commands.End: _end,
    commands.Opened: _opened,
    commands.Count: _count,
    commands.Move: _move,
    commands.Tick: _tick,
}
