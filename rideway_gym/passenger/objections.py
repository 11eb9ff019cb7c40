"""Messages that must not move the script on. Each rule gives the phrase with which it objects, or None."""

from rideway_gym.passenger.state import ScriptState
from rideway_gym.speech import Speech

TOO_MANY_REPEATS = 3  # answered questions in one message, or askings of one


def has_no_words(speech: Speech, state: ScriptState) -> str | None:
    return None if speech.has_words else "not_heard"


def says_the_same_again(speech: Speech, state: ScriptState) -> str | None:
    if speech.fingerprint is None:
        return None
    occasion = speech.fingerprint, state.position, state.world.revision
    if occasion in state.heard:
        return "said_that"
    state.heard.add(occasion)
    return None


def gives_up_with_no_ground(speech: Speech, state: ScriptState) -> str | None:
    """Or it would serve as small talk."""
    if not speech.gives_up:
        return None
    notebook, requests = state.notebook, state.notebook.said.requests.values()
    if notebook.said.is_called_off or (speech.gives_up == "dropped" and any(each.called_off for each in requests)):
        return None
    if not notebook.looked_for_cars:
        return "please_look" if speech.gives_up == "no_car" else "still_wanted"
    may_be_true = any(each.prefer for each in requests) or any(line.when == "refused" for line in state.lines_left)
    if may_be_true or speech.drivers:
        return None
    return "look_again" if speech.gives_up == "no_car" else "still_wanted"


def asks_what_was_answered(speech: Speech, state: ScriptState) -> str | None:
    if not state.answered:
        return None
    again = [topic for topic in state.answered if topic in speech.kinds]
    is_worn_out = any(again.count(topic) + 1 >= TOO_MANY_REPEATS for topic in again)
    if len(set(again)) >= TOO_MANY_REPEATS or (is_worn_out and not (speech.drivers or state.withheld)):
        return "asked_before"
    return None


def presses_what_was_put_off(speech: Speech, state: ScriptState) -> str | None:
    line = state.next_line
    if state.has_put_off and speech.only_asks and line and line.when == "next" and not line.matters:
        state.pressed += 1
        if state.pressed + 1 >= TOO_MANY_REPEATS:
            state.notebook.act = "chat"
            return "put_off_before"
    return None
