"""Tables in Redis and in a running worker."""
