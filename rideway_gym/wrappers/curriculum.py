"""Harder tasks as the agent succeeds."""

from collections import deque
from typing import Any

from gymnasium.utils import seeding

from rideway_gym.envs.rideway import Info
from rideway_gym.wrappers.base import AnyEnv, RideWayWrapper, Step, check_share, layers


class Curriculum(RideWayWrapper):
    """Opens the next difficulty once ``threshold`` of the last ``window`` episodes at the hardest open one succeed.

    Half of the tasks come from the hardest open difficulty and the rest from any that is open, so that none is
    forgotten. ``info["difficulty"]`` at reset says how far it has come. Each env of a vector goes at its own pace.
    """

    def __init__(self, env: AnyEnv, threshold: float = 0.6, window: int = 30) -> None:
        super().__init__(env, threshold=threshold, window=window)
        check_share("threshold", threshold)
        if window < 1:
            raise ValueError(f"window must be at least 1, got {window!r}")
        self._pools = self.core.pool.by_difficulty()
        self._threshold, self._outcomes = threshold, deque[bool](maxlen=window)
        self._open, self._is_at_the_front = 1, False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        if seed is not None:
            self.np_random, _ = seeding.np_random(seed)
        levels = list(self._pools)[: self._open]
        self._is_at_the_front = False
        if not options:
            level = levels[min(int(self.np_random.integers(2 * len(levels))), len(levels) - 1)]
            options = {"task": self._pools[level].draw(lambda bound: int(self.np_random.integers(bound)))}
            self._is_at_the_front = level == levels[-1]
        observation, info = self.env.reset(options=options)
        return observation, info | {"difficulty": levels[-1]}

    def step(self, action: Any) -> Step:
        step = self.env.step(action)
        if self._is_at_the_front and (step[2] or step[3]):
            outcomes = self._outcomes
            outcomes.append(step[4]["is_success"])
            if len(outcomes) == outcomes.maxlen and sum(outcomes) >= self._threshold * len(outcomes):
                self._open = min(self._open + 1, len(self._pools))
                outcomes.clear()
        return step


def check_has_no_curriculum(env: AnyEnv) -> None:
    if any(isinstance(layer, Curriculum) for layer in layers(env)):
        raise TypeError("The tasks are named beforehand, so Curriculum would do nothing; set `difficulty`")
