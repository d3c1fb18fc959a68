"""Live tables: decide, commit, notify."""
