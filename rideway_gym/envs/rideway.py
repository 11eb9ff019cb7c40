"""The Gymnasium environment: a thin layer over ``Episode`` that adds task choice, floors and the reward."""

from collections.abc import Iterable
from numbers import Integral
from os import PathLike
from typing import Any

import gymnasium as gym

from rideway_gym.actions import read_action
from rideway_gym.agents.floors import floors_of
from rideway_gym.envs.spaces import ActionSpace, MessagesSpace
from rideway_gym.episode import Episode
from rideway_gym.messages import ChatMessage
from rideway_gym.scoring.utility import LAMBDA_TOOL, LAMBDA_TURN, check_lambdas, efficiency_utility
from rideway_gym.tasks.splits import TaskPool
from rideway_gym.tools import tool_schemas
from rideway_gym.transcript import explain, transcript

Info = dict[str, Any]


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
        passenger: Who plays the passenger: ``scripted``.
        judges: Must be None, since success comes from the checks.
        lambda_tool: The discount for each tool call above the floor.
        lambda_turn: The discount for each turn above the floor.
        max_steps: Truncate and score an episode after this many steps.
        render_mode: ``ansi`` renders the dialogue as text.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 (Gymnasium declares it so)

    def __init__(
        self,
        split: str | None = None,
        tasks: str | PathLike[str] | None = None,
        task: str | None = None,
        difficulty: int | Iterable[int] | None = None,
        mechanics: str | Iterable[str] | None = None,
        passenger: str = "scripted",
        judges: None = None,
        lambda_tool: float = LAMBDA_TOOL,
        lambda_turn: float = LAMBDA_TURN,
        max_steps: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        if passenger != "scripted":
            raise ValueError(f"passenger={passenger!r} is not supported; use 'scripted'")
        if judges:
            raise ValueError("Model judges are not supported; leave `judges` out, and the checks decide success")
        check_lambdas(lambda_tool=lambda_tool, lambda_turn=lambda_turn)
        if max_steps is not None and not (isinstance(max_steps, Integral) and int(max_steps) > 0):
            raise ValueError(f"max_steps must be a positive integer or None, got {max_steps!r}")
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be 'ansi' or None, got {render_mode!r}")
        if task is not None and (split, difficulty, mechanics) != (None, None, None):
            raise ValueError(f"This env always plays {task}; leave out `split`, `difficulty` and `mechanics`")

        self.pool = TaskPool(split, tasks, difficulty, mechanics)
        self.lambda_tool, self.lambda_turn, self.max_steps = lambda_tool, lambda_turn, max_steps
        self.render_mode = render_mode
        self.action_space, self.observation_space = ActionSpace(), MessagesSpace()
        self._only_task = None if task is None else self.pool.task(task)
        self._episode: Episode | None = None

    @property
    def episode(self) -> Episode:
        if self._episode is None:
            raise gym.error.ResetNeeded("There is no episode yet; call reset() first.")
        return self._episode

    @property
    def messages(self) -> list[ChatMessage]:
        """The whole history, which is always valid as the next request."""
        return [entry.to_chat() for entry in self.episode.history]

    @property
    def tools(self) -> list[dict[str, Any]]:
        """The 26 tool schemas in OpenAI form."""
        return tool_schemas()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[list[ChatMessage], Info]:
        super().reset(seed=seed)
        if options and "task" not in options:
            raise ValueError(f"The only reset option is 'task', got {list(options)}")
        if options:
            task = self.pool.task(options["task"])
        else:
            task = self._only_task or self.pool.task(self.pool.draw(lambda bound: int(self.np_random.integers(bound))))
        floors_of(task)  # a task that cannot be solved fails now, not after the agent's work
        self._episode = Episode(task)
        return self.messages, {"task_id": task.id, "user_id": task.setting.user_id}

    def step(self, action: Any) -> tuple[list[ChatMessage], float, bool, bool, Info]:
        episode = self.episode
        if episode.end_reason:
            raise gym.error.ResetNeeded(f"The episode has ended ({episode.end_reason}); call reset() first.")
        played, answers = episode.step(read_action(action))
        terminated = episode.end_reason is not None
        truncated = not terminated and episode.actions == self.max_steps
        info: Info = {"message": played.to_chat(), "tool_calls": episode.tool_calls, "turns": episode.turns}
        if terminated or truncated:
            info |= self.finish("max_steps")
        return [answer.to_chat() for answer in answers], info.get("utility", 0.0), terminated, truncated, info

    def finish(self, reason: str = "cut_off") -> Info:
        """End the episode as it stands, if it is still running, and return the keys of its ending."""
        episode = self.episode
        episode.cut_off(reason)
        verdict, floors = episode.grade(), floors_of(episode.task)
        counts = episode.tool_calls, episode.turns, floors.tool_calls, floors.turns
        return {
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

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        dialogue = transcript(self.messages)
        return f"{dialogue}\n\n{explain(self.finish())}\n" if self.episode.end_reason else f"{dialogue}\n"
