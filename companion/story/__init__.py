"""The story of a game, from its log alone. Undone actions and corrections count for nothing."""
