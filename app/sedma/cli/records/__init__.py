"""The commands that read the record of a match."""
