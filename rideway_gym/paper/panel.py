"""The paper's judge panel: each judge decides by a majority of its passes, and the panel by a majority of judges."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import orjson
from pydantic import BaseModel

from rideway_gym.locales import Locale
from rideway_gym.models.model import Model, json_in
from rideway_gym.support.threads import as_finished

DIALOGUE_CHARACTERS = 60_000  # so that no agent can void its episode by overflowing a judge's context

Json = dict[str, Any]


class Case(NamedTuple):
    """What a judge needs beside the messages. It is saved with an episode, which can then be judged again."""

    now: str
    brief: str
    rubrics: Sequence[str]
    final_state: Json
    heard_out: bool  # whether the passenger got to the end of their script


class _Finding(BaseModel):
    index: int
    reason: str
    met: bool | Literal["not_applicable"]


class Panel(NamedTuple):
    judges: tuple[Model, ...]
    passes: int = 3

    def settings(self) -> Json:
        return {"models": [judge.settings() for judge in self.judges], "passes": self.passes}

    def judge(self, case: Case, messages: Sequence[Json], locale: Locale) -> Json:
        """The outcome and every vote cast. Each round makes, at once, the fewest calls that could settle it."""
        dialogue = _dialogue(messages, locale)
        shown = {"now": case.now, "brief": case.brief, "dialogue": dialogue, "final_state": case.final_state}
        dossier = orjson.dumps(shown | {"rubrics": [{"index": i, "text": text} for i, text in enumerate(case.rubrics)]})

        def ask(index: int) -> tuple[int, Json]:
            return index, _vote(self.judges[index], case, dossier.decode(), locale)

        votes: list[list[Json]] = [[] for _ in self.judges]
        while True:
            tallies = [_tally([vote["passed"] for vote in own], self.passes) for own in votes]
            passed, judges_needed = _tally([each for each, _ in tallies if each is not None], len(self.judges))
            if passed is not None:
                return {"passed": passed, "votes": [vote for own in votes for vote in own]}
            undecided = [(index, needed) for index, (each, needed) in enumerate(tallies) if each is None]
            turns = [index for index, needed in undecided[:judges_needed] for _ in range(needed)]
            for index, vote in as_finished(ask, turns, len(turns)):
                votes[index].append(vote)


def objections(judgement: Json, case: Case) -> list[str]:
    """Why the panel failed an episode: each unmet rubric, with one judge's reason."""
    if judgement["passed"]:
        return []
    against = [finding for vote in judgement["votes"] if not vote["passed"] for finding in vote["findings"]]
    unmet = {each["index"]: each["reason"] for each in against if each["met"] is False}
    excuse = "no rubric was met" if case.heard_out else "it ended early, so no rubric may be waived"
    return [f"{case.rubrics[index]} ({reason})" for index, reason in sorted(unmet.items())] or [excuse]


def _tally(votes: list[bool], size: int) -> tuple[bool | None, int]:
    """The outcome if it is settled, a tie failing, and else how many more votes could settle it."""
    to_pass, to_fail = size // 2 + 1 - sum(votes), size - size // 2 - votes.count(False)
    return True if to_pass <= 0 else False if to_fail <= 0 else None, min(to_pass, to_fail)


def _vote(judge: Model, case: Case, dossier: str, locale: Locale) -> Json:
    def read(reply: str) -> list[_Finding]:
        entries = json_in(reply)
        findings = [_Finding.model_validate(entry) for entry in entries] if isinstance(entries, list) else []
        if sorted(finding.index for finding in findings) != list(range(len(case.rubrics))):
            raise ValueError("the verdict does not cover each rubric once")
        return findings

    findings = judge.ask(locale.judge_prompts.say("judge"), dossier, read, locale)
    marks = [finding.met for finding in findings]
    # An agent that leaves early makes the later rubrics "not applicable", which must not be a way to pass.
    passed = True in marks and False not in marks and (case.heard_out or "not_applicable" not in marks)
    return {"judge": judge.name, "passed": passed, "findings": [finding.model_dump() for finding in findings]}


def _dialogue(messages: Sequence[Json], locale: Locale) -> list[Json]:
    """What was said and done. Words beside a call are left out, since the passenger never heard them."""
    entries: list[tuple[str, str]] = []
    for message in messages:
        if calls := message.get("tool_calls"):
            entries += [("call", f"{call['function']['name']} {call['function']['arguments']}") for call in calls]
        elif message["role"] != "system":
            entries.append((message["role"], message["content"]))
    width = max((len(text) for _, text in entries), default=0)
    while sum(min(width, len(text)) for _, text in entries) > DIALOGUE_CHARACTERS:
        width = width * 3 // 4  # the longest entries are cut first
    return [
        {locale.judge_prompts.say(who): text if len(text) <= width else f"{text[:width]}…"} for who, text in entries
    ]
