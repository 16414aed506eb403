"""A Telegram group's members, token and standings."""
