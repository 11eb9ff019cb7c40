"""Proving a task fit for use: it can be solved, doing nothing fails it, and its words carry its facts."""

from collections.abc import Iterator

from rideway_gym.agents.floors import reference_episode
from rideway_gym.chat.messages import STOP, Action, Message
from rideway_gym.episode import Episode
from rideway_gym.errors import CodedToolError
from rideway_gym.rules import STANDARD_RULES, Rules
from rideway_gym.scoring.requests import Request
from rideway_gym.scoring.review import Review
from rideway_gym.tasks.itinerary import leg_route
from rideway_gym.tasks.task import Task
from rideway_gym.tasks.unsaid_facts import unsaid_facts
from rideway_gym.world.places import road_km, route_text

MAX_RIDE_KM = 300


def problems_of(task: Task, rules: Rules = STANDARD_RULES) -> list[str]:
    problems = list(unsaid_facts(task, rules.locale))
    episode = reference_episode(task, rules)
    failures = episode.grade().failures
    for request in Review(task.goal, episode.world).requests:
        problems += _obstacles(request, is_unsolved=bool(failures))
    problems += [f"the reference agent fails `{check}`: {detail}" for check, detail in failures]
    results = [entry.content for entry in episode.history if isinstance(entry, Message) and entry.call_id]
    busy = episode.error_result(CodedToolError("busy"))
    errors = [result for result in results if result.startswith('{"error"') and result != busy]
    problems += [f"a call of the reference agent is refused: {error}" for error in dict.fromkeys(errors)]
    if any(_idle_episode(task, rules, talks).grade().success for talks in (False, True)):
        problems.append("an agent that calls no tool passes; make the script end in a booking or a change to one")
    return problems


def _obstacles(request: Request, is_unsolved: bool) -> Iterator[str]:
    """The usual slips of an author, in the author's terms."""
    plans, wishes = request.plans, request.wishes
    if is_unsolved and request.is_wanted and not plans:
        topic = "time" if request.facts.time_is_open else "destination"
        whose = f" for {request.name}" if request.name else ""
        yield f"script: the {topic}{whose} is never settled; tell it in a line, or under `if_asked`"
    for route in map(leg_route, plans[0] if plans else ()):
        if (km := road_km(route)) > MAX_RIDE_KM:
            yield f"places: {route_text(route)} is {km:g} km; check each `at: [longitude, latitude]`"
        elif is_unsolved and not wishes.shortlist(offers := request.world.offers(route)):
            lacks = "; ".join(f"{offer.driver.name} {' and '.join(wishes.unmet(offer).values())}" for offer in offers)
            yield f"fleet: no driver suits ({lacks}); add one who does, or a line with `when: refused`"


def _idle_episode(task: Task, rules: Rules, talks: bool) -> Episode:
    episode = Episode(task, rules)
    while not episode.end_reason:
        episode.step(Action(rules.locale.agent.say("idle", episode.turns) if talks else STOP))
    return episode
