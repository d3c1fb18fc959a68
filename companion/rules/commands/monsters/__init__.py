"""Monsters on the board, and their bases."""
