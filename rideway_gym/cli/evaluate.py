"""``rideway eval``: score an agent."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from rideway_gym.cli import common
from rideway_gym.cli.common import reported_errors
from rideway_gym.cli.tables import print_run
from rideway_gym.cli.terminal import say
from rideway_gym.evaluation import Model, evaluate
from rideway_gym.evaluation.results import RunFolder
from rideway_gym.models.config import read_config
from rideway_gym.rules import PATIENCE
from rideway_gym.scoring.utility import LAMBDA_TOOL, LAMBDA_TURN

_MODEL, _RULES = "Model", "Rules"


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
    extra_body: Annotated[
        str | None, typer.Option(help="More request fields, as JSON.", rich_help_panel=_MODEL)
    ] = None,
    timeout: Annotated[
        float | None,
        typer.Option(help="Seconds for a whole request.", show_default=str(Model.timeout), rich_help_panel=_MODEL),
    ] = None,
    max_retries: Annotated[
        int | None, typer.Option(min=0, show_default=str(Model.max_retries), rich_help_panel=_MODEL)
    ] = None,
    split: common.Split = None,
    tasks: common.Tasks = None,
    task: Annotated[list[str] | None, typer.Option(help="Play this task. Can be repeated.")] = None,
    tag: Annotated[list[str] | None, typer.Option(help="Keep tasks with this capability tag. Can be repeated.")] = None,
    difficulty: common.Difficulty = None,
    mechanics: common.Mechanics = None,
    without: common.Without = None,
    limit: common.Limit = None,
    seed: Annotated[int | None, typer.Option(help="Sent to the model, and picks the tasks of the train split.")] = None,
    trials: Annotated[int | None, typer.Option(min=1, help="Episodes for each task.", show_default="1")] = None,
    config: common.Config = None,
    system_message: Annotated[str | None, typer.Option(help="Text that replaces ours.", rich_help_panel=_RULES)] = None,
    tool: Annotated[
        list[str] | None,
        typer.Option(help="One of ours, all, or yours as module:object. Can be repeated.", rich_help_panel=_RULES),
    ] = None,
    check: Annotated[
        list[str] | None, typer.Option(help="Yours, as module:object. Can be repeated.", rich_help_panel=_RULES)
    ] = None,
    patience: Annotated[
        int | None,
        typer.Option(help="Idle turns until the passenger leaves.", show_default=str(PATIENCE), rich_help_panel=_RULES),
    ] = None,
    tool_failure_rate: Annotated[
        float | None, typer.Option(help='The chance that a call is answered "busy".', rich_help_panel=_RULES)
    ] = None,
    wrapper: Annotated[
        list[str] | None, typer.Option(help="A wrapper, as module:object. Can be repeated.", rich_help_panel=_RULES)
    ] = None,
    passenger: Annotated[str | None, typer.Option(help="scripted, llm or roleplay.", show_default="scripted")] = None,
    protocol: Annotated[str | None, typer.Option(help="paper: 3 trials, the panel, held-out utility.")] = None,
    lambda_tool: Annotated[float, typer.Option(help="The discount for each excess call.")] = LAMBDA_TOOL,
    lambda_turn: Annotated[float, typer.Option(help="The discount for each excess turn.")] = LAMBDA_TURN,
    max_steps: Annotated[int | None, typer.Option(min=1, help="Cut episodes off after this many steps.")] = None,
    concurrency: Annotated[int | None, typer.Option(min=1, show_default="16 for a model, else 1")] = None,
    ray: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Spread the run over a Ray cluster.")] = None,
    out: Annotated[Path | None, typer.Option(help="The run's folder.", show_default="under runs/")] = None,
    overwrite: common.Overwrite = False,
) -> None:
    """Score an agent or a model. The same command resumes a run that was interrupted."""
    with reported_errors():
        if model and agent:
            raise ValueError("Give either --agent or --model, not both")
        if base_url and not model:
            raise ValueError("--base-url is for a model; name it with --model")
        sampling = _given(temperature=temperature, max_tokens=max_tokens, extra_body=_json_object(extra_body))
        pace = _given(timeout=timeout, max_retries=max_retries)
        named = read_config(config)
        player: str | Model | None = agent
        if model:
            player = Model(model, base_url, seed=seed, **sampling, **pace)
        elif named.agent and not agent:
            player = named.agent.model_copy(update=sampling | pace | _given(seed=seed)).connect()
        else:
            _refuse(sampling | ({} if named.passenger or named.judges else pace))
        common.find_code_in_the_working_folder()
        try:
            summary = evaluate(
                player,
                out=out,
                overwrite=overwrite,
                split=split,
                tasks=tasks,
                task_ids=task or (),
                tags=tag or (),
                difficulty=difficulty or None,
                mechanics=mechanics,
                without=without or None,
                system_message=system_message,
                tools=tool or None,
                checks=check or None,
                patience=patience,
                tool_failure_rate=tool_failure_rate,
                wrappers=wrapper or (),
                limit=limit,
                seed=seed,
                trials=trials,
                config=named.with_pace(pace),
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
            say("Interrupted. The finished episodes are saved, and the same command resumes.", err=True)
            raise typer.Exit(130) from None
        print_run(RunFolder(summary["out"]), summary)
        if resumed := summary["resumed"]:
            say(
                f"{resumed} episodes were there already; to play them again, add --overwrite or choose another --out.",
                err=True,
            )
        common.fail_if_unscored(summary)


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def _refuse(unused: dict[str, Any]) -> None:
    if flags := ", ".join(f"--{name.replace('_', '-')}" for name in unused):
        raise ValueError(f"There is no model for {flags}; name one with --model, or in a --config file")


def _json_object(text: str | None) -> dict[str, Any] | None:
    if text is None:
        return None
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise ValueError("--extra-body must be a JSON object, such as '{\"top_p\": 0.9}'")
    return fields
