"""What a mechanic is, and the outline of a task in which it is looked for."""

from collections.abc import Collection, Iterator
from typing import ClassVar

from rideway_gym.tasks.facts import PLACE_WORDS, Facts
from rideway_gym.tasks.plot.draft import Draft
from rideway_gym.tasks.script import Line
from rideway_gym.tasks.task import Task


class Outline:
    """What several mechanics look at, gathered once."""

    def __init__(self, task: Task) -> None:
        self.task, self.script = task, task.script
        self.requests = list(task.goal.requests.values())
        self.told = [facts for line in task.script for facts in _facts_of(line)]
        self.at_first = [facts for line in task.script if line.when == "next" for facts in _facts_of(line)]
        self.stops = [stop for facts in self.at_first for stop in facts.stops]
        self.places = [place for facts in self.told for place in (facts.origin, facts.to) if place]
        self.places += [stop.place for stop in self.stops]
        self.names = [place for place in self.places if isinstance(place, str)]
        self.hits = [len(task.setting.city.find(name)) for name in self.names if name not in PLACE_WORDS]
        self.departs = [facts.depart for facts in self.told if facts.depart]
        self.events = [line.happens for line in task.script if line.happens]

        saved = task.setting.saved
        ends = [
            [saved.get(str(end), end) for end in (each.start, each.end)] for each in self.requests if each.legs == 1
        ]
        self.is_one_loop = any(start == end for start, end in ends)
        self.is_meeting = any(stop.place == "flight" or (stop.arrive_by and not stop.ends_leg) for stop in self.stops)


def _facts_of(line: Line) -> Iterator[Facts]:
    return (facts for utterance in (line, *line.if_asked.values()) for facts in utterance.told.values())


class Mechanic:
    """One thing that a task can exercise. Its name is that of its module, and its docstring describes it."""

    tag: ClassVar[str]  # the paper's capability that it tests
    weight: ClassVar[int] = 1  # what it adds to the difficulty
    frequency: ClassVar[int] = 1  # how often it is drawn, against the others that have a weight
    group: ClassVar[str] = ""  # a task has at most one mechanic of a group
    implies: ClassVar[tuple[str, ...]] = ()
    excludes: ClassVar[tuple[str, ...]] = ()
    rules_out: ClassVar[tuple[str, ...]] = ()  # turns of the plot, as ``Draft.allows`` asks for them
    tools: ClassVar[tuple[str, ...]] = ()  # what the reference agent may need for it, beyond the tools of any task
    turn: ClassVar[int] = 0  # in each step of the planning, mechanics with a lower turn go first

    def __init__(self) -> None:
        self.name = type(self).__module__.rpartition(".")[2]

    def is_in(self, outline: Outline) -> bool:
        """Mechanics are read off a task, so they cannot disagree with it."""
        return False

    def implied_beside(self, chosen: Collection["Mechanic"]) -> Collection[str]:
        return self.implies

    def chance_beside(self, chosen: Collection["Mechanic"]) -> float:
        """For one with no weight: the chance that it is added to a recipe."""
        return 0

    # The steps of the planning, in order.

    def prepare(self, draft: Draft) -> None:
        """Before anything is drawn."""

    def extend_route(self, draft: Draft) -> None:
        """The route has its shape."""

    def add_wishes(self, draft: Draft) -> None:
        """The route and the time are settled."""

    def add_twists(self, draft: Draft) -> None:
        """The first request is settled, but for its price."""

    def fit_to_fleet(self, draft: Draft) -> None:
        """The drivers are drawn."""

    def finish(self, draft: Draft) -> None:
        """The lines are about to be dealt."""
