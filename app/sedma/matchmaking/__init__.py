"""Quick match: one queue for the bot and the app."""
