"""The fields of the authors' task files that are used here, in all the shapes that they take."""

from datetime import datetime
from typing import Any, Literal

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, model_validator

from rideway_gym.support.forms import InRange
from rideway_gym.tasks.traits import CarType


def _either(*names: str, **options: Any) -> Any:
    return Field(validation_alias=AliasChoices(*names), **options)


class Loose(BaseModel):
    """Null, missing and empty are alike, and unknown keys are let be."""

    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False, str_max_length=20_000)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, value: Any) -> Any:
        return {k: v for k, v in value.items() if v not in (None, "", [], {})} if isinstance(value, dict) else value


class Point(Loose):
    name: str = _either("displayname", "name", "address")
    address: str = ""
    lng: float = _either("lng", "longitude")
    lat: float = _either("lat", "latitude")


class DriverForm(Loose):
    driver_id: str
    driver_name: str
    car_type: CarType
    plate_no: str = ""
    brand_desc: str = ""
    car_model: str = ""
    car_color: str = "white"
    recommend_score: float = 90
    eta_seconds: float = 300
    discount_ratio: float = 0
    tags: tuple[str, ...] = ()
    start_area: str = ""


class OrderForm(Loose):
    model_config = ConfigDict(extra="allow")  # a current order carries its driver's fields

    order_id: str = ""
    driver_id: str = ""
    start: Point | str = _either("start_poi", "start_address")
    end: Point | str = _either("end_poi", "end_address")
    via_pois: tuple[Point | str, ...] = ()
    car_type: str = ""
    tags: tuple[str, ...] = _either("tags", "driver_tags", default=())
    notes: tuple[str, ...] = ()
    estimate_fee: float = 0
    discount_fee: float = 0
    status: Literal["waiting_confirm", "scheduled", "confirmed", "cancelled", "completed"] = "completed"
    created: InRange[datetime] | None = _either("create_time", "created_at", default=None)
    departure_time: InRange[datetime] | None = None


class FlightForm(Loose):
    flight_no: str
    departure_time: str
    departure_city: str = ""
    departure_airport: str = ""
    arrival_time: str
    arrival_city: str = ""
    arrival_airport: str = ""


class Environment(Loose):
    time: InRange[datetime]
    user_id: str
    city_name: str
    start_poi: Point | None = None
    end_poi: Point | None = None
    home_address: Point | None = None
    company_address: Point | None = None
    location: tuple[Point, ...] = Field((), max_length=500)
    nearby_pois: dict[str, tuple[Point, ...]] = Field(default_factory=dict)
    available_drivers: tuple[DriverForm, ...] = Field(max_length=30)
    ride_orders: dict[str, OrderForm] = Field(default_factory=dict, max_length=10)
    history_orders: tuple[OrderForm, ...] = _either("history_orders", "historical_orders", default=(), max_length=60)
    flight_info: FlightForm | None = None
    ride_events: None = None  # these two are empty in every published task, and are refused otherwise
    ride_reminders: None = None


class Trigger(Loose):
    type: Literal["after_tool_call", "after_step"]
    value: str


class EventForm(Loose):
    trigger: Trigger
    user_inject: str = ""
    notification: str = ""
    db_patch: None = None  # likewise


class Criteria(Loose):
    overall_rubrics: tuple[str, ...]  # with none, anything would pass


class PublishedForm(Loose):
    id: str = Field(pattern=r"^[\w.-]+$")
    instructions: str
    environment: Environment
    evaluation_criteria: Criteria
    tool_human: float = _either("tool_human", "tool_min", ge=0)
    turn_human: float = _either("turn_human", "turn_min", ge=0)
    user_scenario: dict[str, Any] = Field(default_factory=dict)
    initial_user_utterance: str = ""
    dynamic_events: tuple[EventForm, ...] = ()
    capability_tags: tuple[str, ...] = ()
    message_history: None = None  # likewise
