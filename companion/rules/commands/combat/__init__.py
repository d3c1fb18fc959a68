"""Fights, their results, Running Away and traps."""
