"""A user's own tools, checks and wrappers, in a module that other processes can import."""

from typing import Annotated, Literal

from rideway_gym import ToolError, World, tool
from rideway_gym.wrappers import StepReward


@tool
def get_weather(world: World, day: Literal["today", "tomorrow"], title: Annotated[str, "称呼"] = "乘客") -> dict:
    """查天气。

    只有两天的。"""
    return {"city": world.setting.city.name, "day": day, "title": title}


@tool
def echo(value: object = None):
    """原样返回。"""
    if value == "no":
        raise ToolError("不行。")
    return value


def says_nothing_twice(episode):
    texts = [entry.text for entry in episode.history if getattr(entry, "text", "")]
    return "it repeats itself" if len(set(texts)) < len(texts) else None


def one_for_each_step(env):
    return StepReward(env, lambda info, episode: 1)


RULES = {
    "system_message": "  你是叫车助手。{now}\n",
    "tools": ["all", "own_code:get_weather"],
    "checks": ["own_code:says_nothing_twice"],
    "patience": 2,
    "tool_failure_rate": 0.3,
    "without": ["hold", "small_talk"],
}
