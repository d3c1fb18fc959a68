"""A munchkin's numbers, and the sheets that change them."""
