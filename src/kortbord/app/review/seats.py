"""A record's players as seats at a table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from kortbord import bots
from kortbord.record import Player
from kortbord.table.names import ANIMALS, MAX_NAME, Animal, bot_name, free_animal
from kortbord.table.opening import Bot, Person
from kortbord.table.state import Level

_ANIMAL_OF = {bot_name(animal): animal for animal in ANIMALS}


def animals_for(players: Sequence[Player]) -> list[Animal]:
    """An animal each. A bot that is named after one gets it back."""
    wishes = [_ANIMAL_OF.get(player.name) if player.bot else None for player in players]
    animals: list[Animal] = []
    for seat, wish in enumerate(wishes):
        wished_later = [other for other in wishes[seat + 1 :] if other and other != wish]
        animals.append(free_animal(wish, animals + wished_later))
    return animals


def seats_for(players: Sequence[Player]) -> list[Person | Bot]:
    return [
        Bot(level=_level(player.bot), name=player.name[:MAX_NAME], animal=animal)
        if player.bot
        else Person(name=player.name[:MAX_NAME], animal=animal)
        for player, animal in zip(players, animals_for(players), strict=True)
    ]


def alone_among_bots(players: Sequence[Player], seat: int, person: Person) -> list[Person | Bot]:
    """The person in that seat. The bots stay, and other people give way to bots like them."""
    level = _level(next((player.bot for player in players if player.bot), "normal"))
    return [
        person if place == seat else other if isinstance(other, Bot) else Bot(level=level)
        for place, other in enumerate(seats_for(players))
    ]


def _level(name: str) -> Level:
    return cast(Level, name if name in bots.LEVELS else "normal")
