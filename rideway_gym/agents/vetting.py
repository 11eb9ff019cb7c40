"""Proving a task fit for use: it can be solved, doing nothing fails it, and its words carry its facts."""

from collections.abc import Iterator

from rideway_gym.agents.floors import reference_episode
from rideway_gym.chat.messages import STOP, Action, Message
from rideway_gym.episode import BUSY, Episode
from rideway_gym.scoring.bookings import with_amended_order
from rideway_gym.scoring.plans import plans_for
from rideway_gym.tasks.carrying import uncarried_facts
from rideway_gym.tasks.cars import car_wishes
from rideway_gym.tasks.facts import Facts
from rideway_gym.tasks.itinerary import leg_route
from rideway_gym.tasks.task import Task
from rideway_gym.world.places import road_km, route_text
from rideway_gym.world.state import World

MAX_RIDE_KM = 300

_IDLE_WORDS = ("好的。", "抱歉，没有车。", "已经为您安排好了。")


def problems_of(task: Task) -> list[str]:
    problems = list(uncarried_facts(task))
    episode = reference_episode(task)
    failures = episode.grade().failures
    problems += _obstacles(task.goal, episode.world, is_unsolved=bool(failures))
    problems += [f"the reference agent fails `{check}`: {detail}" for check, detail in failures]
    results = [entry.content for entry in episode.history if isinstance(entry, Message) and entry.call_id]
    errors = [result for result in results if result.startswith('{"error"') and BUSY not in result]
    problems += [f"a call of the reference agent is refused: {error}" for error in dict.fromkeys(errors)]
    if any(_idle_episode(task, talks).grade().success for talks in (False, True)):
        problems.append("an agent that calls no tool passes; make the script end in a booking or a change to one")
    return problems


def _obstacles(goal: Facts, world: World, is_unsolved: bool) -> Iterator[str]:
    """The usual slips of an author, in the author's terms."""
    goal = with_amended_order(goal, world)
    plans = plans_for(goal, world)
    if is_unsolved and not (plans or goal.called_off):
        topic = "time" if goal.time_is_open else "destination"
        yield f"script: the {topic} is never settled; tell it in a line, or under `if_asked`"
    wishes = car_wishes(goal, world.setting.history)
    for route in map(leg_route, plans[0] if plans else ()):
        if (km := road_km(route)) > MAX_RIDE_KM:
            yield f"places: {route_text(route)} is {km:g} km; check each `at: [longitude, latitude]`"
        elif is_unsolved and not wishes.shortlist(offers := world.offers(route)):
            lacks = "; ".join(f"{offer.driver.name} {' and '.join(wishes.unmet(offer).values())}" for offer in offers)
            yield f"fleet: no driver suits ({lacks}); add one who does, or a line with `when: refused`"


def _idle_episode(task: Task, talks: bool) -> Episode:
    episode = Episode(task)
    while not episode.end_reason:
        episode.step(Action(_IDLE_WORDS[episode.turns % len(_IDLE_WORDS)] if talks else STOP))
    return episode
