"""What is wrong with Redis, for the log, `sedma doctor` and the owner's alerts alike."""
