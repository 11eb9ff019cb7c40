"""``DiscreteView``: a ``Box`` of features in, a ``Discrete`` action out."""

import operator
from datetime import datetime
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

from rideway_gym.envs.rideway import Info
from rideway_gym.envs.spaces import MessagesSpace
from rideway_gym.notebook import Notebook
from rideway_gym.world.fleet import Driver
from rideway_gym.wrappers.base import AnyEnv, RideWayWrapper, Step
from rideway_gym.wrappers.discrete import features
from rideway_gym.wrappers.discrete.moves import FIRST_PROPOSAL, MOVES, Desk
from rideway_gym.wrappers.discrete.situation import DRIVER_SLOTS, Situation, Trip, offers_in_view

_MOVES = list(MOVES.values())
_IMPOSSIBLE = {"role": "assistant", "tool_calls": [{}]}  # a broken call, which the episode counts as an error


class DiscreteView(RideWayWrapper):
    """Numeric observations and discrete actions over the same episode, passenger and checks.

    ``action_names`` and ``feature_names`` say what each index means, and ``action_masks()`` which actions are
    possible. An impossible one is a counted error.
    """

    action_names = tuple(MOVES)

    def __init__(self, env: AnyEnv) -> None:
        super().__init__(env)
        if not isinstance(env.observation_space, MessagesSpace):
            raise TypeError("DiscreteView goes on the text env, not on another view")
        if self.core.cast.passenger == "roleplay":
            raise ValueError("DiscreteView reads the facts of a script; use the scripted or the llm passenger")
        self._start(Notebook("", datetime.min, is_regular=False))
        slots = [f"driver_{slot + 1}_{name}" for slot in range(DRIVER_SLOTS) for name in features.DRIVER_FEATURES]
        self.feature_names = (*self._of_trip, *features.of_progress(self.desk), *slots)
        self.action_space = gym.spaces.Discrete(len(MOVES))
        self.observation_space = gym.spaces.Box(0, 1, (len(self.feature_names),), np.float32)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[NDArray[np.float32], Info]:
        _, info = self.env.reset(seed=seed, options=options)
        self._start(self.core.episode.notebook)
        return self._observation(), info

    def step(self, action: Any) -> Step:
        if not 0 <= (index := operator.index(action)) < len(_MOVES):
            raise ValueError(f"An action is an index below {len(_MOVES)}, got {action!r}")
        desk, move = self.desk, _MOVES[index]
        is_possible = move.is_possible(desk)
        _, *rest = self.env.step(move.action(desk).to_chat() if is_possible else _IMPOSSIBLE)
        proposed = (
            desk.offers[index - FIRST_PROPOSAL].driver if is_possible and index >= FIRST_PROPOSAL else desk.proposed
        )
        self._update(desk.situation.notebook, proposed)
        return self._observation(), *rest  # type: ignore[return-value]

    def action_masks(self) -> NDArray[np.bool_]:
        desk = self.desk
        return np.array([bool(move.is_possible(desk)) for move in _MOVES])

    def _start(self, notebook: Notebook) -> None:
        self._trip_key: object = None
        self._quotes_key: object = None
        self._update(notebook, None)

    def _update(self, notebook: Notebook, proposed: Driver | None) -> None:
        """Each part is worked out again only if what it rests on has changed."""
        lookups = len(notebook.saved), len(notebook.searches), len(notebook.ranked), len(notebook.flights)
        key = notebook.said, notebook.now, notebook.history, notebook.earlier_orders is None, lookups
        if key != self._trip_key:
            self._trip_key, self._trip = key, Trip(notebook)
            self._of_trip = features.of_trip(self._trip, notebook.is_regular, notebook.history is not None)
        situation = Situation(notebook, self._trip)
        if (quotes := (situation.quotes, self._trip.wishes)) != self._quotes_key:
            self._quotes_key, self._offers = quotes, offers_in_view(situation.quotes)
            self._of_drivers = np.array(features.of_drivers(self._offers, self._trip.wishes), np.float32)
        if proposed is None and situation.orders:  # an order that is being amended has its driver already
            proposed = situation.orders[0].offer.driver
        self.desk = Desk(situation, self._offers, proposed)

    def _observation(self) -> NDArray[np.float32]:
        flags = [*self._of_trip.values(), *features.of_progress(self.desk).values()]
        return np.concatenate([np.frombuffer(bytes(flags), np.uint8), self._of_drivers])
