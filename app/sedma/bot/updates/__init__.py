"""How Telegram's updates reach the handlers, each once."""
