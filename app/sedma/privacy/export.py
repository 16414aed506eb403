"""All that is stored about one player, as a JSON file.

It is put together from what the services would show that player, and never from stored values. So
it holds no one else's id, no card of a match in play, and nothing of who blocked or reported them.
"""

from datetime import UTC, datetime
from typing import Any

import msgspec

from sedma.evenings.evening import Evening
from sedma.evenings.views import standings
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.services import Services
from sedma.tables.table import Player, Table

FORMAT = "sedma-data/1"

Part = dict[str, Any]


async def export(services: Services, player: Player) -> bytes:
    """With no white space, since it waits in Redis."""
    data: Part = {"format": FORMAT, "made_at": clock.now()}
    for part in (_account, _results, _games, _daily, _groups, _reach, _moderation):
        data |= await part(services, player)
    return msgspec.json.encode(_with_dates(msgspec.to_builtins(data)))


async def read_export(services: Services, token: str) -> bytes | None:
    """Laid out for a person to read."""
    stored = await services.players.exports.read(token)
    return msgspec.json.format(stored, indent=1) if stored else None


async def _account(services: Services, player: Player) -> Part:
    listing = await services.players.listing(player.id)
    settings = await services.calls.settings(player.id)
    return {
        "account": {
            "id": player.id,
            "name": player.name,
            "last_initial": player.initial,
            "username": await services.challenges.contacts.username(player.id),
            "language": player.language,
            "last_visit": await services.admin.counts.last_visit(player.id),
        },
        "settings": {
            "on_public_boards": listing.listed,
            "told_of_public_boards": listing.told,
            "bot_language": settings.language,
            "muted_calls": sorted(settings.muted),
        },
    }


async def _results(services: Services, player: Player) -> Part:
    profile = await services.players.profile(player)
    people = await services.players.people(player.id)
    ladder = await services.ladder.standing(player.id)
    return {
        "profile": _fields(profile, "rating", "rank", "played", "won", "ratings"),
        "ladder": _fields(ladder, "step", "best"),
        "people": people.people,
        "blocked": people.blocked,
        "shared_replays": await services.coach.links.shared_by(player.id),
        "history": [
            msgspec.structs.asdict(match) | {"record": await _record(services, player, match.table)}
            for match in profile.history
        ],
    }


async def _games(services: Services, player: Player) -> Part:
    tables = sorted(await services.tables.all_of(player.id), key=lambda table: -table.changed_at)
    evenings = sorted(await services.evenings.all_of(player.id), key=lambda each: -each.made_at)
    return {
        "tables": [await _table(services, player, t) for t in tables if _names(t, player.id)],
        "invitations": await services.tables.invitations_of(player.id),
        "evenings": [
            _evening(each, player.id)
            for each in evenings
            if each.member(player.id) or each.founder == player.id
        ],
    }


async def _daily(services: Services, player: Player) -> Part:
    today = await services.daily.progress(player.id)
    days = [_fields(day, "day", "deals", "score") for day in (today, today.yesterday) if day]
    return {"daily": {"streak": today.streak, "days": days}}


async def _groups(services: Services, player: Player) -> Part:
    """A title is given only where the app shows it to the player too."""
    titles = {group.chat: group.title for group in await services.groups.joined_by(player.id)}
    chats = titles.keys() | await services.challenges.contacts.groups(player.id)
    alias = await services.players.aliases.of(player.id)
    groups = [
        {
            "chat": chat,
            "title": titles.get(chat),
            "results": await services.groups.results_of(chat, alias) if alias else None,
        }
        for chat in sorted(chats)
    ]
    return {"groups": groups}


async def _reach(services: Services, player: Player) -> Part:
    crowd = await services.queue.crowd.seen_by(player.id)
    return {
        "calls": [
            _fields(call, "kind", "opens", "names")
            for call in await services.calls.banners(player.id)
        ],
        "quick_match": {
            "last_wish": await services.queue.last_wish(player.id),
            "status": await services.queue.status(player.id),
            "findable_at_table": crowd.findable_at,
            "alert": crowd.alert,
            "barred_for": crowd.barred_for,
        },
    }


async def _moderation(services: Services, player: Player) -> Part:
    return {"moderation": await services.admin.moderation.about(player.id)}


async def _table(services: Services, player: Player, table: Table) -> Part:
    """Of a table at which the player has no seat, it says only that their name is there."""
    about = _fields(table, "code", "kind", "changed_at") | {"seat": table.seat_of(player.id)}
    if about["seat"] is None:
        return about
    about |= _fields(table, "phase", "rated", "names", "score", "ending")
    # The history has the record of a match that counts.
    if table.ending and not table.counts:
        about["record"] = await _record(services, player, table.code)
    return about


async def _record(services: Services, player: Player, code: str) -> Part | None:
    """None wherever the player could not download it by itself, as for today's daily deals."""
    try:
        replay = await services.coach.replay(player.id, code)
    except RefusedError as refusal:
        if refusal.reason not in ("no_such_table", "unavailable"):
            raise
        return None
    return replay.game.record().to_json() if replay.shareable else None


def _names(table: Table, player_id: str) -> bool:
    absent = any(each.player.id == player_id for each in table.not_coming)
    return absent or table.seat_of(player_id) is not None or bool(table.kept_for(player_id))


def _evening(evening: Evening, player_id: str) -> Part:
    own = [row for row in standings(evening, player_id) if row.you]
    return _fields(evening, "code", "phase", "made_at") | {
        "group": evening.venue.title if evening.venue else None,
        "founded": evening.founder == player_id,
        "standing": _fields(own[0], "state", "rank", "score", "rounds") if own else None,
    }


def _fields(source: object, *names: str) -> Part:
    return {name: getattr(source, name) for name in names}


def _with_dates(value: Any, name: str = "") -> Any:
    """Each moment as a date and a time, which a person can read."""
    if isinstance(value, dict):
        return {field: _with_dates(each, field) for field, each in value.items()}
    if isinstance(value, list | tuple):
        return [_with_dates(each) for each in value]
    if isinstance(value, int) and (name in ("at", "last_played") or name.endswith("_at")):
        return datetime.fromtimestamp(value // clock.SECOND, UTC)
    return value
