"""A Telegram group's members and standings."""
