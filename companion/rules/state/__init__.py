"""What a game is at one moment, as frozen values."""
