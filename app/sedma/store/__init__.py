"""Redis: connections, key names, pub/sub, jobs, and the lease, limiter and ranking."""
