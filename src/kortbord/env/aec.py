"""A match behind PettingZoo's agent-environment cycle.

Modelling choices: the simultaneous pass is made seat by seat and one card a step, which no other
seat can see. Svarteper fans are shuffled after every draw, as at a table. A deal that leaves no
decision to make is dealt again.
"""

from __future__ import annotations

from operator import index
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from kortbord.cards import Card
from kortbord.env.features import ENCODINGS, Observation, observe
from kortbord.games import Rules, View
from kortbord.match import Match

_PASS_CYCLES = 60
"""A multiple of the length of every rotation of the pass."""


class CardEnv(AECEnv[str, Observation, Any]):
    def __init__(self, rules: Rules, render_mode: str | None, max_draws: int) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be None or 'ansi', not {render_mode!r:.40}")
        if type(max_draws) is not int or max_draws < 1:
            raise ValueError(f"max_draws must be a whole number from 1, not {max_draws!r:.40}")
        self.metadata = {
            "name": f"{rules.game}_v0",
            "render_modes": ["ansi"],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._rules, self._max_draws, self._encoding = rules, max_draws, ENCODINGS[rules.game]
        self._actions = self._encoding.action_count(rules)
        self._rng = Random()
        self.reset()
        shape = self.observe(self.agents[0])["observation"].shape
        self.action_spaces = {agent: spaces.Discrete(self._actions) for agent in self.agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )
            for agent in self.agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(index(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._chosen: list[Card] = []
        dealer, number = self._rng.randrange(len(self.agents)), self._rng.randrange(_PASS_CYCLES)
        self._match = Match.start(self._rules, dealer=dealer, number=number)
        self._deal()
        self._select()

    def view(self, agent: str) -> View:
        """What the agent knows, as a bot takes it."""
        seat = self._seats[agent]
        return self._view if seat == self._view.seat else self._match.round.view(seat)

    def observe(self, agent: str) -> Observation:
        is_acting = agent == self.agent_selection
        seen = observe(self.view(agent), self._match.standing, self._chosen if is_acting else ())
        if not is_acting or self.truncations.get(agent, True):
            seen["action_mask"][:] = 0
        return seen

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._act(self._seats[agent], index(action))
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        if not self._match.current:
            points = self._match.round.points
            self.rewards = {name: float(-points[seat]) for name, seat in self._seats.items()}
            self._accumulate_rewards()
        if self._match.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
        elif self._match.needs_deal:
            self._deal()
        elif self._moves >= self._max_draws and not self._encoding.ALWAYS_ENDS:
            self.truncations = dict.fromkeys(self.agents, True)
        self._select()

    def render(self) -> str | None:
        return repr(self._match.round) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def _act(self, seat: int, action: int) -> None:
        if not 0 <= action < self._actions:
            raise ValueError(f"an action is from 0 to {self._actions - 1}, not {action}")
        if move := self._encoding.move_for(self._view, action, self._chosen):
            self._match = self._match.apply(seat, move).shuffle(seat, self._rng)
            self._chosen = []
            self._moves += 1

    def _deal(self) -> None:
        while not (dealt := self._match.deal(self._rng)).current:
            pass
        self._match, self._moves = dealt, 0

    def _select(self) -> None:
        round_ = self._match.round
        seat = min(round_.to_act, default=0)
        self.agent_selection = self.possible_agents[seat]
        self._view = round_.view(seat)
