"""What the sections share: fresh tasks, and the reference agent's actions on them."""

import time
from typing import Any

import gymnasium as gym

import rideway_gym
from rideway_gym.agents import ReferenceAgent

Row = tuple[str, str, str]  # the interface, the measurement, the target
Script = tuple[str, list[dict[str, Any]]]


def fresh_tasks(count: int) -> list[str]:
    return [row["task"] for row in rideway_gym.dataset("train", count, seed=time.time_ns())]


def play(env: gym.Env, task_id: str) -> None:
    env.reset(options={"task": task_id})
    agent = ReferenceAgent(env)
    while not env.step(agent.act())[2]:
        pass


def recorded(task_id: str) -> Script:
    play(env := gym.make("RideWay-v0"), task_id)
    return task_id, [message for message in env.unwrapped.messages if message["role"] == "assistant"]
