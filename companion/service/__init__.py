"""Tables in memory: they decide each command, store it, and wake the browsers' streams."""
