"""How a command changes a table. All of it is pure."""
