from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Draft
from rideway_gym.tasks.plot.words import STORY_LINES, Speaker, later


class SmallTalk(Mechanic):
    """Small talk lies between the facts."""

    tag = "B1-context-carryover"
    frequency = 3

    def is_in(self, outline: Outline) -> bool:
        return not all(line.matters for line in outline.script)

    def finish(self, draft: Draft) -> None:
        draft.chat = [{"say": later(Speaker.story, line)} for line in range(draft.between(2, STORY_LINES))]
