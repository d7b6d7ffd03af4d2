"""Text that a person has typed, made fit for pages, terminals and files."""

from __future__ import annotations

import re
import unicodedata

JOINERS = "\u200c\u200d"
"""Invisible, but emoji and several scripts are spelled with them."""
_QUOTED = 40
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U00016fe4\U0001d159]")
"""Letters and signs that are drawn as empty space, such as the Hangul fillers."""
_UNSEEN = re.compile(
    "[\u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2065\ufe00-\ufe0f\ufff0-\ufff8"
    "\U000e0000-\U000e0fff]"
)
"""What else Unicode draws as nothing and `tidy` keeps, since it may shape its neighbours."""


def tidy(text: str) -> str:
    """Text on one line, with plain spaces and nothing that steers a terminal or hides."""
    kept = (
        char
        for char in unicodedata.normalize("NFC", text)
        if char.isspace()
        or char in JOINERS
        or (unicodedata.category(char) not in ("Cc", "Cf", "Cs") and char not in "\ufffe\uffff")
    )
    return " ".join("".join(kept).split())


def tidy_name(text: str) -> str:
    """A tidy name, which is empty if it has nothing to see but loose accents."""
    name = tidy(_BLANKS.sub(" ", text))
    is_seen = any(unicodedata.category(char)[0] not in "MZ" for char in _UNSEEN.sub("", name))
    return name if is_seen else ""


def likeness(name: str) -> str:
    """The same for two names that differ only in case, or in what cannot be seen."""
    return tidy_name(_UNSEEN.sub("", name)).casefold()


def printable(text: str) -> str:
    """Text as it is, but with a question mark for each character that a terminal would obey."""
    return "".join(c if c.isprintable() or c in JOINERS or c == "\xa0" else "?" for c in text)


def quoted(value: object) -> str:
    """A bad value, short and harmless enough for a message about it."""
    return printable(str(value)[:_QUOTED])
