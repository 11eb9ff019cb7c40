"""An agent loop for verl. ``examples/verl`` has the configuration that names it."""

import asyncio
import time
from typing import Any
from uuid import uuid4

from rideway_gym.errors import MissingExtraError, ServiceError
from rideway_gym.trainers.chat_format import ChatFormat
from rideway_gym.trainers.rollout import Rollout, Sample
from rideway_gym.trainers.shared import configured_env, figures_of

try:
    from omegaconf import OmegaConf
    from verl.experimental.agent_loop.agent_loop import AgentLoopBase, AgentLoopMetrics, AgentLoopOutput
except ImportError as error:
    raise MissingExtraError("verl") from error

ATTEMPTS = 3


class RideWayLoop(AgentLoopBase):
    """Plays the ``task_id`` of a dataset row. ``env`` holds the options of ``gym.make``."""

    def __init__(self, env: Any = None, wrapper: str | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        options: Any = OmegaConf.to_object(OmegaConf.create(env or {}))
        self._env = configured_env(options, wrapper)
        self._chat = ChatFormat(self.tokenizer, **self.apply_chat_template_kwargs)

    async def run(self, sampling_params: dict[str, Any], **row: Any) -> AgentLoopOutput:
        task_id, started = row["task_id"], time.perf_counter()
        # verl has no reward that means "unscored", so an episode that met an outage is played again.
        for _attempt in range(ATTEMPTS):
            rollout = await self._play(task_id, sampling_params)
            if rollout.reward is not None:
                return AgentLoopOutput(
                    prompt_ids=rollout.prompt_ids,
                    response_ids=rollout.completion_ids,
                    response_mask=rollout.mask,
                    response_logprobs=rollout.logprobs if sampling_params.get("logprobs") else None,
                    reward_score=rollout.reward,
                    num_turns=len(rollout.messages) - 1,
                    metrics=AgentLoopMetrics(generate_sequences=time.perf_counter() - started),
                    extra_fields=self._of_engine | {"reward_extra_info": figures_of(rollout.ending)},
                )
        raise ServiceError(f"The passenger or a judge could not be reached in {ATTEMPTS} attempts at {task_id}")

    async def _play(self, task_id: str, sampling_params: dict[str, Any]) -> Rollout:
        limits = self.rollout_config
        rollout = Rollout(self._env, task_id, self._chat, limits.response_length)
        if len(rollout.prompt_ids) > limits.prompt_length:
            raise ValueError(f"The prompt has {len(rollout.prompt_ids)} tokens; raise data.max_prompt_length")
        request_id = uuid4().hex  # one for the episode, so that it stays with the server that has its prefix cached
        self._of_engine: dict[str, Any] = {}
        while rollout.is_running:
            room = {"max_tokens": limits.response_length - len(rollout.completion_ids)}
            output = await self.server_manager.generate(
                request_id=request_id, prompt_ids=rollout.ids, sampling_params=sampling_params | room
            )
            # The engine reports which versions of the weights it used: keep the oldest, and the rest of the newest.
            oldest = {key: value for key, value in self._of_engine.items() if key == "min_global_steps"}
            self._of_engine = output.extra_fields | oldest
            await asyncio.to_thread(rollout.take, Sample(output.token_ids, output.log_probs))
        return rollout
