"""A game as the list of what happened, and undo."""
