"""From a set of mechanics to a task document: plan each aspect, then deal the clauses out over the lines."""

import re

from rideway_gym.tasks.generator.draft import Clause, Document, Draft, wordings
from rideway_gym.tasks.generator.fleets import plan_fleet
from rideway_gym.tasks.generator.routes import plan_route
from rideway_gym.tasks.generator.times import plan_time
from rideway_gym.tasks.generator.twists import gives_up, plan_twists
from rideway_gym.tasks.generator.wishes import plan_wishes

# A verb with neither a time nor an origin before it, or 六点到机场, which sounds like an arrival.
_UNCLEAR = re.compile("(?:^|[，：我车])(?:出发|走|动身)(?:，|$|到)|(?:[点半分十五]|:[0-9]{2})[要想得]?先?到")
_ORDERS_A_CAR = re.compile("[订叫约派来找].{0,3}车|订上")  # which would clash with a hold


def assemble(draft: Draft) -> Document:
    for plan in (plan_route, plan_time, plan_wishes, plan_twists, plan_fleet):
        plan(draft)
    persona = draft.wording("personas")
    document = draft.setting | {key: place.name for key, place in draft.saved.items()}
    if draft.has("tool_failure"):
        creates = "create_scheduled_ride" if draft.has("later") else "create_ride_order"
        document["fails_once"] = draft.pick(["match_drivers"] + [creates] * (not gives_up(draft)))
    return document | {"now": draft.now, "persona": persona["is"], "script": _script(draft, persona)}


def _script(draft: Draft, persona: Document) -> list[Document]:
    story = list(draft.wording("stories")) if draft.has("small_talk") else []
    chat = [{"say": words} for words in story[: draft.between(2, 5)]]
    trip = Clause("，".join([_trip_words(draft), *draft.remarks]), draft.trip, tuple(draft.sums))
    wishes = draft.wishes
    draft.random.shuffle(wishes)

    if draft.has("hold"):
        early = draft.between(0, min(1, len(wishes)))
        request = _line([trip, *wishes[:early], Clause(draft.say("hold"), {"hold": True})])
        middle = [_line([wish], draft.say("by_the_way")) for wish in wishes[early:]]
        for position, line in enumerate(chat):  # the story keeps its order
            middle.insert(min(len(middle), 2 * position), line)
        release = Clause(draft.say("release" if draft.has("later") else "release_now"), {"hold": False})
        lines = [request, *middle, _line([release])]
    else:
        request = _line([trip, *wishes], draft.say("to_business") if chat else "")
        request["say"] += "" if chat else draft.pick(persona["closes"])
        lines = [*chat, request]
    for topic, (words, tells, _) in draft.if_asked.items():
        request.setdefault("if_asked", {})[topic] = {"say": words, "tells": tells}
    lines[0]["say"] = draft.pick(persona["opens"]) + lines[0]["say"]
    return lines + draft.twists


def _trip_words(draft: Draft) -> str:
    options: list[str] = [wording.format_map(draft.slots) for wording in wordings(draft.is_test)[draft.phrase]]
    whole = [words for words in options if not _UNCLEAR.search(words)]
    patient = [words for words in whole if not _ORDERS_A_CAR.search(words)] if draft.has("hold") else []
    return draft.pick(patient or whole)


def _line(clauses: list[Clause], lead: str = "") -> Document:
    tells = {name: value for clause in clauses for name, value in clause.tells.items()}
    for name in ("need", "prefer"):
        if tags := [clause.tells[name] for clause in clauses if name in clause.tells]:
            tells[name] = tags
    line = {"say": lead + "".join(f"{clause.words}。" for clause in clauses), "tells": tells}
    sums = [each for clause in clauses for each in clause.sums]
    return line | {"sums": sums} if sums else line
