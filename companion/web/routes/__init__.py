"""The URLs, one blueprint to a module."""
