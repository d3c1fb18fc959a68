"""The monsters on the board, and their cards."""
