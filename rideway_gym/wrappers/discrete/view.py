"""``DiscreteView``: a ``Box`` of features in, a ``Discrete`` action out."""

import operator
from datetime import datetime
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

from rideway_gym.chat.messages import Action, Call
from rideway_gym.envs.rideway import Info
from rideway_gym.notebook import Notebook
from rideway_gym.tasks.goal import OWN
from rideway_gym.world.fleet import Driver
from rideway_gym.wrappers.base import AnyEnv, RideWayWrapper, Step, check_has_no_view
from rideway_gym.wrappers.discrete import features
from rideway_gym.wrappers.discrete.moves import FIRST_PROPOSAL, MOVES, TOOLS_OF_MOVES, Outlook, possible_moves
from rideway_gym.wrappers.discrete.situation import DRIVER_SLOTS, Situation, Trip, offers_in_view

_MOVES = list(MOVES.values())
_DRIVER_VALUES = DRIVER_SLOTS * len(features.DRIVER_FEATURES)  # at the end of an observation
# The episode counts these as errors. Were they all of one name, five in a row would end it as a loop.
_IMPOSSIBLE = [Action("", (Call(name, {}, problem="impossible_move"),)) for name in MOVES]


class DiscreteView(RideWayWrapper):
    """Numeric observations and discrete actions over the same episode, passenger and checks.

    ``action_names`` and ``feature_names`` say what each index means, and ``action_masks()`` which actions are
    possible. An impossible one is a counted error.
    """

    action_names = tuple(MOVES)

    def __init__(self, env: AnyEnv) -> None:
        super().__init__(env)
        check_has_no_view(env, "DiscreteView")
        if self.core.cast.passenger == "roleplay":
            raise ValueError("DiscreteView reads the facts of a script; use the scripted or the llm passenger")
        if lacking := [name for name in TOOLS_OF_MOVES if name in self.core.rules.toolbox.missing]:
            raise ValueError(f"DiscreteView has an action that needs the tool {lacking[0]}; add it to `tools`")
        notebook = Notebook("", datetime.min, False, self.core.rules.locale)
        outlook = Outlook(Situation(notebook, Trip(notebook)), [], None)
        slots = [f"driver_{slot + 1}_{name}" for slot in range(DRIVER_SLOTS) for name in features.DRIVER_FEATURES]
        self.feature_names = (
            *features.of_trip(outlook.situation.trip, notebook),
            *features.of_progress(outlook),
            *slots,
        )
        self._start(notebook)
        self.action_space = gym.spaces.Discrete(len(MOVES))
        self.observation_space = gym.spaces.Box(0, 1, (len(self.feature_names),), np.float32)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[NDArray[np.float32], Info]:
        _, info = self.env.reset(seed=seed, options=options)
        return self._start(self.core.episode.notebook), info

    def step(self, action: Any) -> Step:
        if not 0 <= (index := operator.index(action)) < len(_MOVES):
            raise ValueError(f"An action is an index below {len(_MOVES)}, got {action!r}")
        outlook, is_possible = self.outlook, self._possible[index]
        _, *rest = self.env.step(_MOVES[index].action(outlook) if is_possible else _IMPOSSIBLE[index])
        is_proposal = is_possible and index >= FIRST_PROPOSAL
        proposed = outlook.offers[index - FIRST_PROPOSAL].driver if is_proposal else outlook.proposed
        return self._update(outlook.situation.notebook, proposed), *rest  # type: ignore[return-value]

    def action_masks(self) -> NDArray[np.bool_]:
        return self._possible.copy()

    def _start(self, notebook: Notebook) -> NDArray[np.float32]:
        self._request = OWN
        self._knowledge: object = None
        self._quotes: object = None
        return self._update(notebook, None)

    def _update(self, notebook: Notebook, proposed: Driver | None) -> NDArray[np.float32]:
        """The observation. Each part of it is worked out again only if what it rests on has changed."""
        if (knowledge := notebook.knowledge()) != self._knowledge:
            self._knowledge, self._trip = knowledge, Trip(notebook)
            self._of_trip = bytes(features.of_trip(self._trip, notebook).values())
        situation = Situation(notebook, self._trip)
        if (quotes := (situation.quotes, self._trip.wishes, situation.taken)) != self._quotes:
            self._quotes, self._offers = quotes, offers_in_view(situation.quotes, situation.taken)
            self._of_drivers = np.zeros(len(self.feature_names), np.float32)
            if values := features.of_drivers(self._offers, self._trip.wishes):
                self._of_drivers[-_DRIVER_VALUES:][: len(values)] = values
        if self._request != self._trip.request:
            self._request, proposed = self._trip.request, None
        if proposed is None and situation.orders:  # an order that is being amended has its driver already
            proposed = situation.orders[0].offer.driver
        self.outlook = Outlook(situation, self._offers, proposed)
        self._possible = possible_moves(self.outlook)

        observation, flags = self._of_drivers.copy(), self._of_trip + bytes(features.of_progress(self.outlook).values())
        observation[:-_DRIVER_VALUES] = np.frombuffer(flags, np.uint8)
        return observation
