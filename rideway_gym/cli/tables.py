"""A run's results in the terminal."""

from itertools import islice

from rich.table import Table

from rideway_gym.agents.model import PROMPT_TOKENS
from rideway_gym.chat.transcript import printable, transcript
from rideway_gym.cli.terminal import say, show
from rideway_gym.evaluation.comparison import range_of
from rideway_gym.evaluation.results import Record, RunFolder
from rideway_gym.evaluation.statistics import failed_checks
from rideway_gym.models.model import ADVISED_CONTEXT

MAX_ROWS = 60
SAMPLE_LINES = 40

# Endings that the server's settings often cause.
_ADVICE = {
    "context_overflow": (
        f"the prompt alone takes about {PROMPT_TOKENS:,} tokens, "
        f"so serve the model with a context of {ADVISED_CONTEXT:,}"
    ),
    "invalid_messages": "replies were empty, cut off or overlong",
}


def print_run(folder: RunFolder, summary: Record) -> None:
    """One dialogue, a row for each of the first episodes, and the figures."""
    if summary["unscored"]:
        say(f"{range_of(summary)}\n")
    if records := sorted(islice(folder.episodes(), MAX_ROWS), key=lambda record: (record["task_id"], record["trial"])):
        lines = transcript(records[0]["messages"], result_width=60).splitlines()
        last_line = "…" if len(lines) > SAMPLE_LINES else ""
        say("\n".join([f"Episode {records[0]['task_id']}", *lines[:SAMPLE_LINES], last_line]))
        show(_episodes(records))
    if summary["episodes"] > len(records):
        say(f" … and {summary['episodes'] - len(records)} more")
    if "agent_error" in summary["end_reasons"]:
        crashed = next(record for record in folder.episodes() if "traceback" in record)
        say(f"\nThe agent raised in {crashed['task_id']}:\n{crashed['traceback']}", err=True)
    say()
    print_figures(summary)


def print_figures(summary: Record) -> None:
    show(_figures(summary))
    say(f"\nSaved in {summary['out']}; report.html there shows every episode.")


def _episodes(records: list[Record]) -> Table:
    table = Table("task", "utility", "calls/floor", "turns/floor", "outcome", box=None)
    table.columns[0].overflow = "fold"
    for record in records:
        outcome = (
            "success" if record["is_success"] else f"{record['end_reason']}; failed {', '.join(failed_checks(record))}"
        )
        counts = f"{record['tool_calls']}/{record['tool_floor']:g}", f"{record['turns']}/{record['turn_floor']:g}"
        table.add_row(record["task_id"], f"{record['utility']:.3f}", *counts, outcome)
    return table


def _figures(summary: Record) -> Table:
    table = Table(box=None, show_header=False)
    is_held_out = summary["settings"].get("protocol") == "paper"
    utility = "held-out utility" if is_held_out else "mean utility"
    if summary["unscored"]:
        low, high = summary["mean_utility_bounds"] or (0, 1)
        table.add_row(utility, f"between {low:.3f} and {high:.3f}; the other figures leave the unscored episodes out")
        utility = "utility where scored"
    table.add_row("episodes", f"{summary['episodes']} scored, {summary['unscored']} unscored")
    if not summary["episodes"]:
        return table
    table.add_row("success rate", _with_interval(summary["success_rate"], summary["success_rate_interval"]))
    table.add_row(utility, _with_interval(summary["mean_utility"], summary["mean_utility_interval"]))
    if "mean_reward" in summary:
        table.add_row("mean reward", _with_interval(summary["mean_reward"], summary["mean_reward_interval"]))
    if (k := str(len(summary["pass_at_k"]))) != "1":
        for label, name in ((f"pass@{k}", "pass_at_k"), (f"pass^{k}", "pass_hat_k")):
            table.add_row(label, _with_interval(summary[name][k], summary[f"{name}_interval"][k]))
    if summary["success_rate"]:
        excess = f"{summary['mean_excess_turns']:.2f} turns, {summary['mean_excess_calls']:.2f} calls"
        table.add_row("excess per success", excess)
    for name in ("end_reasons", "failed_checks", "calls", "tokens"):
        if counts := ", ".join(f"{key} {count:,}" for key, count in summary[name].items() if count):
            table.add_row(name.replace("_", " "), counts)
    _add_remarks(table, summary)
    return table


def _add_remarks(table: Table, summary: Record) -> None:
    if cut_off := summary["cut_off_replies"]:
        table.add_row(
            "cut-off replies", f"{cut_off:,} met the token limit; raise --max-tokens, or the server's context"
        )
    for notice in summary["notices"]:
        table.add_row("notice", printable(notice))
    for reason, advice in _ADVICE.items():
        if reason in summary["end_reasons"] and "model" in summary["settings"]:
            table.add_row(reason, advice)
    if agreement := summary["agreement"]:
        kappa = _with_interval(agreement["kappa"], None)
        table.add_row(
            "checks and judges", f"agree on {agreement['rate']:.1%} of {agreement['episodes']}, kappa {kappa}"
        )
    if paper := summary.get("paper"):
        label = "comparable with the paper, but for" if paper["comparable"] else "not comparable with the paper"
        table.add_row(label, printable("; ".join(paper["differences" if paper["comparable"] else "obstacles"])))


def _with_interval(value: float | None, interval: list[float] | None) -> str:
    if value is None:
        return "none"
    return f"{value:.3f}" + (f"  (95% interval {interval[0]:.3f} to {interval[1]:.3f})" if interval else "")
