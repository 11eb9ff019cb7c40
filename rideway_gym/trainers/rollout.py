"""Episodes as the token ids that a policy sampled and read. Ids are only ever appended, never rendered again."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rideway_gym.chat.messages import ChatMessage
from rideway_gym.envs.rideway import Info
from rideway_gym.errors import ServiceError, SetupError
from rideway_gym.support.threads import as_finished
from rideway_gym.trainers.chat_format import ChatFormat
from rideway_gym.trainers.shared import episode_copy
from rideway_gym.wrappers.base import AnyEnv, RideWayWrapper, cut_off

MAX_TOKENS = 16_384  # room for the longest episodes of the reference agent


class Sample(NamedTuple):
    """One message of the policy, with its stop token if it got that far."""

    ids: Sequence[int]
    logprobs: Sequence[float] | None = None


Generate = Callable[[list[list[int]]], Sequence[Sample]]


class Rollout:
    """One episode on a copy of ``env``. Feed it samples that continue ``ids``, while it ``is_running``.

    ``mask`` is 1 on the sampled tokens of ``completion_ids``, and 0 on those of the passenger, tools and template.
    ``reward`` is the sum of the env's rewards, or None if an outage of a passenger or judge left it unscored.
    """

    def __init__(self, env: AnyEnv, task: str, chat: ChatFormat, max_tokens: int = MAX_TOKENS) -> None:
        if max_tokens < 1:
            raise ValueError(f"max_tokens must be at least 1, got {max_tokens!r}")
        self._env, self._chat, self._max_tokens = episode_copy(env), chat, max_tokens
        opening, _ = self._env.reset(options={"task": task})
        self.prompt_ids = chat.opening(opening, self._env.core.tools)
        self.completion_ids: list[int] = []
        self.mask: list[int] = []
        self.logprobs: list[float] = []
        self.reward: float | None = None
        self.ending: Info = {}
        self.is_running, self._earned = True, 0.0

    @property
    def ids(self) -> list[int]:
        return self.prompt_ids + self.completion_ids

    @property
    def messages(self) -> list[ChatMessage]:
        return self._env.core.messages

    def take(self, sample: Sample) -> None:
        ids = sample.ids[: self._max_tokens - len(self.completion_ids)]
        self._append(ids, 1, sample.logprobs)
        try:
            if not (ids and ids[-1] in self._chat.stop_ids and self._play(ids)):
                self._end(*cut_off(self._env, "token_limit"))
        except SetupError:
            raise
        except ServiceError:
            self.is_running = False

    def _play(self, ids: Sequence[int]) -> bool:
        """Play a whole message. False if there is no room to go on."""
        known = len(self._env.core.episode.history) + 1
        _, reward, terminated, truncated, info = self._env.step(self._chat.text(ids[:-1]))
        if terminated or truncated:
            self._end(float(reward), info)
            return True
        self._earned += float(reward)
        new = [message.to_chat() for message in self._env.core.episode.history[known:]]
        reply = self._chat.reply(new, ids[-1])
        if has_room := len(self.completion_ids) + len(reply) < self._max_tokens:
            self._append(reply, 0, None)
        return has_room

    def _append(self, ids: Sequence[int], mask: int, logprobs: Sequence[float] | None) -> None:
        self.completion_ids += ids
        self.mask += [mask] * len(ids)
        self.logprobs += logprobs[: len(ids)] if logprobs else [0.0] * len(ids)

    def _end(self, reward: float, ending: Info) -> None:
        self.reward, self.ending, self.is_running = self._earned + reward, ending, False


def roll_out(
    env: AnyEnv, tasks: Sequence[str], chat: ChatFormat, generate: Generate, max_tokens: int = MAX_TOKENS
) -> list[Rollout]:
    """Play a rollout for each task id, all in step: ``generate`` gets the ids of those that are still running."""
    rollouts = [Rollout(env, task, chat, max_tokens) for task in tasks]
    waits_for_models = RideWayWrapper(env).core.cast.uses_models
    while running := [rollout for rollout in rollouts if rollout.is_running]:
        samples = generate([rollout.ids for rollout in running])
        if len(samples) != len(running):
            raise ValueError(f"generate gave {len(samples)} samples for {len(running)} prompts")
        turns = zip(running, samples, strict=True)
        list(as_finished(lambda turn: Rollout.take(*turn), turns, len(running) if waits_for_models else 1))
    return rollouts
