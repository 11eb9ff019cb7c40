"""What many tests need: short ways to act, to play an episode, and to write a small task."""

import json
import re
from pathlib import Path

import gymnasium as gym
import pytest

import rideway_gym
from rideway_gym.agents import ReferenceAgent

ROOT = Path(__file__).parent.parent
DATA = Path(__file__).parent / "data"
STOP = "###STOP###"
BENCHMARK = rideway_gym.task_ids("benchmark")
GENERATED = [row["task"] for row in rideway_gym.dataset("train", 300, seed=1)]

TASK = {
    "city": "guangzhou",
    "now": "2027-03-02 10:00",
    "here": "骏景花园",
    "home": "骏景花园",
    "work": "中信广场",
    "fleet": [
        {"name": "赵师傅", "class": "专车", "car": "奥迪 A6L", "score": 99, "eta": 2, "tags": ["油车", "不吸烟"]},
        {"name": "王师傅", "class": "快车", "car": "埃安 S", "score": 93, "eta": 4, "discount": 0.1, "tags": ["吸烟"]},
        {"name": "李师傅", "class": "快车", "car": "大众 朗逸", "score": 91, "eta": 5, "tags": ["女司机", "不吸烟"]},
        {"name": "陈师傅", "class": "六座专车", "car": "别克 GL8", "score": 95, "eta": 9},
    ],
    "script": [{"say": "现在去广州塔。", "tells": {"to": "广州塔", "depart": "now"}}],
}


def published_sample(name):
    """Real model output from the RideWay authors' release, which is not shipped with this project."""
    path = ROOT.parent / "shared" / "reference" / name
    if not path.exists():
        pytest.skip(f"the published sample {name} is not beside the checkout")
    return read_lines(path)


def blocks(page, language):
    """The code blocks of a Markdown page, or of some of its text."""
    text = page if isinstance(page, str) else page.read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def read_lines(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines()]


def call(name, /, **arguments):
    return calls((name, arguments))


def calls(*pairs):
    listed = [{"type": "function", "function": {"name": name, "arguments": json.dumps(a)}} for name, a in pairs]
    return {"role": "assistant", "content": None, "tool_calls": listed}


def started(task_id, **options):
    env = gym.make("RideWay-v0", **options)
    env.reset(options={"task": task_id})
    return env


def play(env, agent=ReferenceAgent):
    """Play the current episode to its end, and return the last info."""
    player, observation = agent(env), None
    while True:
        observation, reward, terminated, truncated, info = env.step(player.act(observation))
        if terminated or truncated:
            assert reward == info["utility"]
            return info
        assert reward == 0


def replay(task_id, actions, env=None):
    env = env or gym.make("RideWay-v0")
    env.reset(options={"task": task_id})
    for action in actions:
        if env.step(action)[2]:
            break
    return env.unwrapped.finish()


def reference_actions(task_id):
    env = started(task_id)
    play(env)
    return [message for message in env.unwrapped.messages if message["role"] == "assistant"]


def failed(ending):
    return {failure["check"] for failure in ending["failures"]}


def assert_valid_request(messages):
    """Each call has a unique id, JSON arguments and one answer right after it, and all of it can be sent."""
    json.dumps(messages, ensure_ascii=False, allow_nan=False).encode()
    assert [message["role"] for message in messages[:2]] == ["system", "user"]
    awaited, seen = [], set()
    for message in messages:
        assert isinstance(message["content"], str)
        if message["role"] == "tool":
            assert message["tool_call_id"] == awaited.pop(0)
            assert isinstance(json.loads(message["content"]), dict)
            continue
        assert not awaited
        for each in message.get("tool_calls", ()):
            assert each["id"] not in seen
            assert isinstance(json.loads(each["function"]["arguments"]), dict)
            seen.add(each["id"])
            awaited.append(each["id"])
    assert not awaited


class Desk:
    """An agent's desk at a small task, driven step by step from a test."""

    def __init__(self, path):
        self.env = gym.make("RideWay-v0", tasks=path)
        self.opening, info = self.env.reset(seed=0)
        self.user_id = info["user_id"]
        self.drivers = {driver.name: driver for driver in self.env.unwrapped.episode.task.setting.fleet}
        self.info, self.interjection = {}, None

    def use(self, name, /, **arguments):
        """Call a tool, filling in the user's id, and return its result."""
        [schema] = [tool["function"] for tool in self.env.unwrapped.tools if tool["function"]["name"] == name]
        if "user_id" in schema["parameters"]["properties"]:
            arguments.setdefault("user_id", self.user_id)
        (result, *more), *_, self.info = self.env.step(call(name, **arguments))
        self.interjection = more[0]["content"] if more else None
        return json.loads(result["content"])

    def say(self, words):
        answers, *_, self.info = self.env.step(words)
        return answers[0]["content"] if answers else None

    def book(self, driver="王师傅", end="广州塔", start="当前位置", at=None, via=None, confirm=True):
        trip = {"start_address": start, "end_address": end, "via_addresses": via}
        self.use("match_drivers", **trip)
        trip["driver_id"] = self.drivers[driver].id
        if at:
            return self.use("create_scheduled_ride", departure_time=at, **trip)["order"]["order_id"]
        order_id = self.use("create_ride_order", **trip)["order"]["order_id"]
        if confirm:
            self.use("confirm_ride", order_id=order_id)
        return order_id

    def close(self, words="订好了，王师傅来接您。"):
        """Say the last words, hang up, and return the names of the failed checks."""
        self.say(words + STOP)
        return failed(self.info)
