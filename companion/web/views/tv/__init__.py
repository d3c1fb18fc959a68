"""The table screen: a display for a TV, with no controls."""
