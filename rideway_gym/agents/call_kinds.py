"""What each tool call was good for. This is a diagnostic beside the utility, which charges all calls alike."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

from rideway_gym.chat.messages import ChatMessage
from rideway_gym.tools import Toolbox

CallKind = Literal["needed", "verifying", "repeated", "failed"]

# Tools that answer the same question, under the name of the one that the reference agent uses.
_READING_BACK = "get_ride_real_time_status"
_SAME_PURPOSE = {
    "address_to_longitude_latitude": "search_pois",
    "get_nearby": "search_pois",
    "nearby_search": "search_pois",
    "search_along_route": "search_pois",
    "get_ride_estimate": "get_trip_duration_estimate",
    "get_ride_order_detail": _READING_BACK,
    "get_user_all_orders": "search_ride_orders",
}


def sort_calls(
    messages: list[ChatMessage], reference_tools: Iterable[str] | None, toolbox: Toolbox
) -> Iterator[CallKind]:
    """The kind of each call in turn.

    A call is ``failed`` if it got an error, and ``repeated`` if it is a read that an earlier one had answered in the
    same words with no write between. A write is ``needed``, and so are as many reads for each purpose as the
    reference agent makes. Any other read is ``verifying``. Published tasks have no reference, so there
    only reading back an order is.
    """
    tools = toolbox.tools
    if reference_tools is None:
        reference_tools = [name for name in tools if _SAME_PURPOSE.get(name, name) != _READING_BACK] * len(messages)
    allowance = Counter(_SAME_PURPOSE.get(name, name) for name in reference_tools)
    results = {message["tool_call_id"]: message["content"] for message in messages if message["role"] == "tool"}
    answered: set[str] = set()
    for call in (call for message in messages for call in message.get("tool_calls", ())):
        name, result = call["function"]["name"], results.get(call["id"], "")
        purpose = _SAME_PURPOSE.get(name, name)
        if result.startswith(('{"error":"', "Error: ")) or name not in tools:
            yield "failed"
        elif tools[name].writes:
            answered.clear()
            yield "needed"
        elif result in answered:
            yield "repeated"
        else:
            answered.add(result)
            allowance[purpose] -= 1
            yield "needed" if allowance[purpose] >= 0 else "verifying"
