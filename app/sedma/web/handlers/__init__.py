"""What answers each request, a file for each feature."""
