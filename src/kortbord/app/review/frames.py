"""A finished round as pictures to step through, with every hand open."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Answer(BaseModel):
    """What the review sends. A field with a default is sent too, and is described so."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class Shown(Answer):
    seat: int
    card: str


class Frame(Answer):
    kind: Literal["deal", "pass", "trick", "draw", "end"]
    hands: Sequence[Sequence[str]] = Field(
        description="By seat, before the frame's moves. At the end, the cards that count."
    )
    moved: Sequence[Shown] = Field(
        default=[], description="The cards passed, played, drawn or paired."
    )
    taker: int | None = Field(default=None, description="Who took the trick, drew, or made a slam.")
    gain: int = Field(default=0, description="The trick's points.")
    scores: Sequence[int] = Field(description="By seat, points so far; pairs in Svarteper.")
    moves_before: Sequence[int] = Field(
        default=[], description="By seat, how many moves came before its choice in this frame."
    )


class Replay(Answer):
    frames: list[Frame]
    dealer: int
    pass_offset: int = Field(default=0, description="How many seats to the left the pass went.")
    svartepers: Sequence[str] = []
    pictures: bool = Field(
        default=False, description="Whether the X cards are drawn as the black cat."
    )
