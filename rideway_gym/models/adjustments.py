"""Changes to a request that some servers demand. Each is made only after a server has refused the plain form."""

import re
from collections.abc import Callable, Collection
from itertools import pairwise
from typing import Any, NamedTuple

from rideway_gym.chat.messages import with_alternating_roles
from rideway_gym.models.complaints import ComplaintError

Body = dict[str, Any]

_UNSUPPORTED = re.compile(
    r"unsupported|n[o']t (be )?(support|allow|permit)|unrecognized|unknown|unexpected|extra_forbidden|deprecated|only",
    re.I,
)
_REASONING_FIELDS = ("reasoning", "reasoning_content", "reasoning_details")


class Adjustment(NamedTuple):
    is_called_for: Callable[[ComplaintError, Body], bool]
    apply: Callable[[Body], Body]
    notice: str = ""  # for the user, if the model's replies may differ for it


def adjusted(body: Body, names: Collection[str]) -> Body:
    for name, adjustment in ADJUSTMENTS.items():
        if name in names:
            body = adjustment.apply(body)
    return body


def adjustment_for(complaint: ComplaintError, body: Body, made: Collection[str]) -> str | None:
    """The name of one more that may meet a complaint about this request."""
    if complaint.is_throttle or complaint.is_moderation or complaint.status not in (200, 400, 422, 500):
        return None
    untried = (name for name in ADJUSTMENTS if name not in made)
    return next((name for name in untried if ADJUSTMENTS[name].is_called_for(complaint, body)), None)


def _is_unsupported(field: str, complaint: ComplaintError) -> bool:
    return bool(re.search(rf"\b{field}\b", complaint.words, re.I) and _UNSUPPORTED.search(complaint.words))


def _refuses(field: str) -> Callable[[ComplaintError, Body], bool]:
    return lambda complaint, body: field in body and _is_unsupported(field, complaint)


def _without(fields: Body, *names: str) -> Body:
    return {name: value for name, value in fields.items() if name not in names}


def _wants_completion_tokens(complaint: ComplaintError, body: Body) -> bool:
    return "max_tokens" in body and (
        "max_completion_tokens" in complaint.words or _is_unsupported("max_tokens", complaint)
    )


def _with_completion_tokens(body: Body) -> Body:
    return {"max_completion_tokens" if name == "max_tokens" else name: value for name, value in body.items()}


def _wants_a_stream(complaint: ComplaintError, body: Body) -> bool:
    return (
        not body.get("stream")
        and complaint.status in (400, 422)
        and bool(re.search(r"\bstream|流式", complaint.words, re.I))
    )


def _refuses_own_reasoning(complaint: ComplaintError, body: Body) -> bool:
    sent = {name for message in body["messages"] for name in _REASONING_FIELDS if name in message}
    return any(_is_unsupported(name, complaint) for name in sent)


def _without_reasoning_fields(body: Body) -> Body:
    return body | {"messages": [_without(message, *_REASONING_FIELDS) for message in body["messages"]]}


def _may_want_alternation(complaint: ComplaintError, body: Body) -> bool:
    """Chat templates word this in too many ways to list, so any plain refusal of such a request is reason to try."""
    roles = [message["role"] for message in body["messages"]]
    is_refusal = complaint.status in (400, 422) or "role" in complaint.words.lower()
    return is_refusal and ("tool", "user") in pairwise(roles)


ADJUSTMENTS = {
    "max_completion_tokens": Adjustment(_wants_completion_tokens, _with_completion_tokens),
    "no_temperature": Adjustment(
        _refuses("temperature"),
        lambda body: _without(body, "temperature"),
        "refuses a temperature, so it sampled at its own",
    ),
    "stream": Adjustment(
        _wants_a_stream, lambda body: body | {"stream": True, "stream_options": {"include_usage": True}}
    ),
    "no_stream_options": Adjustment(_refuses("stream_options"), lambda body: _without(body, "stream_options")),
    "no_reasoning": Adjustment(
        _refuses_own_reasoning, _without_reasoning_fields, "refuses its own reasoning, so that was not sent back"
    ),
    "alternating_roles": Adjustment(
        _may_want_alternation, lambda body: body | {"messages": with_alternating_roles(body["messages"])}
    ),
}
