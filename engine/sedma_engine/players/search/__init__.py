"""Guessing the unseen cards and playing the deal out in them, for ``hard`` and the coach."""
