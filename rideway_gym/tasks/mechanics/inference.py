from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Draft


class Inference(Mechanic):
    """A fact must be worked out, or recalled from an earlier remark."""

    tag = "C2-time-reasoning"
    frequency = 3
    implies = ("deadline",)

    def is_in(self, outline: Outline) -> bool:
        return any(each.sums or each.recalls for _, each in outline.task.utterances())

    def prepare(self, draft: Draft) -> None:
        draft.leaves_sums = True
