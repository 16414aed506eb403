"""An evening in Telegram: its one message, its buttons and its podium."""
