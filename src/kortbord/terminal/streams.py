"""Standard streams that take any text, also in a Windows code page."""

from __future__ import annotations

import codecs
import io
import sys
import unicodedata

_HANDLER = "kortbord.lookalike"
_LOOKALIKES = str.maketrans(
    {"ø": "o", "Ø": "O", "æ": "ae", "Æ": "Ae", "±": "+/-"}
    | dict.fromkeys("“”«»", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("–−", "-")
)


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = unicodedata.normalize("NFKD", error.object[error.start : error.end])
    plain = "".join(c for c in missing.translate(_LOOKALIKES) if not unicodedata.combining(c))
    return plain.encode("ascii", "replace").decode(), error.end


def allow_any_text() -> None:
    """Write the nearest letter for one that the encoding lacks, and read bad bytes as U+FFFD."""
    codecs.register_error(_HANDLER, _lookalike)
    for stream, errors in ((sys.stdout, _HANDLER), (sys.stderr, _HANDLER), (sys.stdin, "replace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
