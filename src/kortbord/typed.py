"""The earlier home of `names` and `safe_text`."""

from kortbord.names import likeness, tidy_name
from kortbord.safe_text import JOINERS, printable, quoted, tidy

__all__ = ["JOINERS", "likeness", "printable", "quoted", "tidy", "tidy_name"]
