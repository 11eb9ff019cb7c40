"""From a recipe to a plot, and from the plot to a task document in some language."""

from random import Random

from rideway_gym.tasks.generator.recipes import Recipe
from rideway_gym.tasks.mechanics import MECHANICS
from rideway_gym.tasks.plot.draft import Document, Draft
from rideway_gym.tasks.plot.fleets import plan_fleet
from rideway_gym.tasks.plot.lines import all_at_once, in_a_row
from rideway_gym.tasks.plot.routes import one_ride, settle_route
from rideway_gym.tasks.plot.times import draw_departure, leave_now
from rideway_gym.tasks.plot.words import Speaker, later, name
from rideway_gym.world.city import City


def draw_plot(random: Random, city: City, recipe: Recipe) -> Document:
    """Raises ``Unfit`` if the draws lead nowhere."""
    mechanics = sorted((MECHANICS[each] for each in recipe), key=lambda each: (each.turn, each.name))
    draft = Draft(random, city, recipe, {option for each in mechanics for option in each.rules_out})
    for mechanic in mechanics:
        mechanic.prepare(draft)
    (draft.plan_route or one_ride)(draft)
    for mechanic in mechanics:
        mechanic.extend_route(draft)
    settle_route(draft)
    draw_departure(draft)
    (draft.plan_time or leave_now)(draft)
    for mechanic in mechanics:
        mechanic.add_wishes(draft)
    for mechanic in mechanics:
        mechanic.add_twists(draft)
    plan_fleet(draft)
    for mechanic in mechanics:
        mechanic.fit_to_fleet(draft)
    for mechanic in mechanics:
        mechanic.finish(draft)
    return _written_down(draft)


def worded(plot: Document, speaker: Speaker) -> Document:
    # The fleet and the history are the largest parts, and are not searched for words.
    document = {key: part if key in ("fleet", "history") else speaker.word_all(part) for key, part in plot.items()}
    names = speaker.driver_names(len(plot["fleet"]))
    fleet = [
        driver | {"name": own_name, "car": speaker.word(driver["car"])}
        for driver, own_name in zip(plot["fleet"], names, strict=True)
    ]
    for order in document.get("orders", ()):
        order["driver"] = names[order["driver"]]
    return document | {"fleet": fleet, "persona": speaker.once("personas")["is"]}


def _written_down(draft: Draft) -> Document:
    draft.random.shuffle(draft.wishes)
    lines = (draft.deal_lines or all_at_once)(draft)
    lines[0]["say"] = in_a_row(later(Speaker.manner, "opens"), lines[0]["say"])
    shuffled = draft.random.sample(range(len(draft.fleet)), len(draft.fleet))
    for order in draft.setting.get("orders", ()):
        order["driver"] = shuffled.index(order["driver"])
    saved = {key: name(place.name) for key, place in draft.saved.items()}
    fleet = [draft.fleet[index] for index in shuffled]
    return {**draft.setting, **saved, "now": draft.now, "fleet": fleet, "script": lines + draft.twists}
