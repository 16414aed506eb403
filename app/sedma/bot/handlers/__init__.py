"""Thin handlers, one module for each subject.

A handler may ask by name for `conversation`, `receipt`, and whatever `TelegramBot` gives the
dispatcher. It runs again if it fails part-way, so each step must be harmless when repeated.
"""

from aiogram import Dispatcher

from sedma.bot.conversation import provide_conversation
from sedma.bot.handlers import (
    basics,
    chats,
    daily,
    forget,
    inline,
    invitations,
    quick,
    seats,
    stats,
)
from sedma.bot.updates.limits import Limits


def register(dispatcher: Dispatcher, limits: Limits) -> None:
    dispatcher.message.outer_middleware(chats.reopen_on_contact)
    for requests in (dispatcher.message, dispatcher.callback_query):
        requests.middleware(provide_conversation)
        requests.middleware(limits.hold_back_floods)
    # The basics go last: they answer whatever is left.
    subjects = (chats, daily, invitations, seats, inline, quick, stats, forget, basics)
    dispatcher.include_routers(*(subject.router() for subject in subjects))
