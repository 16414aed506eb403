"""The HTTP side: the Mini App, its socket and the health check."""
