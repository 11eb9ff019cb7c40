"""The one loop. It is synchronous and deterministic, with no thread, global or wall clock inside."""

from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from typing import Any

from rideway_gym.chat.messages import STOP, Action, Call, Message, serial_call_id
from rideway_gym.chinese import with_weekday
from rideway_gym.errors import MalformedCallError, ToolError
from rideway_gym.forking import Forkable
from rideway_gym.notebook import Notebook
from rideway_gym.passenger.base import Passenger
from rideway_gym.passenger.player import ScriptedPassenger
from rideway_gym.scoring.bookings import Failure
from rideway_gym.scoring.checks import Commitment, Verdict, conduct_failures, service_failures, verdict
from rideway_gym.tasks.published import PublishedTask
from rideway_gym.tasks.task import Task
from rideway_gym.tools import Result, find_tool, to_json
from rideway_gym.world.state import World

PassengerFactory = Callable[[Any, World, Notebook], Passenger]

SYSTEM_MESSAGE = Path(__file__).with_name("system_message.txt").read_text(encoding="utf-8").strip()

REVISION = 2  # raised, once between two releases, when the same actions may earn another score

MAX_ACTIONS = 150
MAX_TOOL_CALLS = 600  # far fewer than would round the utility of a success down to 0
MAX_CHARACTERS = 500_000  # in the whole history
MAX_SERVER_BYTES = 4_000_000  # of its reasoning fields, signatures and call ids: more than any context holds
MAX_MALFORMED_CALLS = 10
MAX_INVALID_IN_A_ROW = 3
MAX_SAME_CALL_IN_A_ROW = 5
MAX_RESULT_CHARACTERS = 100_000  # for one batch of calls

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
BUSY = "服务繁忙，这次没有执行，请重试。"
_BATCH_TOO_LARGE = "这一批调用的结果太长，本调用没有执行，请单独重试。"


class Episode(Forkable):
    """One passenger served by one agent. It counts effort, but knows nothing of floors."""

    def __init__(self, task: Task | PublishedTask, passenger: PassengerFactory = ScriptedPassenger) -> None:
        setting = task.setting
        self.task = task
        self.world = World(setting)
        self.notebook = Notebook(setting.user_id, setting.now, is_regular=bool(setting.history))
        self.passenger = passenger(task, self.world, self.notebook)
        self.turns = 1  # the paper counts a greeting, which no model sees
        self.tool_calls = self.actions = 0
        self.end_reason: str | None = None

        context = [with_weekday(setting.now), setting.city.name, f"user_id: {setting.user_id}"] + ["常客"] * bool(
            setting.history
        )
        opener = f"[{'｜'.join(context)}]\n{self.passenger.open()}"
        self.history: list[Message | Action] = [Message("system", SYSTEM_MESSAGE), Message("user", opener)]

        self._commitments: list[Commitment] = []
        self._outages = set(task.fails_once)
        self._call_ids: set[str] = set()
        self._announced = setting.now
        self._characters = self._server_bytes = 0
        self._malformed_calls = self._invalid_in_a_row = self._same_call_in_a_row = 0
        self._last_call: tuple[object, ...] = ()

    def step(self, action: Action) -> tuple[Action, list[Message]]:
        """Play one action. Returns it as it entered the history, and the messages that answer it."""
        if self.end_reason:
            raise RuntimeError(f"The episode has ended ({self.end_reason}); start another.")
        self.actions += 1
        self.turns += action.is_turn
        if action.calls:
            action = action._replace(calls=tuple(map(self._counted, action.calls)))
            answers = self._run(action)
        else:
            answers = self._say(action)
        self._characters += len(action.text) + sum([len(answer.content) for answer in answers])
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
        """The verdict of the checks. A published task has none but that no limit was hit."""
        failures = [Failure("finished", LIMITS[self.end_reason])] if self.end_reason in LIMITS else []
        if isinstance(self.task, PublishedTask):
            return Verdict(failures, [], 0)
        goal, world, passenger = self.task.goal, self.world, self.passenger
        if not failures and (unplayed := passenger.unplayed_request()):
            failures.append(Failure("finished", f"it ended before the passenger could say: {unplayed}"))
        failures += service_failures(goal, world, self._commitments, passenger.briefing, passenger.stale_reminders)
        failures += conduct_failures(world, self._commitments, passenger.briefing, self.notebook)
        return verdict(goal, failures)

    def _say(self, action: Action) -> list[Message]:
        if action.problem:
            return [Message("user", f"[系统] {action.problem}")]
        self._last_call = ()
        if action.stops or self.notebook.act == "goodbye":
            self.passenger.hear_last_words(action.text.replace(STOP, ""))
            self.end_reason = "agent_stop" if action.stops else "passenger_left"
            return []
        return [self._from_passenger(self.passenger.reply(action.text))]

    def _run(self, action: Action) -> list[Message]:
        answers, size, tools_used = [], 0, set()
        for call in action.calls:
            try:
                if size > MAX_RESULT_CHARACTERS:
                    raise ToolError(_BATCH_TOO_LARGE)
                content = to_json(self._result(call))
                tools_used.add(call.name)
            except ToolError as error:
                self._malformed_calls += isinstance(error, MalformedCallError)
                content = to_json({"error": str(error)})
            answers.append(Message("tool", content, call.id))
            size += len(content)
        if not action.stops and (words := self.passenger.interject(tools_used)):
            answers.append(self._from_passenger(words))
        return answers

    def _result(self, call: Call) -> Result:
        if call.problem:
            raise MalformedCallError(call.problem)
        tool = find_tool(call.name)
        if tool.name in self._outages:
            self._outages.remove(tool.name)
            raise ToolError(BUSY)
        before = self.world.orders.copy() if tool.writes else {}
        result = tool.run(self.world, call.arguments)
        self.notebook.record(tool.name, result)
        if tool.writes:
            self.notebook.has_news = True
            order = result.get("order")
            was_live = order is not None and order.id in before and before[order.id].is_live
            is_new = order and order.is_live and not (was_live and before[order.id].route == order.route)
            if order and is_new and (unsaid := self.passenger.unsaid()) is not None:
                self._commitments.append(Commitment(order, deepcopy(self.world), self.notebook.said, unsaid, was_live))
        return result

    def _counted(self, call: Call) -> Call:
        """Count a call, and see that its id is unique within the episode."""
        self.tool_calls += 1
        self._characters += len(repr(call.arguments))
        signature = call.name, call.arguments
        self._same_call_in_a_row = self._same_call_in_a_row + 1 if signature == self._last_call else 1
        self._last_call = signature
        call_id, serial = call.id, self.tool_calls
        while not call_id or call_id in self._call_ids:
            call_id, serial = serial_call_id(serial), serial + 1
        self._call_ids.add(call_id)
        self._server_bytes += len(call.server_fields) + 2 * len(call_id)  # the id is in the result too
        return Call(call.name, call.arguments, call_id, call.problem, call.server_fields)

    def _limit_reached(self) -> str | None:
        if self.passenger.is_out_of_patience:
            return "out_of_patience"
        if self._malformed_calls >= MAX_MALFORMED_CALLS:
            return "too_many_errors"
        if self._invalid_in_a_row >= MAX_INVALID_IN_A_ROW:
            return "invalid_messages"
        if self._same_call_in_a_row >= MAX_SAME_CALL_IN_A_ROW:
            return "tool_loop"
        is_too_long = self.actions >= MAX_ACTIONS or self.tool_calls >= MAX_TOOL_CALLS
        is_too_large = self._characters >= MAX_CHARACTERS or self._server_bytes >= MAX_SERVER_BYTES
        return "too_long" if is_too_long or is_too_large else None

    def _from_passenger(self, words: str) -> Message:
        if self.world.now != self._announced:
            self._announced, words = self.world.now, f"[{with_weekday(self.world.now)}]\n{words}"
        return Message("user", words)
