"""The files that people hand in and take away. docs/formats.md describes them."""
