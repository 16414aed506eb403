"""Evenings: rounds at many tables, with one ranking."""
