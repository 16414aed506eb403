"""Errors of the server and of phones. Each is cut down to what names nobody, and then counted."""
