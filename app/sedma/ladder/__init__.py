"""The ladder: a player's step against the computer, which each match moves up or down."""
