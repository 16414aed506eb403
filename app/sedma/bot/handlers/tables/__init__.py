"""Opening a table from a chat, and the buttons under its message."""
