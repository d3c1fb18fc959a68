"""A munchkin's numbers, character and death."""
