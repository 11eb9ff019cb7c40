"""Where tasks come from: the benchmark's files, the generator, or a user's own files."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import cache
from itertools import islice
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any, Self

from rideway_gym.locales import DEFAULT_LOCALE, Locale
from rideway_gym.support.documents import read_data
from rideway_gym.support.forms import suggestion
from rideway_gym.support.validation import validated
from rideway_gym.tasks.generator import TEST_IDS, generate, is_generated, train_id, train_levels
from rideway_gym.tasks.generator.recipes import completed, hangs_together
from rideway_gym.tasks.mechanics import MECHANICS, TAGS, difficulty_for, difficulty_of, mechanics_of, tags_of
from rideway_gym.tasks.published import PublishedTask
from rideway_gym.tasks.reader import read_tasks
from rideway_gym.tasks.task import Task

BENCHMARK_FOLDER = Path(__file__).parent / "benchmark"
SPLITS = ("train", "test", "benchmark", "calibration", "heldout")
DIFFICULTIES = (1, 2, 3, 4, 5)
SEEDS = 2**40
DRAWS_FOR_A_TAG = 200


@cache
def _benchmark_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(BENCHMARK_FOLDER.glob("*/*.yaml"), key=lambda path: path.stem)}


def task_ids(split: str) -> list[str]:
    """The ids of a finite split."""
    if split not in SPLITS:
        raise ValueError(f"There is no split {split!r}; {suggestion(str(split), SPLITS)}")
    if split == "train":
        raise ValueError("The train split is endless; draw from it with rideway_gym.dataset('train', n, seed)")
    if split == "test":
        return list(TEST_IDS)
    return [name for name, path in _benchmark_files().items() if split in ("benchmark", path.parent.name)]


def split_of(task_id: str) -> str | None:
    """The narrowest built-in split that holds a task."""
    if task_id in _benchmark_files():
        return _benchmark_files()[task_id].parent.name
    return task_id.partition("-")[0] if is_generated(task_id) else None


def load_task(task_id: str, locale: Locale = DEFAULT_LOCALE) -> Task:
    """A benchmark task, or a generated one rebuilt from its id."""
    if task_id in _benchmark_files():
        return _benchmark_task(task_id)
    if is_generated(task_id):
        return generate(task_id, locale)
    raise ValueError(f"There is no task {task_id!r}; `rideway tasks list` shows the ids")


@cache
def _benchmark_task(task_id: str) -> Task:
    return validated(Task, {"id": task_id, **read_data(_benchmark_files()[task_id])}, task_id)


class TaskPool:
    """The tasks that an env draws from."""

    def __init__(
        self,
        split: str | None = None,
        tasks: str | PathLike[str] | None = None,
        difficulty: int | Iterable[int] | None = None,
        mechanics: str | Iterable[str] | None = None,
        without: str | Iterable[str] | None = None,
        locale: Locale = DEFAULT_LOCALE,
    ) -> None:
        if split is not None and tasks is not None:
            raise ValueError("Give either `split` or `tasks`, not both")
        self.split = None if tasks is not None else "train" if split is None else split
        self._own = {task.id: task for task in read_tasks(tasks)} if tasks is not None else {}
        self._levels = _chosen(difficulty, DIFFICULTIES, "difficulty") or list(DIFFICULTIES)
        self._mechanics = sorted(_chosen(mechanics, list(MECHANICS), "mechanic"))
        self.without, self.locale = sorted(_chosen(without, list(MECHANICS), "mechanic")), locale

        self.ids: list[str] | None = None  # None where the pool is endless
        if self.split == "train":
            self._levels = self._train_levels()
            return
        self.ids = list(self._own) if self.split is None else task_ids(self.split)
        wanted = [*self._mechanics, *[f"no {name}" for name in self.without]]
        if difficulty is not None:
            wanted.insert(0, f"difficulty {' or '.join(map(str, self._levels))}")
        if wanted:
            self.ids = [task_id for task_id in self.ids if self._passes(self.task(task_id))]
        if not self.ids:
            raise ValueError(f"No task of {self.split or tasks} has {' and '.join(wanted)}; loosen the filters")

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    @property
    def published(self) -> list[PublishedTask]:
        return [task for task in self._own.values() if isinstance(task, PublishedTask)]

    def task(self, task_id: str) -> Task | PublishedTask:
        """Any task by its id, whatever the split and the filters."""
        if not isinstance(task_id, str):
            raise TypeError(f"A task id is a string, not {task_id!r}")
        return self._own.get(task_id) or load_task(task_id, self.locale)

    def by_difficulty(self) -> dict[int, Self]:
        """A pool for each difficulty that this one has tasks of, easiest first."""
        pools = {}
        for level in sorted(self._levels):
            pool = copy(self)
            pool._levels = [level]
            pool.ids = self.ids and [task_id for task_id in self.ids if pool._passes(self.task(task_id))]
            pools[level] = pool
        return {level: pool for level, pool in pools.items() if pool.ids != []}

    def possible_mechanics(self) -> list[str]:
        """Those that a task of an endless pool may have."""
        recipes = {name: completed(frozenset([name, *self._mechanics])) for name in MECHANICS}
        return [
            name
            for name, recipe in recipes.items()
            if hangs_together(recipe)
            and recipe.isdisjoint(self.without)
            and difficulty_for(recipe) <= max(self._levels)
        ]

    def draw(self, below: Callable[[int], int]) -> str:
        """The id of a random task, given a source of random integers below a bound."""
        if self.ids is not None:
            return self.ids[below(len(self.ids))]
        return train_id(self._levels[below(len(self._levels))], below(SEEDS), self._mechanics, self.without)

    def sample(self, n: int | None, seed: int) -> list[str]:
        """``n`` ids. A finite pool is shuffled, and repeats a task only after all have been given."""
        random = Random(seed)
        if n is not None and n < 0:
            raise ValueError(f"n must not be negative, got {n}")
        if self.ids is None:
            if n is None:
                raise ValueError("The train split is endless; say how many tasks you want")
            return [self.draw(random.randrange) for _ in range(n)]
        size = len(self.ids)
        n = size if n is None else n
        return [task_id for _ in range(0, n, size) for task_id in random.sample(self.ids, size)][:n]

    def choose(
        self, limit: int | None, seed: int | None, ids: Sequence[str] = (), tags: Sequence[str] = ()
    ) -> list[str]:
        """The ids for a run: those named, or else the pool's own in order, that have all of ``tags``."""
        if seed and (ids or self.ids is not None):
            raise ValueError("The seed picks tasks of the train split, so here it would do nothing; leave it out")
        wanted = set(
            _chosen(tags, sorted({*TAGS, *[tag for task in self.published for tag in task.tags]}), "capability tag")
        )
        if ids:
            candidates: Iterable[str] = [self.task(task_id).id for task_id in dict.fromkeys(ids)]
        elif self.ids is not None:
            candidates = self.ids
        elif limit is None:
            raise ValueError("The train split is endless; set a limit")
        else:
            candidates = self.sample(limit * DRAWS_FOR_A_TAG if wanted else limit, seed or 0)
        fitting = (each for each in candidates if not wanted or wanted.issubset(tags_of(self.task(each))))
        if chosen := list(islice(fitting, limit)):
            return chosen
        raise ValueError(f"No task has the tags {', '.join(tags)}; loosen the filters")

    def _passes(self, task: Task | PublishedTask) -> bool:
        if isinstance(task, PublishedTask):
            raise ValueError("Published tasks have no difficulty or mechanics; choose among them by tag or id")
        found = set(mechanics_of(task))
        return (
            difficulty_of(task) in self._levels and found.issuperset(self._mechanics) and found.isdisjoint(self.without)
        )

    def _train_levels(self) -> list[int]:
        """Those at which a task can be made, so that a combination which none suits is refused now."""
        levels, refusal = [], None
        for level in train_levels(self._levels, self._mechanics, self.without):
            try:
                if self._mechanics or self.without:
                    generate(train_id(level, 0, self._mechanics, self.without), self.locale)
                levels.append(level)
            except ValueError as error:
                refusal = error
        if refusal and not levels:
            raise refusal
        return levels


def dataset(
    split: str = "train",
    n: int | None = None,
    seed: int = 0,
    *,
    difficulty: int | Iterable[int] | None = None,
    mechanics: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
) -> list[dict[str, str]]:
    """Rows for a trainer. Each fixes one task and its opening line: ``env.reset(options=row)``."""
    return [{"task": task_id} for task_id in TaskPool(split, None, difficulty, mechanics, without).sample(n, seed)]


def _chosen(given: Any, valid: Sequence[Any], what: str) -> list[Any]:
    values = [] if given is None else [given] if isinstance(given, str) or not isinstance(given, Iterable) else given
    chosen = list(dict.fromkeys(values))
    for value in chosen:
        if value not in valid:
            raise ValueError(f"There is no {what} {value!r}; {suggestion(str(value), [str(each) for each in valid])}")
    return [valid[valid.index(value)] for value in chosen]
