"""A Telegram group's members, token, settings, standings and past evenings."""
