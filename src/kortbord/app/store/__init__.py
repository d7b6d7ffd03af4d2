"""The port to what is kept, and a store that needs no database."""
