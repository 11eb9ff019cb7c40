"""``rideway play``: be the agent, at a prompt or one step a command."""

import json
import re
import shlex
from pathlib import Path
from secrets import randbelow
from typing import Annotated, Any, Literal

import typer
from pydantic import BaseModel, ConfigDict, ValidationError

from rideway_gym.chat.messages import STOP, ChatMessage
from rideway_gym.chat.transcript import explain, transcript
from rideway_gym.cli import common
from rideway_gym.cli.common import pool_of, reported_errors
from rideway_gym.cli.terminal import say
from rideway_gym.envs.rideway import RideWayEnv
from rideway_gym.episode import REVISION
from rideway_gym.support.files import write_whole
from rideway_gym.tasks.generator import is_generated
from rideway_gym.tasks.splits import split_of

HELP = f"""Words are said to the passenger. {STOP} in them ends the episode.
/NAME key=value ...   calls a tool; separate the items of a list with commas
/NAME {{"key": ...}}    the same, with JSON
/tools /rules /quit   list the tools; show the system message; leave"""


class SavedEpisode(BaseModel):
    """All that is needed to replay an episode, and nothing of what the passenger wants."""

    # No field may be unknown, and only a new one missing, or somebody else's file could pass for one.
    model_config = ConfigDict(extra="forbid")

    format: Literal[1]
    revision: int = 1
    task: str
    tasks: Path | None
    blind: bool
    actions: list[dict[str, Any]]


def play_command(
    file: Annotated[Path | None, typer.Argument(help="Keep the episode here, and take one step a command.")] = None,
    action: Annotated[list[str] | None, typer.Argument(help="Words, or one or more /tool calls.")] = None,
    task: Annotated[str | None, typer.Option(help="The task's id.", show_default="a random one")] = None,
    split: common.Split = None,
    tasks: common.Tasks = None,
    blind: Annotated[bool, typer.Option(help="Do not show the score at the end.")] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Start a new episode over whatever FILE holds.")
    ] = False,
) -> None:
    """Serve a passenger yourself."""
    with reported_errors():
        if overwrite and (action or not file):
            raise ValueError("--overwrite starts a new episode in a file; give the file, and no step")
        if file and file.exists() and file.stat().st_size and not overwrite:
            saved = _read(file)
            if task or split or tasks:
                raise ValueError(f"{file} holds an episode already; name another file, or add --overwrite")
        elif action:
            raise ValueError(f"There is no episode in {file}; start one with `rideway play {file}`")
        else:
            saved = _new_episode(file, task, split, tasks)
        saved.blind |= blind
        env = RideWayEnv(tasks=saved.tasks, task=saved.task)
        env.reset()
        for earlier in saved.actions:
            _step(env, earlier)

        if action:
            _take(env, saved, action)
        else:
            say(f"{HELP}\n\n{_help(env, '/rules')}\n\n{_shown(env.messages)}")
        if file:
            write_whole(file, saved.model_dump_json().encode())
    while not file and not env.episode.end_reason:
        try:
            _take(env, saved, [typer.prompt("you", prompt_suffix=" > ")])
        except ValueError as error:
            say(str(error))
    if env.episode.end_reason:
        say("The episode is over." if saved.blind else explain(env.finish()))


def _new_episode(file: Path | None, task: str | None, split: str | None, tasks: Path | None) -> SavedEpisode:
    if task and split:
        raise ValueError("--split is for drawing a task; leave it out beside --task")
    if file and file.suffix != ".json" and split_of(str(file)):
        raise ValueError(f"{file} would be the name of a file; to play that task, write --task {file}")
    task = task or pool_of(split, tasks, None, None).draw(randbelow)
    return SavedEpisode(
        format=1, revision=REVISION, task=task, tasks=tasks and tasks.resolve(), blind=False, actions=[]
    )


def _read(file: Path) -> SavedEpisode:
    try:
        saved = SavedEpisode.model_validate_json(file.read_text(encoding="utf-8-sig"))
    except (ValidationError, UnicodeDecodeError):
        raise ValueError(
            f"{file} is not an episode saved by `rideway play`; name another file, or replace it with --overwrite"
        ) from None
    if saved.revision != REVISION and saved.tasks is None and is_generated(saved.task):
        raise ValueError(
            f"{file} was begun at revision {saved.revision}, when {saved.task} was another task, so it cannot be "
            "continued. It is left whole; name another file to start a new episode"
        )
    return saved


def _take(env: RideWayEnv, saved: SavedEpisode, parts: list[str]) -> None:
    if text := _help(env, parts[0].strip()):
        say(text)
        return
    if parts == ["/quit"]:
        raise typer.Exit
    if any(part.startswith("/") and len(part) > 1 for part in parts):
        message = {"role": "assistant", "tool_calls": [_call(part, env) for part in parts]}
    else:
        message = {"role": "assistant", "content": " ".join(parts)}
    answers = _step(env, message)
    saved.actions.append(message)
    if answers:
        say(_shown(answers))


def _step(env: RideWayEnv, message: ChatMessage) -> list[ChatMessage]:
    if env.episode.end_reason:
        raise ValueError("The episode is over; name another file to start a new one")
    return env.step(message)[0]


def _shown(messages: list[ChatMessage]) -> str:
    return transcript(messages, result_width=None)


def _help(env: RideWayEnv, command: str) -> str | None:
    if command == "/tools":
        return "\n".join(_signature(schema["function"]) for schema in env.tools)
    return {"/help": HELP, "/rules": env.messages[0]["content"]}.get(command)


def _signature(function: dict[str, Any]) -> str:
    schema, parts = function["parameters"], []
    for name, parameter in schema["properties"].items():
        part = f"{name}=<{parameter['description']}>" if "description" in parameter else name
        parts.append(part if name in schema.get("required", ()) else f"[{part}]")
    return f"/{function['name']} {' '.join(parts)}\n    {function['description']}"


def _call(text: str, env: RideWayEnv) -> ChatMessage:
    if not text.startswith("/"):
        raise ValueError(
            "A step is either words or tool calls; put each call, with its arguments, in one quoted string"
        )
    name, _, rest = text[1:].strip().partition(" ")
    if not rest.strip().startswith("{"):
        schemas = {each["function"]["name"]: each["function"]["parameters"]["properties"] for each in env.tools}
        rest = json.dumps(dict(_argument(pair, schemas.get(name, {})) for pair in shlex.split(rest)))
    return {"type": "function", "function": {"name": name, "arguments": rest}}


def _argument(pair: str, parameters: dict[str, Any]) -> tuple[str, object]:
    key, has_value, value = pair.partition("=")
    if not has_value:
        raise ValueError(f'Write arguments as key=value, with quotes round a value that has a space, not "{pair}"')
    return key, re.split("[,，]", value) if '"array"' in json.dumps(parameters.get(key)) else value
