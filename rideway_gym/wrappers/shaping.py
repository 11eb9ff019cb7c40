"""Rewards that are paid on the way. Each is added to the reward of the env that it wraps."""

from collections.abc import Callable
from typing import Any

from rideway_gym.envs.rideway import Info
from rideway_gym.episode import Episode
from rideway_gym.scoring.utility import efficiency_utility
from rideway_gym.support.imports import function_of
from rideway_gym.wrappers.base import AnyEnv, RideWayWrapper, Step, as_reward, check_share


class PotentialDifference(RideWayWrapper):
    """Adds ``gamma * potential(after) - potential(before)`` to each reward, with no potential at the end."""

    gamma = 1.0
    _before = 0.0

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        self._before = 0.0  # so that the discounted return is unchanged, not merely shifted
        return self.env.reset(seed=seed, options=options)

    def step(self, action: Any) -> Step:
        observation, reward, terminated, truncated, info = self.env.step(action)
        before, self._before = self._before, 0.0 if terminated or truncated else self.potential()
        return observation, float(reward) + self.gamma * self._before - before, terminated, truncated, info

    def reward_at_cut_off(self, reward: float, ending: Info) -> float:
        return reward - self._before

    def potential(self) -> float:
        raise NotImplementedError


class StepwiseUtility(PotentialDifference):
    """Charges each excess call or turn when it happens, and settles at the end. The return is still the utility."""

    def potential(self) -> float:
        core, floors = self.core, self.core.floors
        counts = core.episode.tool_calls, core.episode.turns, floors.tool_calls, floors.turns
        return efficiency_utility(True, *counts, core.lambda_tool, core.lambda_turn) - 1


class ProgressShaping(PotentialDifference):
    """The potential is ``scale`` times the share of checks that would pass now. Give it the learner's ``gamma``."""

    def __init__(self, env: AnyEnv, gamma: float, scale: float = 0.5) -> None:
        super().__init__(env, gamma=gamma, scale=scale)
        check_share("gamma", gamma)
        if not scale >= 0:
            raise ValueError(f"scale cannot be negative, got {scale!r}")
        if self.core.pool.published:
            raise ValueError("Published tasks have no checks to measure progress by")
        self.gamma, self._scale = gamma, scale

    def potential(self) -> float:
        return self._scale * self.core.episode.grade().checks_passed


class StepCost(RideWayWrapper):
    """Subtracts a fixed cost for every call and turn. A quick failure can then outrank a slow success."""

    def __init__(self, env: AnyEnv, per_call: float = 0.01, per_turn: float = 0.02) -> None:
        super().__init__(env, per_call=per_call, per_turn=per_turn)
        check_share("per_call", per_call)
        check_share("per_turn", per_turn)
        self._per_call, self._per_turn = per_call, per_turn

    def step(self, action: Any) -> Step:
        calls, turns = self.core.episode.tool_calls, self.core.episode.turns
        observation, reward, terminated, truncated, info = self.env.step(action)
        cost = self._per_call * (info["tool_calls"] - calls) + self._per_turn * (info["turns"] - turns)
        return observation, float(reward) - cost, terminated, truncated, info


class StepReward(RideWayWrapper):
    """Adds ``function(info, episode)`` to the reward of every step, the last one too."""

    def __init__(self, env: AnyEnv, function: Callable[[Info, Episode], float]) -> None:
        super().__init__(env, function=function)
        self._function = function_of(function, "reward function", "info", "episode")

    def step(self, action: Any) -> Step:
        observation, reward, terminated, truncated, info = self.env.step(action)
        return (
            observation,
            float(reward) + as_reward(self._function(info, self.core.episode)),
            terminated,
            truncated,
            info,
        )
