"""What the bot says, and how its messages stay true."""
