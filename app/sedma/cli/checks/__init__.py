"""The checks behind `sedma doctor`. None changes a setting or a game."""
