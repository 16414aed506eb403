"""Trains the networks of the hard computer player. See ``python -m training --help``."""
