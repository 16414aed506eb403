"""Replays of finished matches, their reviews, and hints."""
