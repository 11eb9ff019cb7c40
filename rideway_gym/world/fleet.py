"""Car classes, drivers and fares."""

from typing import NamedTuple

# Yuan: the base fare, and the rate per kilometre.
TARIFFS = {
    "economy": (7.4, 1.95),
    "express": (9.0, 2.05),
    "priority": (7.6, 2.40),
    "taxi": (13.0, 3.00),
    "comfort": (13.5, 2.70),
    "premier": (18.2, 3.35),
    "premier_six": (26.2, 4.90),
    "luxury": (49.9, 9.15),
    "luxury_six": (78.9, 14.45),
}
SIX_SEATERS = frozenset({"premier_six", "luxury_six"})
SEATS = 4  # in any other class
LOW_SCORE = 80


class Driver(NamedTuple):
    id: str
    name: str
    plate: str
    car_type: str
    brand: str
    model: str
    color: str
    score: int
    eta: int  # minutes to the pickup
    discount_ratio: float
    tags: tuple[str, ...]
    area: str = ""  # if set, the driver is offered only for a start of that name

    @property
    def seats(self) -> int:
        return 6 if self.car_type in SIX_SEATERS else SEATS


class Offer(NamedTuple):
    """What one driver charges for one route."""

    driver: Driver
    fare: float
    discount: float
    surge: float
    paid: float


def list_fare(car_type: str, km: float) -> float:
    base, rate = TARIFFS[car_type]
    return _to_jiao(base + rate * km)


def make_offer(driver: Driver, km: float, surge: float = 1.0) -> Offer:
    fare = list_fare(driver.car_type, km)
    discount = _to_jiao(fare * driver.discount_ratio)
    return Offer(driver, fare, discount, surge, _to_jiao((fare - discount) * surge))


def _to_jiao(yuan: float) -> float:
    # Half up, as a till rounds; round() would send 29.45 down for its binary form.
    return int(yuan * 10 + 0.500001) / 10
