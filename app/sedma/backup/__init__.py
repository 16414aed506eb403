"""Copies of all that Sedma stores, which open on any kind or version of Redis."""
