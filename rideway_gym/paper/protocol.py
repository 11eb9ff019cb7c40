"""The paper's protocol, and whether a run followed it closely enough to stand beside its leaderboard."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from rideway_gym.models.model import Model
from rideway_gym.paper.panel import Panel
from rideway_gym.scoring.utility import LAMBDA_TOOL, LAMBDA_TURN

Agent = TypeVar("Agent")
Record = dict[str, Any]

TRIALS, JUDGES, PASSES, HELD_OUT_TASKS = 3, 3, 3, 14
PAPERS_JUDGES = "hy3-preview, Seed 2.0 Lite and Grok 4.3"
_OWN_RULES = ("system_message", "tools", "checks", "tool_failure_rate", "wrappers")

# Mean utility and success rate on the held-out tasks (Han, Fang, Hou and Liu, 2026, arXiv:2609.17985).
LEADERBOARD = {
    "gpt55nothink": (0.705, 0.881),
    "qw37max": (0.661, 0.929),
    "qw3627b": (0.638, 0.786),
    "sonnet5": (0.637, 0.786),
    "gemma431b": (0.628, 0.738),
    "qw37plus": (0.624, 0.833),
    "glm52": (0.62, 0.81),
    "qw36p": (0.612, 0.81),
    "opus46": (0.606, 0.881),
    "mimo": (0.59, 0.786),
    "kimik26": (0.563, 0.738),
    "dsv4pro": (0.543, 0.786),
    "gemma426b": (0.493, 0.619),
    "gemini35flash": (0.443, 0.762),
    "qw359b": (0.431, 0.762),
    "qw35ba3b": (0.323, 0.69),
    "ministral8b": (0.311, 0.5),
    "mistralsmall": (0.291, 0.405),
    "ministral14b": (0.27, 0.476),
    "ministral3b": (0.229, 0.381),
    "granite418b": (0.09, 0.095),
    "llama3370b": (0.051, 0.095),
    "llama318b": (0.003, 0.024),
    "nemotron3nano30b": (0.0, 0.048),
}


def prepare(protocol: str, panel: Panel | None, agent: Agent) -> Agent:
    """Check that the protocol can be followed, and return the agent as the protocol has it."""
    if protocol != "paper":
        raise ValueError(f"There is no protocol {protocol!r}; the only one is 'paper'")
    if not panel:
        raise ValueError("The paper's protocol needs its panel; name three judges in a config file")
    return replace(agent, temperature=0) if isinstance(agent, Model) and agent.temperature is None else agent


def standing(records: Sequence[Record], settings: Record, summary: Record) -> Record:
    """How a run stands to the paper."""
    held_out, obstacles = summary["by_split"].get("heldout", {}), list(_obstacles(records, settings))
    return {
        "comparable": not obstacles,
        "obstacles": obstacles,
        "differences": [*_differences(settings), *summary["notices"]],
        "utility": held_out.get("mean_utility"),
        "success_rate": held_out.get("success_rate"),
    }


def _obstacles(records: Sequence[Record], settings: Record) -> Iterator[str]:
    held_out = [record for record in records if record["split"] == "heldout"]
    tasks, panel = len({record["task_id"] for record in held_out}), settings["judges"] or {}
    if settings["split"] != "published":
        yield "the tasks are not the authors'"
    elif tasks != HELD_OUT_TASKS:
        yield f"it has {tasks} of the {HELD_OUT_TASKS} held-out tasks"
    if settings["trials"] != TRIALS:
        yield f"it has {settings['trials']} trials a task, not {TRIALS}"
    elif len(held_out) != tasks * TRIALS:
        yield "some held-out episodes are unscored"
    if (len(panel.get("models", ())), panel.get("passes")) != (JUDGES, PASSES):
        yield f"the panel is not {JUDGES} judges with {PASSES} passes each"
    if settings["passenger"] != "roleplay":
        yield "the passenger is not role-played"
    if (settings["lambda_tool"], settings["lambda_turn"]) != (LAMBDA_TOOL, LAMBDA_TURN) or "floors" in settings:
        yield "the lambdas or floors are not the paper's"
    if settings["max_steps"]:
        yield "episodes were cut off at max_steps"
    if changed := [name for name in _OWN_RULES if settings.get(name)]:
        yield f"it has its own {', '.join(changed)}"


def _differences(settings: Record) -> Iterator[str]:
    if "prompt_digest" in settings:  # it was played here, not by the authors' code
        yield "the prompts of the agent and the passenger, which are this project's own"
        yield "the repaired tools, which neither leak the destination nor invent places"
        yield "whitespace round a bare stop token, which is free"
    if models := [judge["model"] for judge in (settings["judges"] or {}).get("models", ())]:
        yield f"the judges' prompt, and their models: {', '.join(models)}, where the paper has {PAPERS_JUDGES}"
    if passenger := settings.get("passenger_model"):
        yield f"the passenger's model, {passenger['model']}"
    if settings.get("temperature"):
        yield f"the agent's temperature, {settings['temperature']} where the paper has 0"
