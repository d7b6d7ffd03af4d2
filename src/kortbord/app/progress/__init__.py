"""Getting better: a player's own figures, and the deal of the day."""
