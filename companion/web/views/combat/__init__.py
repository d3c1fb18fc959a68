"""Meeting a monster, and fighting it."""
