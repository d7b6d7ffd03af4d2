"""A package, so that one browser can last for all of these tests and no longer."""
