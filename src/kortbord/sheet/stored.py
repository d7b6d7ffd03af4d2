"""A shared sheet as the versioned JSON that the database keeps."""

from __future__ import annotations

import json
from typing import Any

from kortbord.games import make_rules, options_of
from kortbord.sheet.errors import SheetError
from kortbord.sheet.rounds import Taken
from kortbord.sheet.shared import Entry, SharedSheet

_VERSION = 1


def dumps(shared: SharedSheet) -> str:
    stored = {
        "version": _VERSION,
        "game": shared.rules.game,
        "rules": options_of(shared.rules),
        "names": shared.names,
        "first_dealer": shared.first_dealer,
        "entries": [_stored_entry(entry) for entry in shared.entries],
        "edits": shared.edits,
        "next_sheet": shared.next_sheet,
    }
    return json.dumps(stored, separators=(",", ":"))


def loads(text: str) -> SharedSheet:
    stored = json.loads(text)
    if stored["version"] != _VERSION:
        raise SheetError("newer_file", value=stored["version"])
    return SharedSheet(
        make_rules(stored["game"], stored["rules"]),
        tuple(stored["names"]),
        stored["first_dealer"],
        tuple(map(_entry, stored["entries"])),
        tuple((edit, row) for edit, row in stored["edits"]),
        stored["next_sheet"],
    )


def _stored_entry(entry: Entry) -> dict[str, Any]:
    cards = entry.taken
    taken = cards and {
        "queen": cards.queen,
        "ace": cards.ace,
        "hearts": cards.hearts,
        "jack": cards.jack,
    }
    return {"id": entry.id, "points": entry.points, "taken": taken, "removed": entry.removed}


def _entry(stored: dict[str, Any]) -> Entry:
    cards = stored["taken"]
    taken = cards and Taken(cards["queen"], cards["ace"], tuple(cards["hearts"]), cards["jack"])
    return Entry(stored["id"], tuple(stored["points"]), taken, stored["removed"])
