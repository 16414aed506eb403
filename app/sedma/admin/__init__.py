"""What the owners see and do. Nothing here checks who asks: the socket and the bot do."""
