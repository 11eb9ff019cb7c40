"""Rewards that are paid at the end, in place of the utility."""

from collections.abc import Callable
from typing import Any

from rideway_gym.agents.call_kinds import sort_calls
from rideway_gym.envs.rideway import Info
from rideway_gym.episode import Episode
from rideway_gym.scoring.utility import check_lambdas, utility_of
from rideway_gym.support.imports import function_of
from rideway_gym.wrappers.base import AnyEnv, RideWayWrapper, Step, as_reward, check_share, layers
from rideway_gym.wrappers.shaping import PotentialDifference, StepCost, StepReward


class EndingReward(RideWayWrapper):
    """Replaces the reward with ``score`` of the ending, and with 0 before it."""

    def __init__(self, env: AnyEnv, **settings: Any) -> None:
        super().__init__(env, **settings)
        for inner in layers(env):
            if isinstance(inner, EndingReward | PotentialDifference | StepCost | StepReward):
                ours, theirs = type(self).__name__, type(inner).__name__
                raise TypeError(
                    f"{ours} replaces the reward, so {theirs} inside it would do nothing; put {ours} on first"
                )

    def step(self, action: Any) -> Step:
        observation, _, terminated, truncated, info = self.env.step(action)
        return observation, float(self.score(info)) if terminated or truncated else 0.0, terminated, truncated, info

    def reward_at_cut_off(self, reward: float, ending: Info) -> float:
        return float(self.score(ending))

    def score(self, ending: Info) -> float:
        raise NotImplementedError

    def _utility(self, ending: Info) -> float:
        core = self.core
        return utility_of(
            ending, ending.get("lambda_tool", core.lambda_tool), ending.get("lambda_turn", core.lambda_turn)
        )


class SuccessOnly(EndingReward):
    """1 for a success, however slow, and 0 for a failure."""

    def score(self, ending: Info) -> float:
        return float(ending["is_success"])


class OtherUtility(EndingReward):
    """The utility under other lambdas or floors. A floor of 0 charges for every call or turn."""

    def __init__(
        self,
        env: AnyEnv,
        lambda_tool: float | None = None,
        lambda_turn: float | None = None,
        tool_floor: float | None = None,
        turn_floor: float | None = None,
    ) -> None:
        given = {
            "lambda_tool": lambda_tool,
            "lambda_turn": lambda_turn,
            "tool_floor": tool_floor,
            "turn_floor": turn_floor,
        }
        super().__init__(env, **given)
        self._changes = {name: value for name, value in given.items() if value is not None}
        check_lambdas(**{name: value for name, value in self._changes.items() if name.startswith("lambda")})
        if not all(value >= 0 for value in self._changes.values()):
            raise ValueError(f"A floor cannot be negative, got {tool_floor!r} and {turn_floor!r}")

    def score(self, ending: Info) -> float:
        changed = ending | self._changes
        if "tool_floor" in self._changes:
            changed["tool_floor"] += self.core.episode.busy_calls
        return self._utility(changed)


class PartialCredit(EndingReward):
    """``credit * checks_passed + (1 - credit) * utility``, so that rollouts which all fail can still be ranked.

    Only a success passes every check, so a failure stays below ``credit`` and a success above it.
    """

    def __init__(self, env: AnyEnv, credit: float = 0.3) -> None:
        super().__init__(env, credit=credit)
        check_share("credit", credit)
        self._credit = credit

    def score(self, ending: Info) -> float:
        return float(self._credit * ending["checks_passed"] + (1 - self._credit) * ending["utility"])


class SpareVerification(EndingReward):
    """The utility with up to ``spared`` verifying calls left uncounted. Repeated and failed calls still count."""

    def __init__(self, env: AnyEnv, spared: int = 3) -> None:
        super().__init__(env, spared=spared)
        if spared < 0:
            raise ValueError(f"spared cannot be negative, got {spared!r}")
        self._spared = spared

    def score(self, ending: Info) -> float:
        kinds = list(sort_calls(self.core.messages, self.core.floors.tools, self.core.rules.toolbox))
        return self._utility(
            ending | {"tool_calls": ending["tool_calls"] - min(self._spared, kinds.count("verifying"))}
        )


class CustomReward(EndingReward):
    """``function(ending, episode)``: the last ``info``, and the ``Episode`` with its history and its world."""

    def __init__(self, env: AnyEnv, function: Callable[[Info, Episode], float]) -> None:
        super().__init__(env, function=function)
        self._function = function_of(function, "reward function", "info", "episode")

    def score(self, ending: Info) -> float:
        return as_reward(self._function(ending, self.core.episode))
