from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Draft
from rideway_gym.tasks.plot.routes import SHOP_HOURS, SHOPS, destination, origin
from rideway_gym.tasks.plot.words import length, say


class Errand(Mechanic):
    """The driver waits during a short errand and drives back."""

    tag = "A1-origin-destination"
    group = "shape"
    excludes = ("open_half", "past_midnight", "after_work", "deadline", "flight", "usual_place")

    def is_in(self, outline: Outline) -> bool:
        return outline.is_one_loop and bool(outline.stops) and not outline.is_meeting

    def prepare(self, draft: Draft) -> None:
        draft.plan_route = _plan_route


def _plan_route(draft: Draft) -> None:
    start = origin(draft)
    if draft.find_shop:
        shop = draft.find_shop(draft, SHOPS, start.place, None)
    else:
        shop = destination(draft, SHOPS, start.place, (1, 10))
    stay = draft.pick([5, 10, 15])
    draft.route, draft.stays, draft.phrase, draft.hours = [start, shop, start], [stay], "errand", SHOP_HOURS
    draft.slots |= {"stop": shop.words, "chore": say(f"at_{shop.place.kind}"), "length": length(stay)}
