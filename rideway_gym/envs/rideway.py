"""The Gymnasium environment: a thin layer over ``Episode`` that adds task choice, floors and the reward."""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from numbers import Integral
from os import PathLike
from typing import Any, TypeVar

import gymnasium as gym

from rideway_gym.agents.floors import Floors, check_tools_suffice, floors_of
from rideway_gym.chat.actions import read_action
from rideway_gym.chat.messages import Action, ChatMessage
from rideway_gym.chat.transcript import explain, transcript
from rideway_gym.envs.cast import cast_of, panel_of
from rideway_gym.envs.spaces import ActionSpace, MessagesSpace
from rideway_gym.episode import Episode
from rideway_gym.errors import TaskError
from rideway_gym.models.config import ConfigSpec, ModelSpec, read_config
from rideway_gym.paper.dossier import case_of
from rideway_gym.paper.panel import objections
from rideway_gym.rules import Check, Rules
from rideway_gym.scoring.checks import Verdict
from rideway_gym.scoring.utility import LAMBDA_TOOL, LAMBDA_TURN, check_lambdas, efficiency_utility
from rideway_gym.tasks.published import SUPERSEDED
from rideway_gym.tasks.splits import TaskPool
from rideway_gym.tools import ToolSpec

Info = dict[str, Any]
Result = TypeVar("Result")


class RideWayEnv(gym.Env[list[ChatMessage], Any]):
    """Serve a ride-hailing passenger with 26 tools and words; earn Efficiency Utility at the end.

    An action is an OpenAI assistant message or a string of raw model output. An observation is the list of new
    messages. ``docs/environment.md`` has the whole contract.

    Args:
        split: ``train`` (the default), ``test``, ``benchmark``, ``calibration`` or ``heldout``.
        tasks: A task file or a folder of them, in place of a split.
        task: The id of the one task to play at every reset.
        difficulty: Keep the tasks of this level, or these levels, from 1 to 5.
        mechanics: Keep the tasks that have all of these mechanics.
        passenger: ``scripted`` (the default), ``llm`` or ``roleplay``.
        passenger_model: The model of the last two: a ``Model``, or a dict with ``model``, ``base_url``, ``api_key``.
        judges: Such a model for each judge of a panel, which must then pass an episode too.
        judge_passes: How often each judge is asked, 3 by default.
        config: A file that names the passenger's model, the judges, and any option from ``without`` on.
        lambda_tool: The discount for each tool call above the floor.
        lambda_turn: The discount for each turn above the floor.
        max_steps: Truncate and score an episode after this many steps.
        render_mode: ``ansi`` renders the dialogue as text.
        without: Leave out the tasks that have any of these mechanics.
        language: The name of a folder in ``locales``; by default ``zh``.
        system_message: Replaces ours, word for word.
        tools: The names of some of ours, ``all`` for all of them, and functions of your own.
        checks: Functions of your own, which take the episode and return what is wrong with it, or None.
        patience: The idle turns in a row after which the passenger leaves; by default 6.
        tool_failure_rate: The chance that a call is answered "busy". Each such answer raises the floor by one.
        check_tools: False puts off, until a task is played, the refusal of tools that do not suffice for it.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 (Gymnasium declares it so)

    def __init__(
        self,
        split: str | None = None,
        tasks: str | PathLike[str] | None = None,
        task: str | None = None,
        difficulty: int | Iterable[int] | None = None,
        mechanics: str | Iterable[str] | None = None,
        passenger: str | None = None,
        passenger_model: ModelSpec | None = None,
        judges: Sequence[ModelSpec] | None = None,
        judge_passes: int | None = None,
        config: ConfigSpec = None,
        lambda_tool: float = LAMBDA_TOOL,
        lambda_turn: float = LAMBDA_TURN,
        max_steps: int | None = None,
        render_mode: str | None = None,
        *,
        without: str | Iterable[str] | None = None,
        language: str | None = None,
        system_message: str | None = None,
        tools: Iterable[ToolSpec] | None = None,
        checks: Iterable[Check | str] | None = None,
        patience: int | None = None,
        tool_failure_rate: float | None = None,
        check_tools: bool = True,
    ) -> None:
        check_lambdas(lambda_tool=lambda_tool, lambda_turn=lambda_turn)
        if max_steps is not None and not (isinstance(max_steps, Integral) and int(max_steps) > 0):
            raise ValueError(f"max_steps must be a positive integer or None, got {max_steps!r}")
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be 'ansi' or None, got {render_mode!r}")
        if task is not None and (split, difficulty, mechanics, without) != (None, None, None, None):
            raise ValueError(
                f"This env always plays {task}; leave out `split`, `difficulty`, `mechanics` and `without`"
            )

        named = read_config(config)
        given: Info = {"language": language, "system_message": system_message, "tools": tools, "checks": checks}
        given |= {"patience": patience, "tool_failure_rate": tool_failure_rate}
        options = {name: getattr(named, name) if value is None else value for name, value in given.items()}
        self.rules = Rules(**options)
        without = named.without if without is None and task is None else without
        self.pool = TaskPool(split, tasks, difficulty, mechanics, without, self.rules.locale)
        published = self.pool.published
        if any(each.has_superseded_floors for each in published):
            raise TaskError(f"{tasks}: {SUPERSEDED}")
        self.cast = cast_of(passenger, passenger_model, panel_of(judges, judge_passes, named), named, bool(published))
        if self.cast.passenger == "roleplay" and options["patience"] is not None:
            raise ValueError("A role-play passenger keeps no count of idle turns; leave `patience` out")
        self.lambda_tool, self.lambda_turn, self.max_steps = lambda_tool, lambda_turn, max_steps
        self.render_mode = render_mode
        self.action_space, self.observation_space = ActionSpace(), MessagesSpace()
        self._only_task = None if task is None else self.pool.task(task)
        if check_tools:
            check_tools_suffice(self.pool, [task] if task else self.pool.ids, self.rules)
        self._episode: Episode | None = None
        self._floors = Floors(0, 0, None)
        self._judgement: Info | None = None
        self._verdict: Verdict | None = None

    @property
    def episode(self) -> Episode:
        if self._episode is None:
            raise gym.error.ResetNeeded("There is no episode yet; call reset() first.")
        return self._episode

    @property
    def messages(self) -> list[ChatMessage]:
        """The whole history, to send as the next request."""
        return [entry.to_chat() for entry in self.episode.history]

    @property
    def tools(self) -> list[dict[str, Any]]:
        """The tool schemas in OpenAI form."""
        return self.rules.toolbox.schemas()

    @property
    def floors(self) -> Floors:
        """Of the episode so far. A call that was answered "busy" by chance is not held against the agent."""
        busy = self.episode.busy_calls
        return self._floors._replace(tool_calls=self._floors.tool_calls + busy) if busy else self._floors

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[list[ChatMessage], Info]:
        super().reset(seed=seed)
        if options and "task" not in options:
            raise ValueError(f"The only reset option is 'task', got {list(options)}")
        if options:
            task = self.pool.task(options["task"])
        else:
            task = self._only_task or self.pool.task(self.pool.draw(lambda bound: int(self.np_random.integers(bound))))
        luck = seed if seed and self.rules.tool_failure_rate else 0
        self._floors = floors_of(task, self.rules, luck)  # a task that cannot be solved fails now, not after the work
        self._episode = Episode(task, self.rules, self.cast.passenger_factory(), luck)
        self._judgement = self._verdict = None
        return self.messages, {"task_id": task.id, "user_id": task.setting.user_id}

    def step(self, action: Any) -> tuple[list[ChatMessage], float, bool, bool, Info]:
        episode = self.episode
        if episode.end_reason:
            raise gym.error.ResetNeeded(f"The episode has ended ({episode.end_reason}); call reset() first.")
        return self._all_or_nothing(self._step, read_action(action))

    def finish(self, reason: str = "cut_off") -> Info:
        """End the episode as it stands, if it is still running, and return the keys of its ending."""
        return self._all_or_nothing(self._ending, reason)

    def verdict(self) -> Verdict:
        """The checks' verdict on the episode so far, and the panel's once it has given one."""
        if self._verdict:  # the episode has ended, so it stands
            return self._verdict
        verdict = self.episode.grade()
        return verdict.with_panel(objections(self._judgement, case_of(self.episode))) if self._judgement else verdict

    def _all_or_nothing(self, change: Callable[[Any], Result], argument: object) -> Result:
        """Leave the episode as it was if a passenger or a judge cannot be reached."""
        before = deepcopy(self.episode) if self.cast.uses_models else None
        try:
            return change(argument)
        except BaseException:
            if before:
                self.episode.restore(before)
            raise

    def _step(self, action: Action) -> tuple[list[ChatMessage], float, bool, bool, Info]:
        episode = self.episode
        played, answers = episode.step(action)
        terminated = episode.end_reason is not None
        truncated = not terminated and episode.actions == self.max_steps
        info: Info = {"message": played.to_chat(), "tool_calls": episode.tool_calls, "turns": episode.turns}
        if terminated or truncated:
            info |= self._ending("max_steps")
        return [answer.to_chat() for answer in answers], info.get("utility", 0.0), terminated, truncated, info

    def _ending(self, reason: str) -> Info:
        episode, panel = self.episode, self.cast.panel
        episode.cut_off(reason)
        verdict = self.verdict()
        if panel and not self._judgement and verdict.success:  # no judge could pass what the checks have failed
            self._judgement = panel.judge(case_of(episode), self.messages, self.rules.locale)
            verdict = self.verdict()
        self._verdict = verdict
        floors = self.floors
        counts = episode.tool_calls, episode.turns, floors.tool_calls, floors.turns
        ending = {
            "is_success": verdict.success,
            "utility": efficiency_utility(verdict.success, *counts, self.lambda_tool, self.lambda_turn),
            "tool_calls": episode.tool_calls,
            "turns": episode.turns,
            "tool_floor": float(floors.tool_calls),
            "turn_floor": float(floors.turns),
            "end_reason": episode.end_reason,
            "checks_passed": verdict.checks_passed,
            "failures": [failure._asdict() for failure in verdict.failures],
        }
        return ending | {"votes": deepcopy(self._judgement["votes"]) if self._judgement else []} if panel else ending

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        dialogue = transcript(self.messages)
        return f"{dialogue}\n\n{explain(self.finish())}\n" if self.episode.end_reason else f"{dialogue}\n"
