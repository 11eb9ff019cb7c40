"""Train a policy on the discrete view, save it, load it and score it on the test split.

Needs the sb3 extra. ``python examples/train_ppo.py`` takes about six minutes on one core.
"""

from pathlib import Path

import gymnasium as gym
import torch
import typer
from sb3_contrib import MaskablePPO
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

import rideway_gym
from rideway_gym.wrappers import Curriculum, DiscreteView, PartialCredit

SETTINGS = {
    "n_steps": 128,
    "batch_size": 512,
    "n_epochs": 4,
    "gamma": 0.99,
    "ent_coef": 0.01,
    "policy_kwargs": {"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
    "device": "cpu",
}
ENVS = 16


def training_env() -> gym.Env:
    return DiscreteView(Curriculum(PartialCredit(gym.make("RideWay-v0"))))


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
    envs = make_vec_env(training_env, ENVS, seed=seed)
    model = algorithm("MlpPolicy", envs, learning_rate=lambda left: 2e-3 * left, seed=seed, **SETTINGS)
    model.learn(steps, progress_bar=True)
    model.save(out)

    results = endings(algorithm.load(out, device="cpu"), rideway_gym.task_ids("test"))
    for key in ("is_success", "utility"):
        print(f"{key}: {sum(result[key] for result in results) / len(results):.3f}")


if __name__ == "__main__":
    typer.run(main)
