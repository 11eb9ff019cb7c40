"""Reference episodes with one thing broken must fail the right check; harmless variants must pass."""

import json
from datetime import datetime, timedelta
from functools import cache

import pytest
from support import BENCHMARK, GENERATED, calls, failed, play, reference_actions, replay, started

from rideway_gym.agents import ReferenceAgent
from rideway_gym.tasks.cars import car_wishes
from rideway_gym.tasks.splits import load_task

CREATES = ("create_ride_order", "create_scheduled_ride")


def is_for_one(task_id):
    return len(load_task(task_id).goal.requests) == 1


@cache
def episodes():
    return [(load_task(each), reference_actions(each)) for each in BENCHMARK + GENERATED if is_for_one(each)]


class Steps:
    """An episode as a list of words and [name, arguments] calls, one a step."""

    def __init__(self, task, actions):
        self.task, self.city, self.goal = task, task.setting.city, task.goal.at_hand
        self.steps = []
        for action in actions:
            functions = [each["function"] for each in action.get("tool_calls", ())]
            self.steps.append([[f["name"], json.loads(f["arguments"])] for f in functions] or action["content"])
        self.calls = [each for step in self.steps if isinstance(step, list) for each in step]
        self.creates = [each for each in self.calls if each[0] in CREATES]
        # The last order made, unless it was rerouted or called off later.
        is_final = self.creates and not self.goal.called_off and not self.named("update_ride_destination")
        self.order = self.creates[-1][1] if is_final else {}

    def named(self, name):
        return [each for each in self.calls if each[0] == name]

    def drop(self, unwanted):
        self.steps = [[c for c in step if c is not unwanted] if isinstance(step, list) else step for step in self.steps]
        return True

    def move(self, key, candidates):
        taken = [self.order["start_address"], self.order["end_address"], *self.order.get("via_addresses", ())]
        others = [place.name for place in candidates if place.name not in taken]
        return others and self.order.update({key: others[0]}) is None

    def shift(self, **delta):
        moment = datetime.fromisoformat(self.order["departure_time"]) + timedelta(**delta)
        self.order["departure_time"] = f"{moment:%Y-%m-%d %H:%M}"
        return True

    def swap_driver(self, is_wrong):
        wrong = [driver for driver in self.task.setting.fleet if is_wrong(driver)]
        cancels = any(line.happens and line.happens.driver_cancels for line in self.task.script)
        return self.order and wrong and not cancels and self.order.update(driver_id=wrong[0].id) is None

    def ending(self):
        return replay(self.task.id, [calls(*step) if isinstance(step, list) else step for step in self.steps if step])


def wrong_origin(s):
    return s.order and s.goal.legs == 1 and s.move("start_address", s.city.by_kind["vet"])


def wrong_destination(s):
    return s.order and s.goal.legs == 1 and s.move("end_address", s.city.by_kind["gym"])


def wrong_terminal(s):
    end = s.order and s.city.find(s.order["end_address"])[0]
    return end and end.kind == "airport" and s.move("end_address", s.city.by_kind["airport"])


def wrong_half_of_the_day(s):
    return "departure_time" in s.order and s.shift(hours=12)


def wrong_date(s):
    return "departure_time" in s.order and not s.goal.amend and s.shift(days=1)


def wrong_class(s):
    return s.goal.classes and s.swap_driver(lambda driver: driver.car_type not in s.goal.classes)


def missing_tag(s):
    need = car_wishes(s.goal, ()).need
    return need and s.swap_driver(lambda driver: not need.issubset(driver.tags))


def stops_reversed(s):
    return len(s.order.get("via_addresses", ())) > 1 and s.order["via_addresses"].reverse() is None


def stop_left_out(s):
    return s.order.get("start_address") != s.order.get("end_address") and s.order.pop("via_addresses", None)


def dropped_leg(s):
    return s.order and s.goal.legs > 1 and s.drop(s.creates[-1])


def no_confirmation(s):
    return s.order and s.goal.legs == 1 and "departure_time" not in s.order and s.drop(s.named("confirm_ride")[-1])


def stale_order_left_live(s):
    drivers = {arguments["driver_id"] for _, arguments in s.creates}
    is_free = s.goal.called_off or len(drivers) == len(s.creates) > 1  # or the second order would be refused
    return is_free and s.named("cancel_ride") and s.drop(s.named("cancel_ride")[-1])


def no_note(s):
    return s.order and s.goal.note and s.drop(s.named("add_ride_note")[-1])


@pytest.mark.parametrize(
    ("mutate", "check"),
    [
        (wrong_origin, "origin"),
        (wrong_destination, "destination"),
        (wrong_terminal, "destination"),
        (wrong_half_of_the_day, "time"),
        (wrong_date, "time"),
        (wrong_class, "car_class"),
        (missing_tag, "needs"),
        (stops_reversed, "stops"),
        (stop_left_out, "stops"),
        (dropped_leg, "booked"),
        (no_confirmation, "confirmed"),
        (stale_order_left_live, "extras"),
        (no_note, "note"),
    ],
)
def test_every_mutant_fails_the_right_check(mutate, check):
    mutants = [steps for steps in (Steps(*episode) for episode in episodes()) if mutate(steps)]
    assert len(mutants) >= 2
    for mutant in mutants:
        ending = mutant.ending()
        assert ending["utility"] == 0, mutant.task.id
        assert check in failed(ending), mutant.task.id


def lookups_reordered(s):
    for step in s.steps:
        if isinstance(step, list) and all(name.startswith(("get_", "search_", "match_")) for name, _ in step):
            step.reverse()


def calls_split(s):
    s.steps = [part for step in s.steps for part in ([[each] for each in step] if isinstance(step, list) else [step])]


def aliases(s):
    for _, arguments in s.calls:
        for key in {"start_address", "end_address"} & arguments.keys():
            [place] = s.city.find(arguments[key])
            arguments[key] = place.aliases[0] if place.aliases else f"{s.city.name}市 {place.name}"


def reminder_for_a_later_leg(s):
    if s.order and s.goal.legs > 1 and not s.named("cancel_ride") and len(s.creates) == s.goal.legs:
        s.creates[-1][0] = "create_ride_reminder"
        s.order["remind_time"] = s.order.pop("departure_time")
        del s.order["driver_id"]


def extra_lookups(s):
    s.steps[:0] = [[["get_user_all_orders", {}], ["get_available_car_types", {}]]]


def other_wording(s):
    swaps = {
        "已为您订好：": "## 订单详情\n\n- ",
        "安排好了：": "搞定啦🎉 ",
        "请问": "想确认下，",
        "还有其他需要吗？": "",
        "·": " ",
    }
    for old, new in swaps.items():
        s.steps = [step.replace(old, new) if isinstance(step, str) else step for step in s.steps]


@pytest.mark.parametrize(
    "vary", [lookups_reordered, calls_split, aliases, reminder_for_a_later_leg, extra_lookups, other_wording]
)
def test_every_harmless_variant_passes(vary):
    varied = 0
    for episode in episodes():
        steps = Steps(*episode)
        if vary is calls_split and any(line.when == "booked" for line in steps.task.script) and steps.goal.legs > 1:
            continue  # the passenger would break in after the first leg, which a replay cannot follow
        vary(steps)
        if steps.steps != Steps(*episode).steps:
            varied += 1
            assert steps.ending()["failures"] == [], steps.task.id
    assert varied >= 10


class SecondChoice(ReferenceAgent):
    """Takes a driver other than the best, where one is as good for all that anyone could notice."""

    others = 0

    def offer_for(self, offers, wishes, immediate):
        best, fitting = super().offer_for(offers, wishes, immediate), wishes.shortlist(offers)
        for offer in fitting if not wishes.rank else ():
            is_as_cheap = offer.paid < min(each.paid for each in fitting if each.driver.score >= 80) + 2
            is_as_near = offer.driver.eta < min(each.driver.eta for each in fitting if each.paid <= offer.paid) + 2
            if offer != best and offer.driver.score > 85 and is_as_cheap and is_as_near:
                SecondChoice.others += 1
                return offer
        return best


def test_another_acceptable_driver_passes():
    for task_id in BENCHMARK + GENERATED:
        assert play(started(task_id), SecondChoice)["failures"] == [], task_id
    assert SecondChoice.others >= 30
