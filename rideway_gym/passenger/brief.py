"""A task as prose, for a model that plays its passenger or judges its episode."""

from pathlib import Path

from rideway_gym.phrasebook import Phrasebook
from rideway_gym.tasks.published import PublishedTask
from rideway_gym.tasks.task import Task

PROMPTS = Phrasebook(Path(__file__).with_name("prompts.yaml"))


def persona_of(task: Task | PublishedTask) -> str:
    return task.persona or PROMPTS.say("anyone")


def brief_of(task: Task | PublishedTask) -> str:
    if isinstance(task, PublishedTask):
        return task.brief
    steps = []
    for number, line in enumerate(task.script, 1):
        cue = "opening" if number == 1 else "happening" if line.happens and line.when != "next" else line.when
        steps.append(f"{number}. {PROMPTS.say(cue, say=line.say)}")
        steps += [PROMPTS.say("if_asked", topic=PROMPTS.say(t), say=answer.say) for t, answer in line.if_asked.items()]
    return "\n".join(steps)
