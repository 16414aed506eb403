"""Redis: the connection, key names, the feed of changes, jobs and worker leases."""
