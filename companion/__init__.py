"""Quest Companion. Every Python module is internal; docs/formats.md lists what is not."""

__version__ = "1.1.0"
