"""What a player is told of their data: the policy, and a file with all of it."""
