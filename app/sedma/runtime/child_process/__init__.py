"""Processes that compute for a worker, on processor time that nothing else wants."""
