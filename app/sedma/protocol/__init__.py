"""Every request and message of the socket."""
