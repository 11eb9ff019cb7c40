from collections.abc import Sequence

from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Clause, Document, Draft, Spot, Unfit
from rideway_gym.tasks.plot.words import name, say
from rideway_gym.world.places import Place

WITH_BRANCHES = ("airport", "station", "hospital", "school", "mall", "restaurant")


class OpenPlace(Mechanic):
    """The terminal, campus or branch is left unsaid."""

    tag = "C1-ambiguous-location"
    frequency = 4
    group = "end"
    excludes = ("branch", "flight_delay", "meet", "tour", "amend")
    rules_out = ("going_home", "landing", "flight_number")

    def is_in(self, outline: Outline) -> bool:
        return any(count > 1 for count in outline.hits)

    def prepare(self, draft: Draft) -> None:
        draft.pick_destination = _open_destination

    def finish(self, draft: Draft) -> None:
        """The answer repeats the facts that the name stands in, as they were settled meanwhile."""
        for index, spot in enumerate(draft.route[1:], 1):
            if spot.fact == name(spot.place.group):
                settled: Document = {"to": spot.place.name}
                if index < len(draft.route) - 1:
                    settled = {"stops": [dict(stop) for stop in draft.trip["stops"]]}
                    settled["stops"][index - 1]["place"] = spot.place.name
                draft.if_asked["destination"] = Clause(say("which_one", part=spot.place.branch), settled)


def _open_destination(draft: Draft, kinds: Sequence[str], near: Place, km: tuple[float, float]) -> Spot:
    draft.pick_destination = None  # one open place is enough
    place = draft.place([kind for kind in kinds if kind in WITH_BRANCHES] or kinds, near, km, lambda each: each.group)
    if not place.branch:
        raise Unfit
    return Spot(place, name(place.group), name(place.group))
