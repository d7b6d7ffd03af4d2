"""The moves of Svarteper, and their text form."""

from __future__ import annotations

import re
from dataclasses import dataclass
from operator import index
from random import Random


@dataclass(frozen=True, slots=True)
class Draw:
    position: int
    """The place in the neighbour's fan, from 0."""

    def __post_init__(self) -> None:
        # `index` takes NumPy's integers too, and gives a plain one that a record can hold.
        object.__setattr__(self, "position", int(index(self.position)))

    def __str__(self) -> str:
        return f"draw {self.position}"


@dataclass(frozen=True, slots=True)
class Arrange:
    order: tuple[int, ...]
    """The new fan, as old positions."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "order", tuple(int(index(old)) for old in self.order))

    def __str__(self) -> str:
        return " ".join(("arrange", *map(str, self.order)))


Move = Draw | Arrange


def shuffled(size: int, rng: Random) -> Arrange:
    """The move that puts a fan of this size in a random order."""
    return Arrange(tuple(rng.sample(range(size), size)))


def parse_move(text: str) -> Move:
    """Read `draw 3` or `arrange 2 0 1`. Anything else is a `ValueError`."""
    verb, *numbers = text.split() or [""]
    if numbers and all(re.fullmatch(r"-?[0-9]{1,9}", number) for number in numbers):
        if verb == "draw" and len(numbers) == 1:
            return Draw(int(numbers[0]))
        if verb == "arrange":
            return Arrange(tuple(map(int, numbers)))
    raise ValueError(f"{text!r:.60} is not a Svarteper move, such as 'draw 3' or 'arrange 2 0 1'")
