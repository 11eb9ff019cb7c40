"""GRPO with TRL, through its ``rollout_func``. Its ``environment_factory`` cannot carry a passenger's turns."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any

from rideway_gym.envs.rideway import Info
from rideway_gym.errors import MissingExtraError
from rideway_gym.trainers.chat_format import ChatFormat
from rideway_gym.trainers.rollout import MAX_TOKENS, Sample, roll_out
from rideway_gym.trainers.shared import figures_of
from rideway_gym.wrappers.base import AnyEnv, RideWayWrapper

try:
    from datasets import Dataset
except ImportError as error:
    raise MissingExtraError("trl") from error


def grpo_arguments(env: AnyEnv, tasks: int = 10_000, seed: int = 0, max_tokens: int = MAX_TOKENS) -> dict[str, Any]:
    """``train_dataset``, ``rollout_func`` and ``reward_funcs`` for a ``GRPOTrainer``.

    Args:
        env: Decides the tasks, the passenger and the reward. Any reward wrapper can be put on.
        tasks: How many tasks to draw from it.
        seed: Picks them.
        max_tokens: The limit of an episode after its prompt. TRL's ``max_completion_length`` limits one message.
    """

    def rollout_func(prompts: list[str], trainer: Any) -> dict[str, Any]:
        if trainer.accelerator.num_processes > 1:
            # Generation is collective there, so a process whose episodes end first would leave the others waiting.
            raise ValueError("RideWay rollouts run in one training process; start it without a distributed launcher")

        def generate(contexts: list[list[int]]) -> list[Sample]:
            # TRL has no public call that samples from token ids with whichever engine it was given.
            ids, logprobs, _ = trainer._generate_single_turn(contexts, None, 1)
            return list(map(Sample, ids, logprobs or [None] * len(ids)))

        chat = ChatFormat(trainer.processing_class, trainer.eos_token_ids, **trainer.chat_template_kwargs)
        rollouts = roll_out(env, prompts, chat, generate, max_tokens)
        return {
            "prompt_ids": [rollout.prompt_ids for rollout in rollouts],
            "completion_ids": [rollout.completion_ids for rollout in rollouts],
            "logprobs": [rollout.logprobs for rollout in rollouts] if trainer.use_vllm else None,
            "env_mask": [rollout.mask for rollout in rollouts],
            "episode_reward": [rollout.reward for rollout in rollouts],
            "ending": [rollout.ending for rollout in rollouts],
        }

    # The hook sees only prompts, so a prompt is a task's id. TRL repeats it for each rollout of a group.
    prompts = RideWayWrapper(env).core.pool.sample(tasks, seed)
    return {
        "train_dataset": Dataset.from_dict({"prompt": prompts}),
        "rollout_func": rollout_func,
        "reward_funcs": rideway_reward,
    }


def rideway_reward(
    episode_reward: list[float | None], ending: Sequence[Info], log_metric: Callable[[str, float], None], **_: Any
) -> list[float | None]:
    """The episodes' rewards. TRL leaves a None out of its group's baseline, and gives it no advantage."""
    scored = [figures_of(each) for each in ending if each]
    log_metric("rideway/unscored", 1 - len(scored) / len(ending))
    for name in scored[0] if scored else ():
        log_metric(f"rideway/{name}", fmean(each[name] for each in scored))
    return episode_reward
