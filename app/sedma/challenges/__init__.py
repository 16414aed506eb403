"""Challenging and blocking the people whom a player knows."""
