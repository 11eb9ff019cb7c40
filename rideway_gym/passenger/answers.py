"""The rules by which questions are answered."""

from functools import reduce
from itertools import takewhile

from rideway_gym.passenger.state import PLACE_TOPICS
from rideway_gym.passenger.turn import Turn
from rideway_gym.scoring.review import Review
from rideway_gym.tasks.facts import Search
from rideway_gym.tasks.script import TOPIC_FIELDS, Topic

MAX_ANSWERS = 4


def note_the_topics(turn: Turn) -> None:
    """A question that names an open place, or its candidates, asks about that place."""
    speech, topics = turn.speech, list(turn.speech.topics)
    for topic, _ in turn.state.withheld if speech.asks_for_a_place or speech.names_an_open_place else ():
        if topic in PLACE_TOPICS and topic not in topics:
            topics.insert(0, topic)
    if speech.asks_for_a_place and not any(topic in PLACE_TOPICS for topic in topics):
        topics.append("destination")
    turn.asked = topics[:MAX_ANSWERS]


def tell_what_was_held_back(turn: Turn) -> None:
    state = turn.state
    for topic in turn.asked:
        for answer in state.withheld.copy():
            if answer[0] == topic or any(facts.given & TOPIC_FIELDS[topic] for facts in answer[1].told.values()):
                turn.parts.append(state.tell(answer))
                turn.told += [answer[0], topic]


def correct_a_guess(turn: Turn) -> None:
    """A proposal or an order draws out all that is held back, unless the order is right."""
    state = turn.state
    if not (state.withheld and (turn.speech.drivers or state.review.all_have_orders)):
        return
    truth = reduce(lambda known, more: known.then(more, state.world.now), state.unsaid(), state.notebook.said)
    guessed_right = state.has_rides and not Review(truth, state.world).failures()
    topics = [topic for topic, _ in state.withheld]
    words = [state.tell(answer) for answer in state.withheld.copy()]
    if not guessed_right:
        turn.parts += words if turn.told else [state.say("one_more_thing"), *words]
        turn.told += topics


def restate_what_was_told(turn: Turn) -> None:
    """A mistake about it is never corrected, but a question is answered."""
    if not turn.asked:
        return
    speech, state, said = turn.speech, turn.state, turn.state.notebook.said
    # Within a proposal, a place or a time is being reported, not asked about.
    topics = [t for t in turn.asked if t not in turn.told and (t in speech.kinds or not speech.drivers)]
    if not topics or (turn.due and turn.due.when == "refused") or said.is_called_off:
        return
    if speech.asks_about_return and not any(facts.stops for facts in said.wanted.values()):
        turn.parts.append(state.say("no_return"))
        return
    answers = []
    for topic in topics:
        times_answered = len(state.answered)
        for name in speech.requests or said.wanted:
            answer = _restated(topic, name, turn) if name in said.wanted else state.say("not_going")
            answers.append(answer and state.about(name, answer))
        del state.answered[times_answered + 1 :]  # it was one question, however many cars it was about
    turn.parts += dict.fromkeys(filter(None, answers))


def _restated(topic: Topic, request: str, turn: Turn) -> str:
    speech, state, due = turn.speech, turn.state, turn.due
    facts = state.notebook.said.of(request)
    is_about_no_stop = topic == "time" and not facts.stops and speech.asks_only_about_stays
    fields = frozenset({"stops"}) if is_about_no_stop else TOPIC_FIELDS[topic]
    lines_coming = takewhile(lambda line: line.when == "next", state.lines_left)  # whatever the agent does
    is_coming = not (facts.end or facts.amend) or any(line.gives(request, fields) for line in lines_coming)
    is_open = topic in ("time", "flight") and facts.time_is_open
    if (is_coming and not facts.given & fields) or (is_open and (is_coming or topic == "time")):
        if state.has_put_off or (due and due.matters):
            return ""
        state.has_put_off = True
        return state.say("later")
    if is_about_no_stop:
        return state.say("no_stop")
    if topic == "destination" and speech.asks_for_a_place and isinstance(facts.to, Search) and facts.to.pick == "any":
        return state.say("either_place")
    if due and due.gives(request, fields):
        return ""
    state.answered.append(topic)
    return state.voice(request).answer(topic)
