"""Stopping a run in which nothing works, without stopping one in which only some tasks go wrong."""

from collections.abc import Iterable, Iterator, Sequence

from rideway_gym.errors import AgentError, SetupError
from rideway_gym.evaluation.playing import Job, Unscored
from rideway_gym.evaluation.results import Record

FIRST_EPISODES = 5


def unless_hopeless(outcomes: Iterable[Record | Unscored], jobs: Sequence[Job]) -> Iterator[Record | Unscored]:
    """The outcomes of a new run. It raises if the first jobs all crash or are refused, before any other has ended.

    The first jobs decide, and not the first outcomes, because a refusal comes back sooner than a whole episode.
    Crashes are held back meanwhile, so that a run which is stopped keeps no score of an agent that could not start.
    """
    outcomes, awaited = iter(outcomes), set(jobs[:FIRST_EPISODES])
    held: list[Record | Unscored] = []
    for outcome in outcomes:
        held.append(outcome)
        if not (outcome.is_refusal if isinstance(outcome, Unscored) else "traceback" in outcome):
            break
        awaited.discard(outcome.job if isinstance(outcome, Unscored) else Job(outcome["task_id"], outcome["trial"]))
        if not awaited and len(jobs) > FIRST_EPISODES:
            stopped = f"The run was stopped, as each of its first {FIRST_EPISODES} episodes went wrong."
            if isinstance(outcome, Unscored):
                raise SetupError(f"{stopped} {outcome.reason}")
            raise AgentError(f"{stopped} The agent raised:\n{outcome['traceback']}")
    yield from held
    yield from outcomes
