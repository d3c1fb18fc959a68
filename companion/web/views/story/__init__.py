"""The story of a game, and the history of them all."""
