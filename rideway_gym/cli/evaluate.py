"""``rideway eval``: score an agent."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from rideway_gym.cli import common
from rideway_gym.cli.common import reported_errors
from rideway_gym.cli.tables import print_run
from rideway_gym.endpoints import read_config
from rideway_gym.evaluation import Model, evaluate
from rideway_gym.evaluation.results import RunFolder
from rideway_gym.scoring.utility import LAMBDA_TOOL, LAMBDA_TURN

_MODEL = "Model"


def evaluate_command(
    agent: Annotated[
        str | None, typer.Option(help="reference, a baseline, or your own as module:object.", show_default="reference")
    ] = None,
    model: Annotated[str | None, typer.Option(help="A model's name on the server.", rich_help_panel=_MODEL)] = None,
    base_url: Annotated[
        str | None, typer.Option(help="By default OPENAI_BASE_URL. The key is OPENAI_API_KEY.", rich_help_panel=_MODEL)
    ] = None,
    temperature: Annotated[float | None, typer.Option(min=0, rich_help_panel=_MODEL)] = None,
    max_tokens: Annotated[int | None, typer.Option(min=1, help="For each reply.", rich_help_panel=_MODEL)] = None,
    extra_body: Annotated[str, typer.Option(help="More request fields, as JSON.", rich_help_panel=_MODEL)] = "{}",
    timeout: Annotated[float, typer.Option(help="Seconds a request.", rich_help_panel=_MODEL)] = Model.timeout,
    max_retries: Annotated[int, typer.Option(min=0, rich_help_panel=_MODEL)] = Model.max_retries,
    split: common.Split = None,
    tasks: common.Tasks = None,
    task: Annotated[list[str] | None, typer.Option(help="Play this task. Can be repeated.")] = None,
    tag: Annotated[list[str] | None, typer.Option(help="Keep tasks with this capability tag. Can be repeated.")] = None,
    difficulty: common.Difficulty = None,
    mechanics: common.Mechanics = None,
    limit: common.Limit = None,
    seed: Annotated[int | None, typer.Option(help="Sent to the model, and picks the tasks of the train split.")] = None,
    trials: Annotated[int | None, typer.Option(min=1, help="Episodes for each task.", show_default="1")] = None,
    config: common.Config = None,
    passenger: Annotated[str | None, typer.Option(help="scripted, llm or roleplay.", show_default="scripted")] = None,
    protocol: Annotated[str | None, typer.Option(help="paper: 3 trials, the panel, held-out utility.")] = None,
    lambda_tool: Annotated[float, typer.Option(help="The discount for each excess call.")] = LAMBDA_TOOL,
    lambda_turn: Annotated[float, typer.Option(help="The discount for each excess turn.")] = LAMBDA_TURN,
    max_steps: Annotated[int | None, typer.Option(min=1, help="Cut episodes off after this many steps.")] = None,
    concurrency: Annotated[int | None, typer.Option(min=1, show_default="16 for a model, else 1")] = None,
    ray: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Spread the run over a Ray cluster.")] = None,
    out: Annotated[Path | None, typer.Option(help="The run's folder.", show_default="under runs/")] = None,
) -> None:
    """Score an agent or a model. The same command resumes a run that was interrupted."""
    with reported_errors():
        if model and agent:
            raise ValueError("Give either --agent or --model, not both")
        if not model and (base_url or temperature is not None or max_tokens or extra_body != "{}"):
            raise ValueError("These options are for a model; name it with --model")
        player: str | Model = agent or "reference"
        if model:
            fields = _json_object(extra_body)
            player = Model(model, base_url, None, temperature, max_tokens, seed, fields, timeout, max_retries)
        elif not agent and (named := read_config(config).agent):
            player = named.connect()
        elif agent and ":" in agent:
            sys.path.insert(0, str(Path.cwd()))  # as `python -m` would
        try:
            summary = evaluate(
                player,
                out=out,
                split=split,
                tasks=tasks,
                task_ids=task or (),
                tags=tag or (),
                difficulty=difficulty or None,
                mechanics=mechanics,
                limit=limit,
                seed=seed or 0,
                trials=trials,
                config=config,
                passenger=passenger,
                protocol=protocol,
                lambda_tool=lambda_tool,
                lambda_turn=lambda_turn,
                max_steps=max_steps,
                concurrency=concurrency,
                ray=ray,
                progress=True,
            )
        except KeyboardInterrupt:
            typer.echo("Interrupted. The finished episodes are saved, and the same command resumes.", err=True)
            raise typer.Exit(130) from None
        print_run(RunFolder(summary["out"]), summary)
        if resumed := summary["resumed"]:
            typer.echo(f"{resumed} episodes were there already; to play them again, choose another --out.", err=True)
        common.fail_if_unscored(summary)


def _json_object(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except ValueError:
        fields = None
    if not isinstance(fields, dict):
        raise ValueError("--extra-body must be a JSON object, such as '{\"top_p\": 0.9}'")
    return fields
