"""A task as prose, for a model that plays its passenger or judges its episode."""

from rideway_gym.locales import Locale
from rideway_gym.tasks.published import PublishedTask
from rideway_gym.tasks.task import Task


def persona_of(task: Task | PublishedTask, locale: Locale) -> str:
    return task.persona or locale.passenger_prompts.say("anyone")


def brief_of(task: Task | PublishedTask, locale: Locale) -> str:
    if isinstance(task, PublishedTask):
        return task.brief
    say, steps = locale.passenger_prompts.say, []
    for number, line in enumerate(task.script, 1):
        cue = "opening" if number == 1 else "happening" if line.happens and line.when != "next" else line.when
        steps.append(f"{number}. {say(cue, say=line.say)}")
        steps += [say("if_asked", topic=say(topic), say=answer.say) for topic, answer in line.if_asked.items()]
    return "\n".join(steps)
