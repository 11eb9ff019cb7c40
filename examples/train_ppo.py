"""Train a policy on the discrete view, save it, load it and score it on the test split.

Needs the sb3 extra. ``python examples/train_ppo.py`` takes five to ten minutes on one core.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import gymnasium as gym
import typer

import rideway_gym
from rideway_gym.episode import Episode
from rideway_gym.errors import MissingExtraError
from rideway_gym.wrappers import CustomReward, DiscreteView

try:
    import torch
    from sb3_contrib import MaskablePPO
    from stable_baselines3 import PPO
    from stable_baselines3.common.env_util import make_vec_env
    from stable_baselines3.common.vec_env import VecEnv
except ImportError as error:
    raise MissingExtraError("sb3") from error

SETTINGS = {
    "n_steps": 64,
    "batch_size": 256,
    "n_epochs": 4,
    "gamma": 0.99,
    "gae_lambda": 0.8,
    "ent_coef": 0.02,
    "policy_kwargs": {"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
    "device": "cpu",
}
ENVS, LEARNING_RATE = 16, 1.5e-3


def guided(goal: str, env: gym.Env) -> gym.Env:
    """The ending's ``goal``, with partial credit. Chance seldom gets to a booking, so looking for cars earns some."""

    def reward(ending: dict, episode: Episode) -> float:
        return 0.7 * ending[goal] + 0.27 * ending["checks_passed"] + 0.03 * episode.notebook.looked_for_cars

    return CustomReward(env, reward)


def training_envs(with_reward: Callable[[gym.Env], gym.Env], seed: int) -> VecEnv:
    return make_vec_env(lambda: DiscreteView(with_reward(gym.make("RideWay-v0"))), ENVS, seed=seed)


def endings(model: PPO | MaskablePPO, task_ids: list[str]) -> list[dict]:
    """The last ``info`` of each task, played greedily."""
    env, results = DiscreteView(gym.make("RideWay-v0")), []
    for task_id in task_ids:
        observation, info = env.reset(options={"task": task_id})
        while "utility" not in info:
            masks = {"action_masks": env.action_masks()} if isinstance(model, MaskablePPO) else {}
            observation, _, _, _, info = env.step(model.predict(observation, deterministic=True, **masks)[0])
        results.append(info)
    return results


def main(steps: int = 1_000_000, masked: bool = True, seed: int = 0, out: Path = Path("runs/policy.zip")) -> None:
    torch.set_num_threads(1)  # the network is too small to gain from more
    algorithm = MaskablePPO if masked else PPO
    envs = training_envs(partial(guided, "utility"), seed)
    model = algorithm("MlpPolicy", envs, learning_rate=lambda left: LEARNING_RATE * left, seed=seed, **SETTINGS)
    model.learn(steps, progress_bar=True)
    model.save(out)

    results = endings(algorithm.load(out, device="cpu"), rideway_gym.task_ids("test"))
    for key in ("is_success", "utility"):
        print(f"{key}: {sum(result[key] for result in results) / len(results):.3f}")


if __name__ == "__main__":
    typer.run(main)
