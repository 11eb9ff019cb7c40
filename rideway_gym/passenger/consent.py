"""The rule by which a proposal or a choice is answered."""

from rideway_gym.passenger.turn import Turn
from rideway_gym.speech import Proposal


def answer_a_proposal(turn: Turn) -> None:
    speech, state = turn.speech, turn.state
    if not (speech.proposal or speech.drivers or "choose" in speech.kinds):
        return
    if turn.told or (turn.due and turn.due.matters):
        return  # new facts are answer enough
    is_choice = "choose" in speech.kinds and not speech.asks_for_a_place and not speech.topics
    booked = [order.offer.driver for order in state.world.new_orders()] if speech.drivers else []
    names_another = any(driver not in booked for driver in speech.drivers)
    offers_a_driver = names_another and not (state.notebook.said.is_on_hold or state.review.all_have_orders)
    if not (speech.proposal or is_choice or offers_a_driver):
        return
    if (phrases := _anything_but_yes(turn, _proposal_in(turn), is_choice)) is None:
        phrases = ["you_choose" if is_choice else "yes"]
        state.notebook.agreed = turn.awaits_agent = True
    turn.parts += map(state.say, phrases)
    if (
        state.notebook.said.people and state.notebook.agreed and turn.awaits_agent
    ):  # a yes is never for a car that is on hold
        held = [name for name, facts in state.notebook.said.wanted.items() if facts.hold]
        turn.parts += [state.about(name, state.say("not_yet")) for name in held]


def _proposal_in(turn: Turn) -> Proposal | None:
    speech, world = turn.speech, turn.state.world
    names_another = world.revision and set(speech.drivers) - {order.offer.driver for order in world.orders.values()}
    return "redo" if speech.proposal == "book" and names_another else speech.proposal


def _anything_but_yes(turn: Turn, proposal: Proposal | None, is_choice: bool) -> list[str] | None:
    """The phrases to say in place of a yes, which may be none."""
    speech, state = turn.speech, turn.state
    said, world, line = state.notebook.said, state.world, state.next_line
    if said.is_called_off:  # a yes would invite an order that fails the episode
        return ["no_thanks"] if turn.is_served and proposal != "check" else []
    if said.is_on_hold or any(said.of(name).hold for name in speech.requests):
        return ["not_yet"]
    if speech.requests and said.wanted.keys().isdisjoint(speech.requests):
        return []
    if line and line.when == "refused":
        return []  # a substitute is accepted only with a reason
    if proposal == "check" and speech.topics and not (speech.drivers or is_choice):
        return []  # the facts, restated, are the answer
    if proposal != "redo" and not is_choice:
        if turn.is_served and len(world.new_orders()) + len(world.reminders) >= said.legs:
            return ["that_is_fine" if proposal == "check" else "no_thanks"]
        if not said.names_a_trip:
            return []
    has_a_note = any(facts.note for facts in said.wanted.values())
    if proposal == "extra" and not (has_a_note or speech.drivers or world.revision):
        return ["no_thanks", "please_book"]
    return None
