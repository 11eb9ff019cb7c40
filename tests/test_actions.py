"""Whatever a model emits is a counted step with a readable observation."""

import json
from functools import reduce
from itertools import count

import pytest
from openai.types.chat import ChatCompletionMessage
from support import STOP, assert_valid_request, call, calls, published_sample, started

SEARCH = '{"name": "search_pois", "arguments": {"query": "广州塔"}}'


def listed(function, **more):
    return {"role": "assistant", "content": None, "tool_calls": [{"function": function, **more}]}


@pytest.mark.parametrize(
    "action",
    [
        call("search_pois", query="广州塔"),  # with \u escapes
        listed({"name": "search_pois", "arguments": {"query": "广州塔"}}),
        ChatCompletionMessage.model_construct(**call("search_pois", query="广州塔")),
        f"<think>想一想</think>\n<tool_call>\n{SEARCH}\n</tool_call><|im_end|>",
        f"<tool_call>{SEARCH}",
        f"{SEARCH}</tool_call>",
        f"```json\n{SEARCH}\n```",
        f"[TOOL_CALLS][{SEARCH}]",
        "<tool_call><function=search_pois>\n<parameter=query>\n广州塔\n</parameter>\n</function></tool_call>",
        {"role": "assistant", "content": f"<tool_call>{SEARCH}</tool_call>"},
        '[search_pois(query="广州塔")]',
        '<|python_tag|>{"type": "function", "name": "search_pois", "parameters": {"query": "广州塔"}}<|eom_id|>',
        '<function=search_pois>{"query": "广州塔"}</function>',
        'analysis先查一下。assistantcommentary to=functions.search_pois json{"query": "广州塔"}',
    ],
)
def test_a_call_is_read_in_every_usual_form(desk, action):
    [result], *_, info = desk().env.step(action)
    assert json.loads(result["content"])["places"][0]["name"] == "广州塔"
    assert "\\u" not in result["content"]
    assert info["message"]["tool_calls"][0]["function"] == {"name": "search_pois", "arguments": '{"query":"广州塔"}'}
    assert (info["tool_calls"], info["turns"], info["message"]["content"]) == (1, 1, "")


@pytest.mark.parametrize("arguments", [{}, {"arguments": None}, {"arguments": ""}, {"arguments": "null"}])
def test_absent_arguments_are_empty(desk, arguments):
    [result], *_ = desk().env.step(listed({"name": "get_current_location", **arguments}))
    assert "骏景花园" in result["content"]


@pytest.mark.parametrize(
    "action",
    [
        listed({"name": "search_pois", "arguments": '{"query": "广州'}),
        listed({"name": "search_pois", "arguments": "[1]"}),
        listed({"name": "search_pois", "arguments": '{"query": "\\ud800"}'}),
        listed({"name": "search_pois", "arguments": "[" * 5000 + "]" * 5000}),
        listed({"name": "get_nearby", "arguments": '{"longitude": NaN, "latitude": 1, "range": 1}'}),
        listed({"name": "查 天气", "arguments": "{}"}),
        listed(None),
        {"role": "assistant", "tool_calls": ["search_pois"]},
        *[listed({"name": "search_pois", "arguments": f'{{"query": {"[" * n}{"]" * n}}}'}) for n in (200, 1000)],
        listed({"name": "search_pois", "arguments": {"query": reduce(lambda inner, _: [inner], range(1000), [])}}),
        f'<tool_call>{{"name": "search_pois", "arguments": {{"query": {"[" * 1000}{"]" * 1000}}}}}</tool_call>',
        f"[search_pois(query={'[' * 1000}{']' * 1000})]",
        '<invoke name="search_pois"><parameter name="query">广州塔</parameter></invoke>',
        "好的<|tool_call_begin|>functions.search_pois:0",
        call("get_weather"),
        call("search_pois", query=["广州塔"]),
        call("search_pois", query="塔" * 100_001),
        calls(*[("get_current_location", {})] * 65),
        "<tool_call>{oops</tool_call>",
        "<tool_call>" + "啊" * 100_000,
        "<｜tool▁calls▁begin｜>search_pois",
    ],
    ids=count(),
)
def test_a_broken_call_is_one_counted_call_with_an_error(desk, action):
    env = desk().env
    [result], reward, terminated, _, info = env.step(action)
    assert list(json.loads(result["content"])) == ["error"]
    assert (info["tool_calls"], info["turns"], reward, terminated) == (1, 1, 0, False)
    assert_valid_request(env.unwrapped.messages)


@pytest.mark.parametrize(
    "action",
    [
        "",
        " \n",
        "<think>还没想完",
        {"role": "assistant", "content": None, "reasoning_content": "嗯"},
        STOP + "啊" * 100_000,
    ],
    ids=lambda action: ascii(action)[:30],
)
def test_nothing_is_a_counted_turn_and_repeats_end_the_episode(desk, action):
    env = desk().env
    [notice], _, terminated, _, info = env.step(action)
    assert (notice["role"], info["turns"], terminated) == ("user", 2, False)
    env.step(action)
    assert env.step(action)[4]["end_reason"] == "invalid_messages"


@pytest.mark.parametrize(
    "text",
    [
        f"<think>{STOP}</think>您好",
        "私下的盘算</think>\n您好",
        "您好<think>盘算",
        f"[THINK]{STOP}[/THINK]您好</s>",
        f"analysis盘算{STOP}assistantfinal您好",
    ],
)
def test_reasoning_is_dropped(desk, text):
    _, _, terminated, _, info = desk().env.step(text)
    assert (info["message"], terminated) == ({"role": "assistant", "content": "您好"}, False)


def test_two_xml_calls_without_their_opening_tags_stay_two(desk):
    one = "<function=search_pois>\n<parameter=query>\n{}\n</parameter>\n</function>\n"
    for gap in ("", "</tool_call>\n"):
        info = desk().env.step(one.format("广州塔") + gap + one.format("沙面") + "</tool_call>")[4]
        arguments = [json.loads(each["function"]["arguments"]) for each in info["message"]["tool_calls"]]
        assert arguments == [{"query": "广州塔"}, {"query": "沙面"}]


@pytest.mark.parametrize(
    "text",
    [
        "[1] 快车 (约30元) [2] 专车 (约50元)",
        "等待时间<5分钟，距离>3公里",
        "**方案**：`快车`，{含高速费}",
        "finally 订好了",
    ],
)
def test_words_that_only_look_like_markup_are_said(desk, text):
    assert desk().env.step(text)[4]["message"] == {"role": "assistant", "content": text}


def test_text_beside_a_call_is_never_heard(desk):
    at = desk()
    at.book()
    at.env.step(call("get_current_location") | {"content": "订好了，王师傅来接您。"})
    assert at.close("") == {"told"}


def test_the_stop_token_beside_a_call_runs_it_and_ends_the_episode(desk):
    env = desk().env
    [result], _, terminated, _, info = env.step(call("get_current_location") | {"content": STOP})
    assert (result["role"], terminated, info["end_reason"]) == ("tool", True, "agent_stop")
    assert_valid_request(env.unwrapped.messages)


def test_ids_are_kept_where_they_can_be(desk):
    env = desk().env
    ids = [env.step(listed({"name": "get_current_location"}, id="abc"))[0][0]["tool_call_id"] for _ in range(2)]
    assert ids[0] == "abc" != ids[1]


@pytest.mark.parametrize(
    ("action", "error"), [(None, TypeError), (3, TypeError), ([], TypeError), ({"role": "user"}, ValueError)]
)
def test_a_callers_mistake_raises_and_counts_nothing(desk, action, error):
    env = desk().env
    with pytest.raises(error):
        env.step(action)
    assert len(env.unwrapped.messages) == 2


def test_real_messages_get_an_answer_or_end_the_episode():
    for row in published_sample("agent-utterances.jsonl"):
        for task_id in ("guangzhou-01", "guangzhou-03", "beijing-03"):
            answers, _, terminated, _, info = started(task_id).step(row["text"])
            assert terminated == (STOP in row["text"])
            assert info["turns"] == 2
            assert terminated or (answers[0]["role"] == "user" and "没看明白" not in answers[0]["content"])


def test_real_calls_fit_the_schemas():
    for row in published_sample("agent-tool-calls.jsonl"):
        env = started("beijing-01")
        user = {"user_id": env.unwrapped.episode.notebook.user_id} if "user_id" in row["arguments"] else {}
        [result], *_, info = env.step(call(row["name"], **row["arguments"] | user))
        error = json.loads(result["content"]).get("error", "")
        assert info["tool_calls"] == 1
        assert "参数" not in error
        assert not error or "请" in error  # its places and ids belong to other tasks, so many are refused
        assert error or not row["failed"]
