"""A turn: its stage, its notes, and the buttons of each step."""
