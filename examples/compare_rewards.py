"""Does a reward for efficiency teach efficiency? Train one policy for each reward and seed, and plot the curves.

A random policy almost never succeeds, so from scratch these rewards would have little to go on. Each seed therefore
first learns to book under a reward that ignores effort, and all the rewards go on from that one policy.

Needs the sb3 extra. ``python examples/compare_rewards.py`` writes results.json and curves.png under runs/rewards.
"""

import json
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from rich.progress import track
from scipy.stats import t as student_t
from train_ppo import LEARNING_RATE, SETTINGS, endings, guided, training_envs

import rideway_gym
from rideway_gym.errors import MissingExtraError
from rideway_gym.wrappers import PartialCredit, StepCost, StepwiseUtility, SuccessOnly

try:
    import matplotlib.pyplot as plt
    import torch
    from sb3_contrib import MaskablePPO
except ImportError as error:
    raise MissingExtraError("sb3") from error

REWARDS = {  # the others are compared with the first
    "success only": SuccessOnly,
    "utility": lambda env: env,
    "stepwise utility": StepwiseUtility,
    "partial credit": PartialCredit,
    "success less step cost": lambda env: StepCost(SuccessOnly(env)),
}
FIGURES = ("success", "utility", "excess turns", "excess calls")
CHECKPOINTS = 5

Figures = list[float]


def figures(model: MaskablePPO, tasks: int) -> Figures:
    """Excess is taken over successes, since giving up at once has none."""
    results = endings(model, rideway_gym.task_ids("test")[:tasks])
    successes = [result for result in results if result["is_success"]]
    excess = [
        np.mean([max(0, result[count] - result[floor]) for result in successes]) if successes else np.nan
        for count, floor in (("turns", "turn_floor"), ("tool_calls", "tool_floor"))
    ]
    return [len(successes) / len(results), np.mean([result["utility"] for result in results]), *excess]


def warm_up(seed: int, steps: int, out: Path) -> None:
    envs = training_envs(partial(guided, "is_success"), seed)
    MaskablePPO("MlpPolicy", envs, LEARNING_RATE, seed=seed, **SETTINGS).learn(steps).save(out / f"start-{seed}.zip")


def learning_curve(reward: str, seed: int, steps: int, tasks: int, out: Path) -> list[Figures]:
    envs = training_envs(REWARDS[reward], seed)
    model = MaskablePPO.load(out / f"start-{seed}.zip", envs, "cpu", num_timesteps=0, seed=seed + 1000)
    # SB3's own schedule would start again at each checkpoint.
    model.lr_schedule = lambda _: LEARNING_RATE * max(0, 1 - model.num_timesteps / steps)
    curve = [figures(model, tasks)]
    for _ in range(CHECKPOINTS):
        model.learn(steps // CHECKPOINTS, reset_num_timesteps=False)
        curve.append(figures(model, tasks))
    model.save(out / f"{reward.replace(' ', '-')}-{seed}.zip", exclude=["lr_schedule"])
    return curve


def mean_and_margin(by_seed: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """With the half-width of a 95% t interval. A seed with no success is left out of the excess, and only of that."""
    known = np.ma.masked_invalid(by_seed)
    seeds = known.count(axis=0)
    margin = known.std(axis=0, ddof=1) / np.ma.sqrt(seeds) * student_t.ppf(0.975, seeds - 1)
    return known.mean(axis=0).filled(np.nan), margin.filled(np.nan)


def plot(curves: dict[str, np.ndarray], steps: int, path: Path) -> None:
    figure, panels = plt.subplots(1, len(FIGURES), figsize=(13, 3.6), layout="constrained")
    thousands = np.linspace(0, steps / 1000, CHECKPOINTS + 1)
    for reward, by_seed in curves.items():
        means, margins = mean_and_margin(by_seed)
        for panel, name, mean, margin in zip(panels, FIGURES, means.T, margins.T, strict=True):
            panel.plot(thousands, mean, label=reward)
            panel.fill_between(thousands, np.maximum(0, mean - margin), mean + margin, alpha=0.12, linewidth=0)
            panel.set(title=name, xlabel="thousand steps after the warm-up")
    for panel in panels[:2]:
        panel.set_ylim(0, 1)
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside upper center", ncols=len(curves), frameon=False)
    figure.savefig(path, dpi=100)


def print_table(title: str, rows: dict[str, np.ndarray]) -> None:
    print(f"\n| {title} | {' | '.join(FIGURES)} |\n|{'---|' * (len(FIGURES) + 1)}")
    for name, by_seed in rows.items():
        cells = [f"{mean:.2f} ± {margin:.2f}" for mean, margin in zip(*mean_and_margin(by_seed), strict=True)]
        print(f"| {name} | {' | '.join(cells)} |")


def show(results: dict[str, list[list[Figures]]], steps: int, out: Path) -> None:
    curves = {reward: np.array(by_seed) for reward, by_seed in results.items()}
    plot(curves, steps, out / "curves.png")
    finals = {reward: by_seed[:, -1] for reward, by_seed in curves.items()}
    first, *others = REWARDS
    print_table("Reward", {"after the warm-up": curves[first][:, 0], **finals})
    print_table(f"Less {first}, seed by seed", {reward: finals[reward] - finals[first] for reward in others})


def main(
    warm_steps: int = 200_000,
    steps: int = 400_000,
    seeds: Annotated[int, typer.Option(min=2)] = 5,
    tasks: int = 300,
    workers: int = os.cpu_count() or 1,
    out: Path = Path("runs/rewards"),
) -> None:
    out.mkdir(parents=True, exist_ok=True)
    results: dict[str, list[list[Figures]]] = {reward: [] for reward in REWARDS}
    with ProcessPoolExecutor(workers, initializer=torch.set_num_threads, initargs=(1,)) as pool:
        for run in track([pool.submit(warm_up, seed, warm_steps, out) for seed in range(seeds)], "Warming up"):
            run.result()
        runs = [
            (reward, pool.submit(learning_curve, reward, seed, steps, tasks, out))
            for seed, reward in product(range(seeds), REWARDS)
        ]
        for reward, run in track(runs, "Training"):
            results[reward].append(run.result())
            (out / "results.json").write_text(json.dumps(results))

    show(results, steps, out)


if __name__ == "__main__":
    typer.run(main)
