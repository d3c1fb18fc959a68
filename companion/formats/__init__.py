"""The files that people keep: exports, positions and the box."""
