"""Reported names, and what an owner does about them."""
