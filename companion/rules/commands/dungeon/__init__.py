"""The map, and munchkins moving on it."""
