"""Efficiency Utility, with the constants that the RideWay paper fitted to human preferences."""

from collections.abc import Mapping
from numbers import Real
from typing import Any

LAMBDA_TOOL = 0.8838
LAMBDA_TURN = 0.7829


def check_lambdas(**lambdas: object) -> None:
    for name, value in lambdas.items():
        if not (isinstance(value, Real) and 0 < float(value) <= 1):
            raise ValueError(f"{name} must be a number in (0, 1], got {value!r}")


def efficiency_utility(
    success: float,
    tool_calls: float,
    turns: float,
    tool_floor: float,
    turn_floor: float,
    lambda_tool: float = LAMBDA_TOOL,
    lambda_turn: float = LAMBDA_TURN,
) -> float:
    """Success, discounted once for each tool call and each turn above its floor."""
    return float(success * lambda_tool ** max(0, tool_calls - tool_floor) * lambda_turn ** max(0, turns - turn_floor))


def utility_of(ending: Mapping[str, Any], lambda_tool: float, lambda_turn: float) -> float:
    """The utility of a last ``info``, or of a saved episode, from its success, counts and floors."""
    success, calls, turns = ending["is_success"], ending["tool_calls"], ending["turns"]
    return efficiency_utility(
        success, calls, turns, ending["tool_floor"], ending["turn_floor"], lambda_tool, lambda_turn
    )
