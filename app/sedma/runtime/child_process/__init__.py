"""Processes that compute for a worker, within a budget of processor time."""
