"""Quest Companion. Every Python module is internal; docs/stable-surface.md lists what is not."""

__version__ = "1.0.0"
