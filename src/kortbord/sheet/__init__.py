"""The score sheet for real cards: its model, its edits, and reading and writing files."""
