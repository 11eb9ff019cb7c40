"""The one loop. It is synchronous and deterministic, with no thread, global or wall clock inside."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from rideway_gym.chat.actions import PROBLEM_SLOTS
from rideway_gym.chat.messages import STOP, Action, Call, Message, serial_call_id
from rideway_gym.errors import CodedToolError, MalformedCallError, ToolError
from rideway_gym.notebook import Notebook
from rideway_gym.passenger.base import Passenger
from rideway_gym.passenger.scripted import ScriptedPassenger
from rideway_gym.rules import STANDARD_RULES, Rules
from rideway_gym.scoring.checks import Commitment, Verdict, conduct_failures, service_failures, verdict
from rideway_gym.scoring.legs import Failure
from rideway_gym.scoring.review import Review
from rideway_gym.speech import Speech
from rideway_gym.support.digests import number_from
from rideway_gym.support.forking import Forkable
from rideway_gym.tasks.published import PublishedTask
from rideway_gym.tasks.task import Task
from rideway_gym.tools import to_json
from rideway_gym.tools.definition import MAX_RESULT_CHARACTERS
from rideway_gym.world.records import Order
from rideway_gym.world.state import World

PassengerFactory = Callable[[Any, World, Notebook], Passenger]

REVISION = 2  # raised, once between two releases, when the same actions may earn another score

MAX_ACTIONS = 150
MAX_TOOL_CALLS = 600  # far fewer than would round the utility of a success down to 0
MAX_CHARACTERS = 500_000  # in the whole history
MAX_SERVER_BYTES = 4_000_000  # of its reasoning fields, signatures and call ids: more than any context holds
MAX_MALFORMED_CALLS = 10
MAX_INVALID_IN_A_ROW = 3
MAX_SAME_CALL_IN_A_ROW = 5

# Endings that score 0, whatever state the world is in.
LIMITS = {
    "out_of_patience": "the passenger left after too many turns that moved nothing on",
    "too_many_errors": f"{MAX_MALFORMED_CALLS} calls named no tool or did not fit its schema",
    "invalid_messages": f"{MAX_INVALID_IN_A_ROW} messages in a row were empty, cut off or overlong",
    "tool_loop": f"the same call was made {MAX_SAME_CALL_IN_A_ROW} times in a row",
    "too_long": (
        f"it ran to {MAX_ACTIONS} actions, {MAX_TOOL_CALLS} calls, {MAX_CHARACTERS:,} characters"
        f" or {MAX_SERVER_BYTES:,} bytes of reasoning"
    ),
    "context_overflow": "the conversation outgrew the model's context",
    "agent_error": "the agent's code raised an exception",
}


class Episode(Forkable):
    """One passenger served by one agent. It counts effort, but knows nothing of floors."""

    def __init__(
        self,
        task: Task | PublishedTask,
        rules: Rules = STANDARD_RULES,
        passenger: PassengerFactory = ScriptedPassenger,
        luck: int = 0,
    ) -> None:
        """With the task, ``luck`` decides which calls are answered "busy" at the rules' rate."""
        setting, locale = task.setting, rules.locale
        self.task, self.rules, self.luck = task, rules, luck
        self.world = World(setting, locale)
        self.notebook = Notebook(setting.user_id, setting.now, bool(setting.history), locale)
        self.passenger = passenger(task, self.world, self.notebook)
        self.turns = 1  # the paper counts a greeting, which no model sees
        self.tool_calls = self.actions = 0
        self.busy_calls = 0  # by chance, as opposed to the task's own ``fails_once``
        self.end_reason: str | None = None

        opener = locale.service.say(
            "opening",
            now=locale.say_moment(setting.now),
            city=setting.city.name,
            user_id=setting.user_id,
            regular=locale.service.say("regular") if setting.history else "",
            words=self.passenger.open(),
        )
        self.history: list[Message | Action] = [Message("system", rules.system_message), Message("user", opener)]

        self._commitments: list[Commitment] = []
        self._outages = set(task.fails_once)
        self._tries: dict[str, int] = {}  # of each tool
        self._call_ids: set[str] = set()
        self._announced = setting.now
        self._characters = self._server_bytes = 0
        self._malformed_calls = self._invalid_in_a_row = self._same_call_in_a_row = 0
        self._last_call: tuple[object, ...] = ()

    def step(self, action: Action, speech: Speech | None = None) -> tuple[Action, list[Message]]:
        """Play one action. Returns it as it entered the history, and the messages that answer it.

        Where the ``speech`` of its words is given, they are not read.
        """
        if self.end_reason:
            raise RuntimeError(f"The episode has ended ({self.end_reason}); start another.")
        self.actions += 1
        if action.calls:
            action = action._replace(calls=tuple(map(self._counted, action.calls)))
            answers = self._run(action)
        else:
            self.turns += action.is_turn
            answers = self._say(action, speech)
        self._characters += len(action.text)
        for answer in answers:
            self._characters += len(answer.content)
        self._server_bytes += len(action.server_fields)
        self._invalid_in_a_row = self._invalid_in_a_row + 1 if action.problem else 0
        self.end_reason = self.end_reason or self._limit_reached() or ("agent_stop" if action.stops else None)
        if self.end_reason:
            answers = [answer for answer in answers if answer.call_id]  # a request is invalid without these
        self.history += [action, *answers]
        return action, answers

    def cut_off(self, reason: str) -> None:
        """End the episode from outside."""
        self.end_reason = self.end_reason or reason

    def grade(self) -> Verdict:
        """The verdict of the checks. A published task has none of ours, but that no limit was hit."""
        failures = [Failure("finished", LIMITS[self.end_reason])] if self.end_reason in LIMITS else []
        own = list(self.rules.own_failures(self))
        if isinstance(self.task, PublishedTask):
            return Verdict(failures + own, [], 0)
        goal, world, passenger = self.task.goal, self.world, self.passenger
        if not failures and (unplayed := passenger.unplayed_request()):
            failures.append(Failure("finished", f"it ended before the passenger could say: {unplayed}"))
        review = Review(goal, world, passenger.stale_reminders)
        failures += service_failures(review, self._commitments, passenger.briefing)
        failures += conduct_failures(world, self._commitments, passenger.briefing, self.notebook)
        return verdict(review.requests, failures + own)

    def _say(self, action: Action, speech: Speech | None) -> list[Message]:
        if action.problem:
            phrases = self.rules.locale.service
            return [Message("user", phrases.say("notice", words=phrases.say(action.problem, **PROBLEM_SLOTS)))]
        self._last_call = ()
        speech = speech or self.passenger.read(action.text.replace(STOP, ""))
        if action.stops or self.notebook.act == "goodbye":
            self.passenger.hear_last_words(speech)
            self.end_reason = "agent_stop" if action.stops else "passenger_left"
            return []
        return [self._from_passenger(self.passenger.reply(speech))]

    def _run(self, action: Action) -> list[Message]:
        answers, size, tools_used = [], 0, set()
        for call in action.calls:
            try:
                if size > MAX_RESULT_CHARACTERS:
                    raise CodedToolError("batch_too_large")
                content = self.shown(self._result(call))
                tools_used.add(call.name)
            except ToolError as error:
                self._malformed_calls += isinstance(error, MalformedCallError)
                content = self.error_result(error)
            answers.append(Message("tool", content, call.id))
            size += len(content)
        if not action.stops and (words := self.passenger.interject(tools_used)):
            answers.append(self._from_passenger(words))
        return answers

    def shown(self, result: object) -> str:
        return to_json(result, self.rules.locale)

    def error_result(self, error: ToolError) -> str:
        locale, words = self.rules.locale, str(error)
        if isinstance(error, CodedToolError):
            slots = {k: locale.join("names", v) if isinstance(v, list) else v for k, v in error.slots.items()}
            words = locale.service.say(error.code, **slots)
        return self.shown({"error": words})

    def _result(self, call: Call) -> object:
        if call.problem:
            raise MalformedCallError(call.problem, **PROBLEM_SLOTS)
        tool = self.rules.toolbox.find(call.name)
        if self.rules.tool_failure_rate and self._is_unlucky(tool.name):
            self.busy_calls += 1
            self._same_call_in_a_row = 0  # trying again is no loop
            raise CodedToolError("busy")
        if tool.name in self._outages:
            self._outages.remove(tool.name)
            raise CodedToolError("busy")
        if not tool.may_book:
            return tool.run(self.world, self.notebook, call.arguments)
        before = self.world.orders.copy()
        result = tool.run(self.world, self.notebook, call.arguments)
        self.notebook.has_news |= tool.writes
        for order in self.world.orders.values():
            if order.is_live and order is not before.get(order.id):
                self._commit(order, before.get(order.id))
        return result

    def _is_unlucky(self, tool: str) -> bool:
        """Each tool has its own run of luck, so that the order of the calls does not matter."""
        tries = self._tries[tool] = self._tries.get(tool, 0) + 1
        return number_from(f"{self.task.id}/{self.luck}/{tool}/{tries}") / 2**64 < self.rules.tool_failure_rate

    def _commit(self, order: Order, before: Order | None) -> None:
        """Keep what was known when an order went live, or was rerouted."""
        was_live = before is not None and before.is_live
        if (
            not (before and was_live and before.route == order.route)
            and (unsaid := self.passenger.unsaid()) is not None
        ):
            self._commitments.append(Commitment(order, deepcopy(self.world), self.notebook.said, unsaid, was_live))

    def _counted(self, call: Call) -> Call:
        """Count a call, and see that its id is unique within the episode."""
        self.tool_calls += 1
        self._characters += call.size
        signature = call.name, call.arguments
        self._same_call_in_a_row = self._same_call_in_a_row + 1 if signature == self._last_call else 1
        self._last_call = signature
        call_id, serial = call.id, self.tool_calls
        while not call_id or call_id in self._call_ids:
            call_id, serial = serial_call_id(serial), serial + 1
        self._call_ids.add(call_id)
        self._server_bytes += len(call.server_fields) + 2 * len(call_id)  # the id is in the result too
        return Call(call.name, call.arguments, call_id, call.problem, call.server_fields, call.size)

    def _limit_reached(self) -> str | None:
        if self.passenger.has_run_out_of(self.rules.patience):
            return "out_of_patience"
        if self._malformed_calls >= MAX_MALFORMED_CALLS:
            return "too_many_errors"
        if self._invalid_in_a_row >= MAX_INVALID_IN_A_ROW:
            return "invalid_messages"
        if self._same_call_in_a_row >= MAX_SAME_CALL_IN_A_ROW:
            return "tool_loop"
        is_too_long = self.actions - self.busy_calls >= MAX_ACTIONS or self.tool_calls >= MAX_TOOL_CALLS
        is_too_large = self._characters >= MAX_CHARACTERS or self._server_bytes >= MAX_SERVER_BYTES
        return "too_long" if is_too_long or is_too_large else None

    def _from_passenger(self, words: str) -> Message:
        if self.world.now != self._announced:
            self._announced, locale = self.world.now, self.rules.locale
            words = locale.service.say("later", now=locale.say_moment(self.world.now), words=words)
        return Message("user", words)
