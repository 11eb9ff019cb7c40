"""Does a reward for efficiency teach efficiency? Train one policy for each reward and seed, and plot the curves.

Needs the sb3 extra. ``python examples/compare_rewards.py`` writes results.json and curves.png under runs/rewards.
"""

import json
import os
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path

import gymnasium as gym
import matplotlib.pyplot as plt
import numpy as np
import torch
import typer
from rich.progress import track
from sb3_contrib import MaskablePPO
from scipy.stats import t as student_t
from stable_baselines3.common.env_util import make_vec_env
from train_ppo import ENVS, SETTINGS, endings

import rideway_gym
from rideway_gym.wrappers import Curriculum, DiscreteView, PartialCredit, StepCost, SuccessOnly

REWARDS = {
    "success only": SuccessOnly,
    "utility": lambda env: env,
    "success less step cost": lambda env: StepCost(SuccessOnly(env)),
    "partial credit": PartialCredit,
}
FIGURES = ("success", "utility", "excess turns", "excess calls")
CHECKPOINTS = 5
TEST_TASKS = 200


def figures(results: list[dict]) -> list[float]:
    """Excess is taken over successes, since giving up at once has none."""
    successes = [result for result in results if result["is_success"]]
    excess = [
        np.mean([max(0, result[count] - result[floor]) for result in successes]) if successes else np.nan
        for count, floor in (("turns", "turn_floor"), ("tool_calls", "tool_floor"))
    ]
    return [len(successes) / len(results), np.mean([result["utility"] for result in results]), *excess]


def learning_curve(reward: str, seed: int, steps: int) -> list[list[float]]:
    torch.set_num_threads(1)
    envs = make_vec_env(lambda: DiscreteView(Curriculum(REWARDS[reward](gym.make("RideWay-v0")))), ENVS, seed=seed)
    model, curve = MaskablePPO("MlpPolicy", envs, learning_rate=1.5e-3, seed=seed, **SETTINGS), []
    for _ in range(CHECKPOINTS):
        model.learn(steps // CHECKPOINTS, reset_num_timesteps=False)
        curve.append(figures(endings(model, rideway_gym.task_ids("test")[:TEST_TASKS])))
    return curve


def mean_and_margin(curves: list) -> tuple[np.ndarray, np.ndarray]:
    """Over seeds, with the half-width of a 95% t interval."""
    seeds = np.sum(~np.isnan(curves), axis=0)
    return np.nanmean(curves, axis=0), student_t.ppf(0.975, seeds - 1) * np.nanstd(curves, axis=0, ddof=1) / np.sqrt(
        seeds
    )


def plot(results: dict[str, list], steps: int, path: Path) -> None:
    figure, panels = plt.subplots(1, len(FIGURES), figsize=(13, 3.2), layout="constrained")
    thousands = np.linspace(0, steps / 1000, CHECKPOINTS + 1)[1:]
    for reward, curves in results.items():
        means, margins = mean_and_margin(curves)
        for panel, name, mean, margin in zip(panels, FIGURES, means.T, margins.T, strict=True):
            panel.plot(thousands, mean, label=reward)
            panel.fill_between(thousands, np.maximum(0, mean - margin), mean + margin, alpha=0.15)
            panel.set(title=name, xlabel="thousand steps")
    panels[0].legend(frameon=False)
    figure.savefig(path, dpi=100)


def main(
    steps: int = 200_000, seeds: int = 5, workers: int = os.cpu_count() or 1, out: Path = Path("runs/rewards")
) -> None:
    out.mkdir(parents=True, exist_ok=True)
    results: dict[str, list] = {reward: [] for reward in REWARDS}
    with ProcessPoolExecutor(workers) as pool:
        runs = [
            (reward, pool.submit(learning_curve, reward, seed, steps))
            for seed, reward in product(range(seeds), REWARDS)
        ]
        for reward, run in track(runs, "Training"):
            results[reward].append(run.result())
            (out / "results.json").write_text(json.dumps(results))
    plot(results, steps, out / "curves.png")

    print(f"| Reward | {' | '.join(FIGURES)} |\n|{'---|' * (len(FIGURES) + 1)}")
    for reward, curves in results.items():
        means, margins = mean_and_margin(curves)
        print(f"| {reward} | {' | '.join(f'{m:.2f} ± {d:.2f}' for m, d in zip(means[-1], margins[-1], strict=True))} |")


if __name__ == "__main__":
    typer.run(main)
