"""Your box: the card for a monster and for a tile, and the pages that list them."""
