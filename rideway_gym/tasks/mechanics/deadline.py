from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.plot.draft import Draft, Unfit
from rideway_gym.tasks.plot.times import MINUTE, easy_arrival, set_the_present, spoken_moment
from rideway_gym.tasks.plot.words import length, say


class Deadline(Mechanic):
    """The departure is worked back from an arrival time."""

    tag = "C2-time-reasoning"
    weight = 2
    group = "timing"
    implies = ("later",)
    frequency = 3
    rules_out = ("going_home", "branch_as_end", "change_time", "add_stop", "change_destination")
    tools = ("get_trip_duration_estimate",)

    def is_in(self, outline: Outline) -> bool:
        at_a_stay = any(stop.arrive_by and stop.ends_leg for stop in outline.stops)
        return at_a_stay or any(facts.arrive_by for facts in outline.told)

    def prepare(self, draft: Draft) -> None:
        draft.plan_time = _plan_time
        draft.end_kinds = ("hospital", "office", "station", "school", "venue", "restaurant")


def _plan_time(draft: Draft) -> None:
    set_the_present(draft)
    is_round_trip = draft.route[0] == draft.route[-1]
    index = 1 if is_round_trip else len(draft.route) - 1
    due, lead = easy_arrival(draft, index), draft.pick([15, 20, 30, 40]) if draft.leaves_sums else 0
    appointment = due + lead * MINUTE
    if appointment.date() != draft.departure.date() or isinstance(draft.route[index].fact, dict):
        raise Unfit  # nobody has an appointment at whichever shop is nearest
    when, day = spoken_moment(draft, appointment)
    draft.trip |= day
    (draft.trip["stops"][0] if is_round_trip else draft.trip)["arrive_by"] = due.time()
    place = say("there") if draft.route[index].fact == "usual" else draft.route[index].words
    if lead:
        draft.sums.append(f"{appointment:%H:%M} - {lead}")
        draft.remarks.append(say("be_early", when=when, place=place, length=length(lead)))
    else:
        draft.remarks.append(say("deadline", when=when, place=place))
