"""Games that nobody has to set up: a bot, and the practice table."""
