"""How monsters move. `walk` holds the rules; the pad and the map each answer its questions."""
