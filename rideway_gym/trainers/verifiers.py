"""RideWay for verifiers: a taskset, and a harness that plays each episode in the evaluator's own process."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from rideway_gym.agents.model import ModelAgent
from rideway_gym.errors import ContextOverflowError, MissingExtraError, ServiceError
from rideway_gym.models.model import Model
from rideway_gym.trainers.shared import configured_env, episode_copy, figures_of
from rideway_gym.wrappers.base import RideWayWrapper, cut_off

try:
    import verifiers.v1 as vf
except ImportError as error:
    raise MissingExtraError("verifiers") from error

A_DAY = 86_400  # seconds. verifiers has timeouts of its own, and would count a request sent again as another turn


class RideWayTasksetConfig(vf.TasksetConfig):
    options: dict[str, Any] = {}  # noqa: RUF012 (pydantic copies defaults)
    """The options of ``gym.make``, such as the split."""
    wrapper: str | None = None
    """A reward wrapper, as ``module:object``."""
    size: int = 10_000
    """How many tasks to draw from an endless split."""
    seed: int = 0


class RideWayData(vf.TaskData):
    options: dict[str, Any]
    wrapper: str | None = None


class RideWayTask(vf.Task[RideWayData]):
    pass


class RideWayTaskset(vf.Taskset[RideWayTask, RideWayTasksetConfig]):
    def load(self) -> Iterator[RideWayTask]:
        config = self.config
        if config.system_prompt:
            raise ValueError("To replace RideWay's system message, give `system_message` among the taskset's options")
        pool = RideWayWrapper(configured_env(config.options, config.wrapper)).core.pool
        for task_id in pool.ids or pool.sample(config.size, config.seed):
            data = RideWayData(id=task_id, prompt=task_id, options=config.options, wrapper=config.wrapper)
            yield RideWayTask(data, config.task)


class RideWayHarness(vf.Harness[vf.HarnessConfig]):
    EXECUTES_CODE = NEEDS_CONTAINER = False

    async def launch(
        self, ctx: Any, trace: Any, runtime: Any, endpoint: str, secret: str, mcp_urls: Any, data: RideWayData
    ) -> vf.ProgramResult:
        env = episode_copy(configured_env(data.options, data.wrapper))
        observation, _ = env.reset(options={"task": data.id})
        agent, earned = ModelAgent(env, Model(ctx.model, endpoint, secret, timeout=A_DAY)), 0.0
        thread = ThreadPoolExecutor(1)  # its own, since asyncio's shared pool would cap the episodes in flight
        try:
            while not env.core.episode.end_reason:
                step = await asyncio.wrap_future(thread.submit(lambda seen: env.step(agent.act(seen)), observation))
                observation, earned, ending = step[0], earned + float(step[1]), step[4]
        except (ContextOverflowError, ServiceError) as error:
            # verifiers enforces its own limits by refusing a call. Any other error leaves the trace unscored.
            if not (str(trace.stop_condition).startswith("max_") or isinstance(error, ContextOverflowError)):
                raise
            last, ending = await asyncio.wrap_future(thread.submit(cut_off, env, "token_limit"))
            earned += last
        finally:
            thread.shutdown(wait=False)
        trace.record_reward("rideway", earned)
        trace.record_metrics(figures_of(ending))
        return vf.ProgramResult(0, "", "")


class RideWaySeatConfig(vf.SingleAgentEnvConfig):
    # verifiers would otherwise rent a remote sandbox for each episode, which nothing here would use.
    agent: vf.AgentConfig = vf.AgentConfig(runtime=vf.SubprocessConfig())


class RideWaySeat(vf.Env[RideWaySeatConfig]):
    async def run(self, task: RideWayTask, agents: Any) -> None:
        await agents.agent.run(task)
