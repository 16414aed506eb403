"""How an evening changes. All of it is pure."""
