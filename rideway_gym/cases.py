"""An ended episode as a case for the judges."""

import orjson

from rideway_gym.chinese import with_weekday
from rideway_gym.episode import Episode
from rideway_gym.passenger.brief import brief_of
from rideway_gym.passenger.voice import Voice
from rideway_gym.scoring.bookings import with_amended_order
from rideway_gym.scoring.panel import PROMPTS, Case
from rideway_gym.tasks.task import Task
from rideway_gym.tools import to_json
from rideway_gym.world.state import World


def case_of(episode: Episode) -> Case:
    task, world = episode.task, episode.world
    state = orjson.loads(to_json({"orders": list(world.orders.values()), "reminders": world.reminders}))
    rubrics = _rubrics(task, world) if isinstance(task, Task) else list(task.rubrics)
    heard_out = episode.passenger.unplayed_request() is None
    return Case(with_weekday(task.setting.now), brief_of(task), rubrics, state, heard_out)


def _rubrics(task: Task, world: World) -> list[str]:
    """The goal in the passenger's own words, so that the rubrics cannot disagree with the checks."""
    voice = Voice(with_amended_order(task.goal, world), world, 0)
    rubrics = [PROMPTS.say("called_off")]
    if not task.goal.called_off:
        wishes = "".join(dict.fromkeys([voice.answer("car_type"), voice.answer("party"), voice.answer("preference")]))
        rubrics = [
            PROMPTS.say("route", origin=voice.answer("origin"), destination=voice.answer("destination")),
            PROMPTS.say("time", time=voice.answer("time")),
            PROMPTS.say("car", wishes=wishes),
            PROMPTS.say("tidy"),
            PROMPTS.say("told"),
        ]
    rubrics += [PROMPTS.say("hold")] * any(line.tells.hold for line in task.script)
    return rubrics + [PROMPTS.say("unmet")] * any(line.when == "refused" for line in task.script)
