"""What is kept on disk: one SQLite file, and the stored form of events."""
