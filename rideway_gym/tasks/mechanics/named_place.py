from rideway_gym.tasks.mechanics.base import Mechanic, Outline


class NamedPlace(Mechanic):
    """A place has one clear search hit, to use without asking."""

    tag = "C5-tool-use-inference"
    weight = 0
    rules_out = ("going_home", "branch_as_end")

    def is_in(self, outline: Outline) -> bool:
        return 1 in outline.hits
