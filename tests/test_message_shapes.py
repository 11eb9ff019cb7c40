"""Other libraries' messages, made with their own classes, are read rightly or raise."""

import json

import pytest
from anthropic.types import Message as AnthropicMessage
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from openai.types.responses import Response
from support import STOP, reference_actions, replay, started

TASK_ID = "guangzhou-01"
THOUGHT = f"私下的盘算{STOP}"


def _calls(action):
    return [
        (each["id"], each["function"]["name"], each["function"]["arguments"]) for each in action.get("tool_calls", ())
    ]


def anthropic(action, stop_reason="end_turn"):
    blocks = [{"type": "thinking", "thinking": THOUGHT, "signature": "s"}, {"type": "text", "text": action["content"]}]
    blocks += [{"type": "tool_use", "id": i, "name": name, "input": json.loads(a)} for i, name, a in _calls(action)]
    header = {"id": "m", "type": "message", "role": "assistant", "model": "m", "stop_reason": stop_reason}
    return AnthropicMessage(**header, content=blocks, usage={"input_tokens": 1, "output_tokens": 1})


def langchain(action, **more):
    calls = [{"id": i, "name": name, "args": json.loads(a)} for i, name, a in _calls(action)]
    return AIMessage(**{"content": action["content"], "tool_calls": calls} | more)


def response(action, status="completed"):
    text = [{"type": "output_text", "text": action["content"], "annotations": []}]
    output = [{"type": "reasoning", "id": "r", "summary": [{"type": "summary_text", "text": THOUGHT}]}]
    output += [{"type": "message", "id": "m", "role": "assistant", "status": "completed", "content": text}]
    output += [{"type": "function_call", "call_id": i, "name": name, "arguments": a} for i, name, a in _calls(action)]
    header = {"id": "r", "object": "response", "created_at": 0, "model": "m", "status": status}
    return Response(**header, output=output, parallel_tool_calls=True, tool_choice="auto", tools=[])


SHAPES = {
    "Anthropic": anthropic,
    "Anthropic's blocks": lambda action: anthropic(action).content,
    "Anthropic's blocks in a dict": lambda action: {"role": "assistant", "content": anthropic(action).content},
    "LangChain": langchain,
    "LangChain as a dict": lambda action: langchain(action).model_dump(),
    "LangChain over Anthropic": lambda action: langchain(action, content=anthropic(action).model_dump()["content"]),
    "Responses": response,
    "Responses' output": lambda action: response(action).output,
}


@pytest.mark.parametrize("shape", SHAPES)
def test_perfect_play_scores_1_and_leaves_the_same_history(shape):
    actions, env = reference_actions(TASK_ID), started(TASK_ID)
    assert [env.step(SHAPES[shape](action))[4]["message"] for action in actions] == actions
    assert env.unwrapped.finish()["utility"] == replay(TASK_ID, actions)["utility"] == 1


@pytest.mark.parametrize(
    "message",
    [
        anthropic({"content": "我先想想"}, "max_tokens"),
        langchain({"content": "我先想想"}, response_metadata={"finish_reason": "length"}),
        response({"content": "我先想想"}, "incomplete"),
    ],
)
def test_a_cut_off_reply_is_not_said(message):
    [notice], *_, info = started(TASK_ID).step(message)
    assert "截断" in notice["content"]
    assert "我先想想" not in info["message"]["content"]


def test_a_call_that_langchain_could_not_parse_is_a_broken_call():
    broken = AIMessage("", invalid_tool_calls=[{"id": "a", "name": "search_pois", "args": '{"query": "广'}])
    [result], *_ = started(TASK_ID).step(broken)
    assert "error" in json.loads(result["content"])


@pytest.mark.parametrize(
    "action",
    [
        HumanMessage("你好"),
        ToolMessage("{}", tool_call_id="a"),
        [HumanMessage("你好"), AIMessage("你好")],
        {"choices": [{"message": {"content": "你好"}}]},
        {"role": "model", "parts": [{"text": "你好"}]},
        {"role": "assistant", "content": [{"toolUse": {"name": "search_pois", "input": {}}}]},
        [{"type": "custom_tool_call", "name": "search_pois", "input": "广州塔"}],
    ],
)
def test_a_shape_that_is_not_read_raises_and_counts_nothing(action):
    env = started(TASK_ID)
    with pytest.raises((TypeError, ValueError)):
        env.step(action)
    assert len(env.unwrapped.messages) == 2
