"""The lesson for beginners. It stores nothing."""
