"""/evening, the links that lead to an evening, and the buttons under its message."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiogram import Bot
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message
from msgspec.structs import replace

from sedma.bot.client import toast
from sedma.bot.conversation import Conversation, player_of
from sedma.bot.evenings import keyboard, words
from sedma.bot.evenings.messages import EveningMessages
from sedma.bot.messages.buttons import EveningButton, RoundsButton
from sedma.bot.messages.tables.targets import Target
from sedma.bot.messages.texts import Texts
from sedma.bot.outbox import Outbox
from sedma.bot.reading.times import start_in
from sedma.bot.roles import role_in
from sedma.bot.updates.receipts import Receipt
from sedma.evenings.evening import START, Evening, Plan, Venue
from sedma.evenings.rules.decide import DAYS_AHEAD
from sedma.evenings.service import Evenings
from sedma.groups.service import Groups
from sedma.protocol.evenings import MOST_MEMBERS, USUAL_CLOCK, USUAL_DEALS
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.store.keys import key
from sedma.store.lease import Lease
from sedma.store.worker import Worker
from sedma.tables.codes import new_code
from sedma.tables.table import Player

_LONGEST_CLOCK = 120  # A whole round would wait for a longer one.
_TO_CONFIRM = 30 * clock.SECOND


async def organise(
    message: Message,
    command: CommandObject,
    conversation: Conversation,
    bot: Bot,
    evenings: Evenings,
    groups: Groups,
    outbox: Outbox,
    evening_messages: EveningMessages,
    receipt: Receipt,
    worker: Worker,
) -> None:
    player, chat = conversation.player, conversation.chat
    if player is None:
        await conversation.say("anonymous")
        return
    chat_id = await outbox.current_chat(chat.chat_id)
    settings = await groups.settings(str(chat_id))
    try:
        start = start_in(command.args, words.local(clock.now(), settings.time_zone))
    except ValueError:
        await conversation.say("evening-unclear-time")
        return
    starts_at = round(start.timestamp() * clock.SECOND) if start else None
    turn_clock = min(settings.clock or USUAL_CLOCK, _LONGEST_CLOCK)
    deals = settings.rules.deals or USUAL_DEALS
    plan = Plan(deals=deals, clock=turn_clock, rules=settings.rules, starts_at=starts_at)
    venue = None if chat.private else Venue(chat_id, message.chat.title or "", chat.topic)
    # Noted before the evening exists, so that a second attempt makes the same one.
    code = await receipt.note("step:evening", new_code())
    try:
        async with _alone_in(chat_id, worker):
            evening = await _open_here(evenings, player, venue) or await evenings.create(
                player, plan, venue=venue, code=code
            )
        await evening_messages.post(evening.code, Target(chat, conversation.texts.language))
        if evening.code == code:
            return
        buttons = keyboard.invitation(evening.code, conversation.keyboards)
        admin = bool(start) and await _is_admin(bot, evening, player)
        if start and evening.phase == "gathering" and (admin or evening.is_run_by(player.id)):
            moved = replace(evening.plan, starts_at=starts_at)
            await evenings.configure(player.id, evening.code, moved, admin=admin)
            time = words.time_of(start, conversation.texts)
            await conversation.say("evening-moved", buttons, time=time)
        else:
            await conversation.say("evening-already-open", buttons)
    except RefusedError as refusal:
        await conversation.reply(_explain(refusal, conversation.texts))


async def follow(
    message: Message, command: CommandObject, conversation: Conversation, evenings: Evenings
) -> None:
    """Joining is left to the app, which shows what one is joining."""
    keyboards = conversation.keyboards
    try:
        evening = await evenings.load((command.args or "")[len(START) :])
    except RefusedError as refusal:
        await conversation.reply(_explain(refusal, conversation.texts), keyboards.home())
        return
    if evening.phase != "finished":
        await conversation.say("evening-this-way", keyboard.invitation(evening.code, keyboards))
    else:
        await conversation.say("evening-is-over", keyboard.under_message(evening, keyboards))


async def press(
    query: CallbackQuery,
    callback_data: EveningButton | RoundsButton,
    conversation: Conversation,
    bot: Bot,
    evenings: Evenings,
    evening_messages: EveningMessages,
    receipt: Receipt,
) -> None:
    player, texts = conversation.player or player_of(query.from_user), conversation.texts
    button, answer = callback_data, None
    try:
        evening = await evenings.load(button.code)
        code = evening.code
        if query.inline_message_id:
            host = evening.organiser.player if evening.organiser else None
            target = Target(query.inline_message_id, (host or player).language)
            await evening_messages.post(code, target)
        if evening.phase == "finished":
            answer = texts.plain("evening-is-over")
        elif isinstance(button, RoundsButton):
            plan = replace(evening.plan, rounds=button.rounds)
            admin = await _is_admin(bot, evening, player)
            await evenings.configure(player.id, code, plan, admin=admin)
        elif button.action == "join":
            answer = _welcome(await evenings.join(player, code), player, texts)
        elif button.action == "leave":
            await evenings.leave(player.id, code)
            answer = _farewell(evening, player, texts)
        elif button.action == "start":
            await evenings.start(player.id, code, admin=await _is_admin(bot, evening, player))
            answer = texts.plain("toast-evening-started")
        else:
            admin = await _is_admin(bot, evening, player)
            if (admin or evening.is_run_by(player.id)) and await _first_tap(receipt, code, player):
                answer = texts.plain("toast-evening-confirm")
            else:
                await evenings.end(player.id, code, admin=admin)
    except RefusedError as refusal:
        answer = _explain(refusal, texts)
    await toast(query, answer)


@asynccontextmanager
async def _alone_in(chat_id: int, worker: Worker) -> AsyncIterator[None]:
    """Two who send /evening at once must get the same evening."""
    duty = f"evening-{chat_id}"
    lease = Lease(worker.store, key(duty, "lease", duty), worker.timings.lease_seconds)
    while not await lease.take():  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    try:
        yield
    finally:
        await lease.release()


async def _open_here(evenings: Evenings, player: Player, venue: Venue | None) -> Evening | None:
    if venue:
        return next(iter(await evenings.in_group(venue.chat_id)), None)
    own = await evenings.open_evenings(player.id)
    return next((each for each in own if each.founder == player.id and not each.venue), None)


async def _is_admin(bot: Bot, evening: Evening, player: Player) -> bool:
    """Of the evening's own group, wherever the button was. An organiser needs no asking."""
    if evening.venue is None or evening.is_run_by(player.id):
        return False
    return await role_in(bot, evening.venue.chat_id, int(player.id)) == "admin"


async def _first_tap(receipt: Receipt, code: str, player: Player) -> bool:
    """A tap marks its own span of time and the one before, so a second tap soon after finds it."""
    span = clock.now() // _TO_CONFIRM
    firsts = [
        await receipt.is_first_to_ask(f"end {code} {player.id} {n}") for n in (span, span - 1)
    ]
    return all(firsts)


def _welcome(evening: Evening, player: Player, texts: Texts) -> str:
    if evening.phase == "gathering":
        return texts.plain("toast-evening-joined")
    if evening.table_of(evening.member(player.id)):
        return texts.plain("toast-evening-at-table")
    if evening.has_another_round:
        return texts.plain("toast-evening-next-round")
    return texts.plain("evening-no-more-rounds")


def _farewell(before: Evening, player: Player, texts: Texts) -> str:
    member = before.member(player.id)
    if member not in before.staying:
        return texts.plain("toast-evening-not-in")
    if before.table_of(member):
        return texts.plain("toast-evening-stood-in")
    return texts.plain("toast-evening-left")


def _explain(refusal: RefusedError, texts: Texts) -> str:
    """It suits a message and a toast alike. A refusal that is not the user's to mend goes on."""
    match refusal.reason:
        case "no_such_evening":
            return texts.plain("evening-unknown")
        case "evening_full":
            return texts.plain("evening-full", most=MOST_MEMBERS)
        case "evening_over":
            return texts.plain("evening-no-more-rounds")
        case "too_many_evenings":
            return texts.plain("evening-too-many")
        case "rate_limited":
            return texts.plain("opened-too-many")
        case "too_few_people":
            return texts.plain("toast-evening-too-few")
        case "not_host":
            return texts.plain("toast-evening-not-organiser")
        case "not_allowed":
            return texts.plain("toast-evening-begun")
        case "bad_time":
            return texts.plain("evening-bad-time", days=DAYS_AHEAD)
    raise refusal
