"""The one way out for the bot's messages: a queue in Redis that all workers share."""

from sedma.bot.outbox.message import ChatAddress, Reports
from sedma.bot.outbox.service import Outbox

__all__ = ["ChatAddress", "Outbox", "Reports"]
