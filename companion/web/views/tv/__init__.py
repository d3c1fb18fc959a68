"""The table screen, which is only looked at."""
