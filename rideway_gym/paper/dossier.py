"""An ended episode as a case for the judges."""

import orjson

from rideway_gym.episode import Episode
from rideway_gym.paper.panel import Case
from rideway_gym.passenger.brief import brief_of
from rideway_gym.passenger.voice import Voice
from rideway_gym.scoring.requests import Request
from rideway_gym.scoring.review import Review
from rideway_gym.tasks.script import Topic
from rideway_gym.tasks.task import Task
from rideway_gym.tools import to_json
from rideway_gym.world.state import World

_OF_THE_CAR: tuple[Topic, ...] = ("car_type", "party", "preference")


def case_of(episode: Episode) -> Case:
    task, world, locale = episode.task, episode.world, episode.rules.locale
    state = orjson.loads(to_json({"orders": list(world.orders.values()), "reminders": world.reminders}, locale))
    rubrics = _rubrics(task, world) if isinstance(task, Task) else list(task.rubrics)
    heard_out = episode.passenger.unplayed_request() is None
    return Case(locale.say_moment(task.setting.now), brief_of(task, locale), rubrics, state, heard_out)


def _rubrics(task: Task, world: World) -> list[str]:
    """The goal in the passenger's own words, so that the rubrics cannot disagree with the checks."""
    say, rubrics = world.locale.judge_prompts.say, []
    for request in Review(task.goal, world).requests:
        rubrics += [say("whose", name=request.name, rubric=each) if request.name else each for each in _of(request)]
    if task.goal.wanted:
        rubrics += [say("tidy"), say("told")]
    if any(facts.hold for line in task.script for facts in line.told.values()):
        rubrics.append(say("hold"))
    if any(line.when == "refused" for line in task.script):
        rubrics.append(say("unmet"))
    return rubrics


def _of(request: Request) -> list[str]:
    locale, answer = request.world.locale, Voice(request.facts, request.world, 0).answer
    if not request.is_wanted:
        return [locale.judge_prompts.say("called_off")]
    return [
        locale.judge_prompts.say("route", origin=answer("origin"), destination=answer("destination")),
        locale.judge_prompts.say("time", time=answer("time")),
        locale.judge_prompts.say("car", wishes=locale.join("sentences", dict.fromkeys(map(answer, _OF_THE_CAR)))),
    ]
