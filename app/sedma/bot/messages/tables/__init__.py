"""The messages that show a table."""
