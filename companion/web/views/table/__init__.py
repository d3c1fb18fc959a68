"""The table itself: its lobby, seats, options and menu."""
