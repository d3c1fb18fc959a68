"""The rules' codes and events, put into the reader's language."""
