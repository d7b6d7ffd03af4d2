"""Both games as PettingZoo AEC environments. docs/library.md describes actions and observations."""

from __future__ import annotations

from typing import Any

try:
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    message = "kortbord.env needs PettingZoo: install Kortbord with its extra, kortbord[env]"
    raise ModuleNotFoundError(message, name=error.name) from error

from kortbord.env.aec import CardEnv
from kortbord.env.features import observe
from kortbord.games import make_rules

__all__ = ["make", "observe"]


def make(
    game: str,
    players: int = 4,
    *,
    render_mode: str | None = None,
    max_draws: int = 1000,
    **options: object,
) -> AECEnv[str, Any, Any]:
    """An environment for "spardame" or "svarteper", with any house rules.

    An episode is one round, or a whole match if `rounds` or `limit` is given. It is truncated when
    a Svarteper round has had `max_draws` draws.
    """
    if options.get("rounds") is None and options.get("limit") is None:
        options["rounds"] = 1
    rules = make_rules(game, {"players": players, **options})
    return OrderEnforcingWrapper(CardEnv(rules, render_mode, max_draws))
