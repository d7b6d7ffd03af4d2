"""The rules in words, made from the same `Rules` value that the engine plays by."""

from kortbord.rulebook.book import book, our_rules

__all__ = ["book", "our_rules"]
