"""Joining another copy of a family to ours, such as the one on the phone at the cabin."""

from __future__ import annotations

from kortbord.family.model import MAX_ALIASES, Family, Player


def merged(ours: Family, theirs: Family) -> Family:
    """Ours, with the players, their other names and the house rules that only theirs has.

    Where both have the same name, ours is kept. Too many of anything is a `FamilyError`.
    """
    for player in theirs.players:
        ours = _with_player(ours, player)
    known = {(rules.game, rules.name.casefold()) for rules in ours.house_rules}
    for rules in theirs.house_rules:
        if (rules.game, rules.name.casefold()) not in known:
            ours = ours.with_house_rules(rules)
    return ours


def _with_player(family: Family, player: Player) -> Family:
    """Someone who is known under any of their names is the same player."""
    names = (player.name, *player.aliases)
    owners = {spelling: other for other in family.players for spelling in other.spellings}
    same = next(filter(None, (owners.get(name.casefold()) for name in names)), None)
    if same is None:
        return family.with_player(player)
    aliases = (*same.aliases, *(name for name in names if name.casefold() not in owners))
    return family.with_player(same.model_copy(update={"aliases": aliases[:MAX_ALIASES]}), same.name)
