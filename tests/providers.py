"""Real providers' habits, as layers round a model's answers. Any number of them can be switched on in one server."""

import json
from collections import Counter
from functools import cache, partial
from hashlib import sha256
from itertools import pairwise

from model_server import completion, error
from support import assert_valid_request, reference_actions, started

from rideway_gym.chat.messages import SILENCE

CONTEXT = 10_000  # tokens


@cache
def _script(task_id):
    return started(task_id).unwrapped.messages[1]["content"], reference_actions(task_id)


def _own_messages(body):
    """Those that the model wrote, and not the client to fill a gap."""
    return [each for each in body["messages"] if each["role"] == "assistant" and each["content"] != SILENCE]


def steps_in(body):
    return len(_own_messages(body))


def tokens_in(body):
    return 2000 + len(str([(each["content"], each.get("tool_calls")) for each in body["messages"]]).encode()) // 3


def perfect(task_ids):
    """Answers as the reference agent would."""
    scripts = dict(map(_script, task_ids))

    def answer(body):
        assert_valid_request(body["messages"])
        message = json.loads(json.dumps(scripts[body["messages"][1]["content"]][steps_in(body)]))
        return completion(message, prompt_tokens=tokens_in(body))

    return answer


def overflowing(words="This model's maximum context length is 10000 tokens", status=400):
    """A model whose first message fills its context."""

    def answer(body):
        if tokens_in(body) > CONTEXT:
            return error(status, words)
        return completion({"role": "assistant", "content": "请问" * CONTEXT}, prompt_tokens=tokens_in(body))

    return answer


def _secret(body, step):
    """Different for each message of each episode, so that it cannot be guessed or borrowed."""
    return "私下的盘算" + sha256(f"{body['messages'][1]['content']}{step}".encode()).hexdigest()


def _marking(mark):
    """The server marks each of its messages, and refuses a request in which one has come back changed."""

    def quirk(body, answer):
        for step, message in enumerate(_own_messages(body)):
            mark(expected := json.loads(json.dumps(message)), _secret(body, step))
            if message != expected:
                return error(400, f"messages[{step}] is missing something that the model sent with it")
        status, reply = answer(body)
        if status == 200 and reply.get("choices"):
            mark(reply["choices"][0]["message"], _secret(body, steps_in(body)))
        return status, reply

    return quirk


@_marking
def reasoning_content(message, secret):
    message["reasoning_content"] = secret


@_marking
def reasoning_details(message, secret):
    message["reasoning"] = secret
    message["reasoning_details"] = [{"type": "reasoning.encrypted", "data": secret, "index": 0}]


@_marking
def call_signatures(message, secret):
    for call in message.get("tool_calls", ()):
        call["extra_content"] = {"google": {"thought_signature": secret}}


@_marking
def long_call_ids(message, secret):
    for number, call in enumerate(message.get("tool_calls", ())):
        call["id"] = f"call_{number}__thought__{secret[-64:] * 8}+/="


def _refusing(is_refused, words):
    return lambda body, answer: error(400, words) if is_refused(body) else answer(body)


def _roles(body):
    return pairwise(message["role"] for message in body["messages"])


def _failing_first_tries(fault):
    tries = Counter()

    def quirk(body, answer):
        tries[key := json.dumps(body["messages"])] += 1
        return fault if tries[key] % 2 else answer(body)

    return quirk


def only_streams(body, answer):
    if not body.get("stream"):
        return error(400, "This model only support stream mode, please enable the stream parameter.")
    status, reply = answer(body)
    return (status, _events(reply)) if status == 200 else (status, reply)


def _events(reply):
    yield b": keep-alive\n\n"
    chunks = [reply]
    for choice in reply.get("choices", ()):
        chunks = [{"choices": [{"index": 0, "delta": delta}]} for delta in _deltas(choice["message"])]
        chunks += [{"choices": [choice | {"delta": {}}]}, {"choices": [], "usage": reply["usage"]}]
    yield "".join(f"data: {json.dumps(chunk, ensure_ascii=False)}\r\n\r\n" for chunk in chunks).encode()
    yield b"data: [DONE]\n\n"


def _deltas(message):
    for name, value in message.items():
        if name == "tool_calls":
            for index, call in enumerate(value):
                yield {name: [call | {"index": index, "function": call["function"] | {"arguments": ""}}]}
                for half in _halves(call["function"]["arguments"]):
                    yield {name: [{"index": index, "id": "", "function": {"arguments": half}}]}
        else:
            pieces = _halves(value) if isinstance(value, str) and name != "role" else [value]
            yield from ({"role": "assistant", name: piece} for piece in pieces)


def _halves(text):
    return text[: len(text) // 2], text[len(text) // 2 :]


def _ended_by(reason, **more):
    status, reply = completion({"role": "assistant", "content": "好的，我这就"}, reason)
    return status, reply | {"choices": [reply["choices"][0] | more]}


FAULTS = {
    "error in the body": (200, {"error": {"code": 502, "message": "Provider returned error"}}),
    "error in the choice": _ended_by("stop", error={"code": 502, "message": "Provider disconnected"}),
    "finish_reason error": _ended_by("error"),
    "no resources": _ended_by("insufficient_system_resource"),
    "abort": _ended_by("abort"),
    "no choices": (200, {"choices": []}),
    "throttle in a 400": error(400, "Too many tokens, please wait before trying again."),
    "throttle in a 429": error(429, "Request too large for the context limit of 30000 tokens per min"),
}

# From the innermost layer to the outermost.
QUIRKS = {
    "reasoning_content": reasoning_content,
    "reasoning_details": reasoning_details,
    "call signatures": call_signatures,
    "long call ids": long_call_ids,
    "no empty message": _refusing(
        lambda body: any(not (each["content"] or each.get("tool_calls")) for each in body["messages"]),
        "Assistant message must have either content or tool_calls, but not none.",
    ),
    "no user after tool": _refusing(
        lambda body: ("tool", "user") in _roles(body), "Unexpected role 'user' after role 'tool'"
    ),
    "no max_tokens": _refusing(
        lambda body: "max_tokens" in body,
        "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
    ),
    "no temperature": _refusing(
        lambda body: "temperature" in body,
        "Unsupported value: 'temperature' does not support 0 with this model. Only the default (1) value is supported.",
    ),
    **{name: _failing_first_tries(fault) for name, fault in FAULTS.items()},
    "only streams": only_streams,
}


def with_quirks(answer, *names):
    for name, quirk in QUIRKS.items():
        if name in names:
            answer = partial(quirk, answer=answer)
    return answer
