"""Thin handlers, one module for each subject.

A handler may ask for `conversation`, `receipt`, `tables`, `links` and `outbox` by name. It runs
again if it fails part-way, so a step that must not repeat goes through `receipt.once`.
"""

from aiogram import Dispatcher

from sedma.bot.conversation import provide_conversation
from sedma.bot.handlers import basics, invitations
from sedma.bot.outbox import Outbox
from sedma.tables.service import Tables


def build_dispatcher(tables: Tables, outbox: Outbox) -> Dispatcher:
    dispatcher = Dispatcher(disable_fsm=True, tables=tables, outbox=outbox)
    dispatcher.message.middleware(provide_conversation)
    # The basics go last: they answer whatever is left in a private chat.
    dispatcher.include_routers(invitations.router(), basics.router())
    return dispatcher
