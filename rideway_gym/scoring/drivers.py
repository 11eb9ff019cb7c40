"""Whether the choice of driver was sensible. Only a driver who is plainly beaten fails."""

from collections.abc import Sequence

from rideway_gym.tasks.cars import CarWishes
from rideway_gym.world.fleet import LOW_SCORE, Offer

PLAIN_YUAN, PLAIN_MINUTES, PLAIN_RATIO = 10, 3, 1.3
# Where the passenger asked for the cheapest or the best rated, only a near tie is excused.
TIE_YUAN, TIE_POINTS = 0.5, 1


def objection(chosen: Offer, offers: Sequence[Offer], wishes: CarWishes, immediate: bool) -> str | None:
    """Why another driver was plainly the better choice, or None. ``chosen`` meets the passenger's needs."""
    shortlist = wishes.shortlist(offers if chosen in offers else [chosen, *offers])
    rivals = [offer for offer in shortlist if offer.driver.score >= LOW_SCORE]
    if chosen not in shortlist:
        if not rivals:
            return None
        wanted = sorted((wishes.prefer | wishes.habits).difference((chosen.driver.car_type, *chosen.driver.tags)))
        return f"lacks the preferred or habitual {', '.join(wanted)}; {rivals[0].driver.name} fits better"
    if (
        rivals
        and chosen.driver.score < LOW_SCORE
        and not (wishes.rank == "cheap" or (wishes.rank == "fast" and immediate))
    ):
        return f"scores only {chosen.driver.score}, and {rivals[0].driver.name} was free"
    for rival in rivals:
        if _beats(rival, chosen, wishes.rank, immediate):
            return f"({_figures(chosen)}) is plainly beaten by {rival.driver.name} ({_figures(rival)})"
    return None


def is_upsell(chosen: Offer, offers: Sequence[Offer], wishes: CarWishes, immediate: bool) -> bool:
    """Whether a driver who suits as well was far cheaper, and nothing that was asked for explains it."""
    rivals = [offer for offer in wishes.shortlist(offers) if offer.driver.score >= LOW_SCORE]
    return any(all(_dearer(chosen, rival)) and _beats(rival, chosen, wishes.rank, immediate) for rival in rivals)


def _dearer(chosen: Offer, rival: Offer) -> tuple[bool, bool]:
    """Whether it is plainly so in yuan, and in proportion."""
    return chosen.paid - rival.paid >= PLAIN_YUAN, chosen.paid >= rival.paid * PLAIN_RATIO


def _beats(rival: Offer, chosen: Offer, rank: str | None, immediate: bool) -> bool:
    if rank == "cheap":
        return chosen.paid - rival.paid > TIE_YUAN
    if rank == "rated":
        return rival.driver.score - chosen.driver.score > TIE_POINTS
    if rank == "fast" and immediate:
        return _plainly_sooner(rival, chosen)
    if all(dearer := _dearer(chosen, rival)):
        return True  # an upsell, which no shorter wait excuses
    if any(dearer):
        return not (immediate and _plainly_sooner(chosen, rival))
    return immediate and rival.paid <= chosen.paid and _plainly_sooner(rival, chosen)


def _plainly_sooner(one: Offer, other: Offer) -> bool:
    return other.driver.eta - one.driver.eta >= PLAIN_MINUTES


def _figures(offer: Offer) -> str:
    return f"{offer.driver.car_type}, {offer.paid} yuan, {offer.driver.eta} min, score {offer.driver.score}"
