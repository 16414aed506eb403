"""Which handler takes which update. The handlers are thin, one module for each subject.

A handler may ask by name for `conversation`, `command`, `receipt`, and whatever `TelegramBot` gives
the dispatcher. It runs again if it fails part-way, so each step must be harmless when repeated.
"""

from aiogram import Dispatcher, F
from aiogram.filters import or_f

from sedma.bot.conversation import provide_conversation
from sedma.bot.evenings import handlers as evenings
from sedma.bot.handlers import (
    admin,
    basics,
    calls,
    chats,
    daily,
    forget,
    groups,
    privacy,
    quick,
    stats,
    unclear,
)
from sedma.bot.handlers.basics import saying
from sedma.bot.handlers.tables import challenges, inline, invitations, partners, seats
from sedma.bot.messages import buttons
from sedma.bot.reading.commands import SIZED
from sedma.bot.reading.sizes import is_unclear
from sedma.bot.updates import messages
from sedma.bot.updates.limits import Limits
from sedma.daily.service import START
from sedma.evenings.evening import START as EVENING
from sedma.groups.service import PAGE
from sedma.privacy.policy import START as PRIVACY

_command = messages.IsCommand
_DAILY_LINK = F.args.regexp(rf"{START}(-[A-Za-z0-9_-]{{1,58}})?\Z")
_GROUP_LINK = F.args.regexp(rf"{PAGE}[A-Za-z0-9_-]{{1,58}}\Z")
_SETTINGS_LINK = F.args == calls.SETTINGS_LINK
_EVENING_LINK = F.args.lower().startswith(EVENING)
_REPLAY_LINK = F.args.regexp(r"replay-[A-Za-z0-9_-]{1,57}\Z")


def register(dispatcher: Dispatcher, limits: Limits) -> None:
    """The first handler that fits an update takes it."""
    dispatcher.message.outer_middleware(chats.reopen_on_contact)
    dispatcher.message.outer_middleware(messages.provide_command)
    dispatcher.edited_message.register(messages.read_again)
    for requests in (dispatcher.message, dispatcher.callback_query):
        requests.middleware(provide_conversation)
        requests.middleware(limits.hold_back_floods)
        requests.middleware(challenges.note_sender)
    dispatcher.message.middleware(messages.skip_idle_edits)

    on_message = dispatcher.message.register
    on_message(chats.migration, F.migrate_to_chat_id | F.migrate_from_chat_id)
    on_message(daily.show, or_f(_command("daily"), _command("start", magic=_DAILY_LINK)))
    on_message(saying("too-many-tables"), _command("start", magic=F.args == inline.NO_ROOM))
    on_message(saying("too-many-offers"), _command("start", magic=F.args == inline.NO_OFFERS))
    settings = or_f(_command("settings"), _command("start", magic=_SETTINGS_LINK))
    on_message(calls.show_settings, settings, F.chat.type == "private")
    on_message(groups.settings, settings)
    on_message(privacy.show, or_f(_command("privacy"), _command("start", magic=F.args == PRIVACY)))
    on_message(groups.lead_to_page, _command("start", magic=_GROUP_LINK))
    on_message(evenings.follow, _command("start", magic=_EVENING_LINK))
    on_message(evenings.organise, _command("evening"))
    on_message(invitations.replay, _command("start", magic=_REPLAY_LINK))
    on_message(invitations.follow, _command("start", magic=F.args))
    on_message(basics.greet, _command("start"))
    on_message(unclear.size, _command(*SIZED, magic=F.func(lambda typed: is_unclear(typed.args))))
    on_message(challenges.challenge, _command("play"), challenges.names_someone)
    on_message(invitations.invite, _command("play"))
    on_message(quick.search, _command("quick"))
    on_message(stats.show, _command("stats"))
    on_message(forget.ask, _command("forget"))
    on_message(saying("help"), _command("help"))
    on_message(basics.rules, _command("rules"))
    on_message(admin.lead_to_page, _command("admin"), admin.is_from_an_owner)
    on_message(unclear.explain, unclear.is_for_the_bot)

    on_button = dispatcher.callback_query.register
    for button in (buttons.SeatButton, buttons.SizeButton, buttons.FillButton):
        on_button(seats.press, button.filter())
    on_button(partners.press, buttons.PartnersButton.filter())
    on_button(quick.search_again, or_f(buttons.SearchButton.filter(), buttons.QueueButton.filter()))
    for control in (buttons.EveningButton, buttons.RoundsButton):
        on_button(evenings.press, control.filter())
    on_button(quick.cancel, buttons.UnqueueButton.filter())
    on_button(quick.set_alert, buttons.AlertButton.filter())
    on_button(calls.block, buttons.BlockButton.filter())
    on_button(calls.decline, buttons.DeclineCallButton.filter())
    for setting in (buttons.CallsButton, buttons.LanguageButton):
        on_button(calls.change_settings, setting.filter())
    on_button(groups.press, buttons.GroupSettingsButton.filter())
    on_button(privacy.choose, buttons.ListingButton.filter())
    on_button(forget.confirm, buttons.ForgetButton.filter())
    on_button(basics.unknown_button)

    dispatcher.inline_query.register(inline.offer)
    dispatcher.chosen_inline_result.register(inline.chosen)
    dispatcher.my_chat_member.register(chats.membership)
