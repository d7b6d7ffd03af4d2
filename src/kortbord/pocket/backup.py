"""Everything on the device as one file, and bringing such a file back.

The file has the store's rows as they are (`app/store/memory.py` lists them), and what the pages
keep for themselves: settings, and the tokens of this device's seats.
"""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import BaseModel, Field, JsonValue, ValidationError, field_validator
from pydantic_core import to_json

from kortbord import i18n
from kortbord.app.call import JSON, Reply
from kortbord.app.errors import RefusalError, too_large
from kortbord.app.store.memory import Backend
from kortbord.family.scorecards import Scorecard
from kortbord.pocket.restoring import Restoring

MAX_BYTES = 100_000_000
FORMAT = "kortbord-backup"

# Answers to commands matter only for the seconds in which one may be sent again, and the rows
# under device/ are copies of what the file has in `device`.
_LEFT_OUT = ("command/", "device/")
_LISTS = {"tables": "id", "sheets": "id", "families": "key", "scorecards": "id"}


class Device(BaseModel):
    device: Annotated[dict[str, JsonValue], Field(max_length=10_000)]

    @field_validator("device")
    @classmethod
    def _has_sound_lists(cls, device: dict[str, JsonValue]) -> dict[str, JsonValue]:
        for name, field in _LISTS.items():
            items = device.get(name, [])
            if not isinstance(items, list) or not all(
                isinstance(item, dict) and isinstance(item.get(field), str) for item in items
            ):
                raise ValueError(f"{name} must be a list in which each has its {field}")
        return device


class Backup(Device):
    format: Literal["kortbord-backup"]
    version: Literal[1]
    rows: dict[str, str]


def written(rows: Mapping[str, str], sent: bytes) -> Reply:
    """The file, from every row and the page's `{device}`."""
    device = Device.model_validate_json(sent).device
    kept = {key: row for key, row in rows.items() if not key.startswith(_LEFT_OUT)}
    content = to_json({"format": FORMAT, "version": 1, "device": device, "rows": kept})
    if len(content) > MAX_BYTES:
        # Better no file than one that cannot be brought back.
        raise too_large(MAX_BYTES)
    return Reply(content, JSON)


async def restore(backend: Backend, file: bytes, language: str) -> Reply:
    """Store what the device lacks, in one write. Gives the page its part, and a message."""
    backup = _read(file)
    restoring = Restoring(await backend.read(""), backup.rows)
    await backend.write(restoring.rows.changes)
    # A sheet's unsent edits and steps to undo belong to the version that they were made on.
    ours = tuple(f"sheet.{sheet_id}." for sheet_id in restoring.sheets_kept)
    device = {name: value for name, value in backup.device.items() if not name.startswith(ours)}
    if isinstance(cards := device.get("scorecards"), list):
        device["scorecards"] = sound = _sound(cards)
        restoring.damaged += len(cards) - len(sound)
    said = [i18n.text(language, "pocket.restored" if restoring.rows.changes else "pocket.no_news")]
    for key, count in (("differing", restoring.differing), ("damaged", restoring.damaged)):
        if count:
            said.append(i18n.text(language, f"pocket.restored.{key}", count=count))
    return Reply(to_json({"device": device, "message": " ".join(said)}), JSON)


def _sound(cards: list[JsonValue]) -> list[JsonValue]:
    sound: list[JsonValue] = []
    for card in cards:
        with suppress(ValidationError):
            sound.append(Scorecard.model_validate(card).model_dump(mode="json"))
    return sound


def _read(file: bytes) -> Backup:
    if len(file) > MAX_BYTES:
        raise too_large(MAX_BYTES)
    try:
        return Backup.model_validate_json(file.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        faults = {fault["loc"]: fault["input"] for fault in error.errors()}
    version = faults.get(("version",))
    if FORMAT.encode() not in file:
        reason = "not_a_backup"
    elif isinstance(version, int) and version > 1:
        reason = "newer_backup"
    else:
        reason = "bad_backup"
    raise RefusalError(f"pocket.{reason}", status=422)
