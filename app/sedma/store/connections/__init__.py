"""How a worker reaches Redis, whether it is one server, a cluster or watched by Sentinel."""
