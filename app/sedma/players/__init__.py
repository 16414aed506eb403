"""Players' results, ratings and standings."""
