"""How a scripted passenger replies: named rules, tried in order, that go from its state and a ``Speech`` to words."""

from rideway_gym.passenger import answers, consent, objections
from rideway_gym.passenger.state import ScriptState
from rideway_gym.passenger.turn import Turn
from rideway_gym.speech import Speech


def take_it_in(speech: Speech, state: ScriptState) -> None:
    """No objection. From here on, the passenger has been told what the message says."""
    state.briefing.hear(speech, state.world, state.notebook.said)


def look_at_the_phone(turn: Turn) -> None:
    state = turn.state
    if state.world.revision or state.notebook.said.is_called_off:  # or else nothing has ever been booked
        turn.is_served = state.review.unserved(state.bookings_have_changed) is None


def see_if_a_line_is_due(turn: Turn) -> None:
    speech, state, line = turn.speech, turn.state, turn.state.next_line
    match line.when if line else None:
        case "next":
            is_due = True
        case "offered":
            is_offer = bool(speech.drivers) or (speech.proposal == "book" and state.notebook.looked_for_cars)
            is_due = is_offer or state.review.all_have_orders
        case "refused":
            is_booked_anyway = state.bookings_have_changed and state.has_rides and state.review.all_have_orders
            is_due = (state.notebook.looked_for_cars and speech.refuses) or is_booked_anyway
        case "booked":
            is_due = turn.is_served
        case "served":
            is_due = turn.is_served and not any(state.untold())
        case _:
            is_due = False
    turn.due = line if is_due else None


def give_the_agent_a_turn_after_an_answer(turn: Turn) -> None:
    turn.awaits_agent = bool(turn.parts) and not (turn.is_served and "anything_else" in turn.speech.kinds)


def say_the_due_line(turn: Turn) -> str | None:
    return turn.state.play_line() if turn.due else None


def ask_about_the_booking(turn: Turn) -> str | None:
    if not turn.is_served or turn.awaits_agent:
        return None
    state, (cars, times) = turn.state, turn.state.untold()
    if not (cars or times):
        return None
    questions = [state.say(phrase) for phrase, untold in (("which_car", cars), ("what_time", times)) if untold]
    words, owners = state.world.locale.join("sentences", questions), state.review.owners()
    whose = {owners.get(booking.id) for booking in (*cars, *times)}
    return state.about(name, words) if len(whose) == 1 and (name := whose.pop()) is not None else words


def say_goodbye(turn: Turn) -> str | None:
    if not turn.is_served or turn.awaits_agent:
        return None
    turn.state.notebook.act = "goodbye"
    return turn.state.task.farewell or turn.state.say("farewell")


def volunteer_an_answer(turn: Turn) -> str | None:
    """So that a misheard question never costs the task."""
    state, is_wanted = turn.state, turn.asked or "choose" in turn.speech.kinds or turn.was_idle
    return state.tell(state.withheld[0]) if state.withheld and not turn.told and is_wanted else None


def nudge(turn: Turn) -> str | None:
    state, said, line = turn.state, turn.state.notebook.said, turn.state.next_line
    if turn.parts or not (unserved := state.review.unserved(state.bookings_have_changed)):
        return None
    request, share = unserved
    if said.is_on_hold:
        return state.say("not_yet")
    if line and line.when == "refused" and request.is_wanted:
        return state.say("can_it_be_done" if state.notebook.looked_for_cars else "please_look")
    return state.about(request.name, state.say(request.nudge(share)))


# The first of these to object gives the whole reply.
OBJECTIONS = (
    objections.has_no_words,
    objections.says_the_same_again,
    objections.gives_up_with_no_ground,
    take_it_in,
    objections.asks_what_was_answered,
    objections.presses_what_was_put_off,
)
# Each of these adds to the reply.
RESPONSES = (
    answers.note_the_topics,
    answers.tell_what_was_held_back,
    answers.correct_a_guess,
    look_at_the_phone,
    see_if_a_line_is_due,
    answers.restate_what_was_told,
    give_the_agent_a_turn_after_an_answer,
    consent.answer_a_proposal,
)
# The first of these that has words ends it.
ENDINGS = (say_the_due_line, ask_about_the_booking, say_goodbye, volunteer_an_answer, nudge)


def reply_to(speech: Speech, state: ScriptState, was_idle: bool) -> str:
    for objection in OBJECTIONS:
        if phrase := objection(speech, state):
            return state.say(phrase)
    turn = Turn(speech, state, was_idle)
    for respond in RESPONSES:
        respond(turn)
    for ending in ENDINGS:
        if words := ending(turn):
            turn.parts.append(words)
            break
    return state.world.locale.join("sentences", turn.parts)
