"""What the bot tells the owners unasked: Redis is in trouble, or errors jump."""
