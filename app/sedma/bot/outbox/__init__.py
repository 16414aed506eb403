"""The one way out for the bot's messages: a queue in Redis that all workers share."""

from sedma.bot.outbox.message import Outgoing
from sedma.bot.outbox.service import Outbox

__all__ = ["Outbox", "Outgoing"]
