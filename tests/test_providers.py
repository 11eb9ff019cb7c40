"""A score is the model's own, whatever the habits and faults of its server."""

import json
import time

import gymnasium as gym
import pytest
from model_server import completion, error, said
from openai import OpenAI
from providers import FAULTS, QUIRKS, overflowing, perfect, steps_in, tokens_in, with_quirks
from published import endpoint, verdict
from support import STOP, call, read_lines, started

from rideway_gym import ServiceError, with_alternating_roles
from rideway_gym.evaluation import Model, evaluate, write_report
from rideway_gym.evaluation.pairs import write_pairs
from rideway_gym.evaluation.results import RunFolder
from rideway_gym.trainers.export import best_episodes

TASKS = ["guangzhou-01", "beijing-03"]  # in the first, the passenger breaks in after a tool result
THINKING = ("reasoning_content", "reasoning_details", "call signatures", "long call ids")
STRICT = [name for name in QUIRKS if name not in FAULTS]


def run(server, out, tasks=TASKS, **options):
    model = Model("m", **{"base_url": server.url, "temperature": 0, "max_tokens": 999, "max_retries": 1} | options)
    return evaluate(model, task_ids=tasks, out=out)


@pytest.mark.parametrize("names", [[name] for name in QUIRKS] + [STRICT, ["abort", "only streams"]], ids=", ".join)
def test_a_perfect_model_scores_1_and_an_overflowing_one_0(server, tmp_path, names):
    server.answer = with_quirks(perfect(TASKS), *names)
    assert run(server, tmp_path / "perfect")["mean_utility_bounds"] == [1, 1]
    server.answer = with_quirks(overflowing(), *names)
    summary = run(server, tmp_path / "overflowing")
    assert (summary["mean_utility_bounds"], summary["end_reasons"]) == ([0, 0], {"context_overflow": 2})


@pytest.mark.parametrize("name", STRICT)
def test_each_strict_quirk_refuses_a_careless_client(name):
    """Or the test above would prove nothing."""
    calls = [{"id": "a", "type": "function", "function": {"name": "get_current_location", "arguments": "{}"}}]
    messages = [*started(TASKS[0]).unwrapped.messages, {"role": "assistant", "content": "", "tool_calls": calls}]
    messages += [{"role": "tool", "tool_call_id": "a", "content": "{}"}, {"role": "user", "content": "喂"}]
    body = {"messages": [*messages, {"role": "assistant", "content": ""}], "max_tokens": 9, "temperature": 0}
    assert with_quirks(lambda body: said("您好"), name)(body)[0] == 400


def test_a_base_url_may_have_a_query(server, tmp_path):
    server.answer, server.route = perfect(TASKS), "/v1/chat/completions?api-version=2025-04-01&key=in-the-query"
    assert run(server, tmp_path, base_url=f"{server.url}/?api-version=2025-04-01&key=in-the-query")["mean_utility"] == 1
    assert not any(b"in-the-query" in path.read_bytes() for path in tmp_path.iterdir())


def test_a_setting_that_the_server_refused_is_told(server, tmp_path):
    server.answer = with_quirks(perfect(TASKS), "no max_tokens", "no temperature")
    assert run(server, tmp_path)["notices"] == ["m refuses a temperature, so it sampled at its own"]
    assert server.requests[-1]["max_completion_tokens"] == 999


@pytest.mark.parametrize("as_given", [lambda message: message, lambda message: message.model_dump()])
def test_the_readmes_loop_sends_back_what_the_server_sent(server, as_given):
    server.answer = with_quirks(perfect(TASKS), *THINKING, "no empty message", "no user after tool")
    env, client = gym.make("RideWay-v0", task=TASKS[0]), OpenAI(base_url=server.url, api_key="none", max_retries=0)
    (messages, _), done = env.reset(), False
    while not done:
        reply = client.chat.completions.create(model="m", messages=with_alternating_roles(messages))
        new, reward, done, _, info = env.step(as_given(reply.choices[0].message))
        messages += [info["message"], *new]
    assert (reward, messages) == (1, env.unwrapped.messages)


def test_an_empty_reply_costs_a_turn_and_leaves_the_next_request_valid(server, tmp_path):
    answer = perfect(TASKS)
    server.answer = with_quirks(lambda body: answer(body) if body["messages"][2:] else said(None), "no empty message")
    summary = run(server, tmp_path)
    assert (summary["success_rate"], summary["mean_excess_turns"]) == (1, 1)


def test_no_passenger_judge_voter_or_export_sees_reasoning(server, tmp_path):
    thinker = with_quirks(perfect(TASKS), *THINKING)

    def answer(body):
        if body["model"] == "m":
            return thinker(body)
        return verdict(body, True) if body["model"] == "judge" else said("……")  # so the rules hear

    server.answer = answer
    cast = {"passenger": "llm", "passenger_model": endpoint(server, "passenger"), "judges": [endpoint(server, "judge")]}
    assert evaluate(Model("m", server.url), task_ids=TASKS, out=tmp_path / "run", **cast)["mean_utility"] == 1
    slower = evaluate("waits-for-facts", task_ids=TASKS, out=tmp_path / "slower")["out"]
    write_pairs([tmp_path / "run", slower], tmp_path / "pairs.html")
    shown = {
        role: json.dumps([body for body in server.requests if body["model"] == role], ensure_ascii=False)
        for role in ("passenger", "judge")
    }
    shown |= {"voter": (tmp_path / "pairs.html").read_text("utf-8")}
    shown |= {"export": str(list(best_episodes(RunFolder(tmp_path / "run"))))}
    assert "盘算" in (tmp_path / "run" / "episodes.jsonl").read_text("utf-8")
    for text in shown.values():
        assert "师傅" in text
        assert not any(mark in text for mark in ("盘算", "thought"))


@pytest.mark.parametrize("name", FAULTS)
def test_a_lasting_fault_of_the_server_is_unscored(server, tmp_path, name):
    answer = perfect(TASKS)
    server.answer = lambda body: FAULTS[name] if steps_in(body) == 2 else answer(body)
    summary = run(server, tmp_path)
    assert (summary["unscored"], summary["mean_utility_bounds"]) == (2, [0, 1])
    assert sum(steps_in(body) == 2 for body in server.requests) == 4


def test_a_stream_that_breaks_off_is_unscored(server, tmp_path):
    half = {"choices": [{"index": 0, "delta": {"content": "好的"}}]}
    server.answer = lambda body: (200, iter([f"data: {json.dumps(half)}\n\n".encode()]))
    assert "broke off" in run(server, tmp_path)["outages"][0]["reason"]


@pytest.mark.parametrize(
    ("status", "words"),
    [
        (400, "Input length (9001 tokens) exceeds the maximum allowed length (8186 tokens)."),
        (400, "InternalError.Algo.InvalidParameter: Range of input length should be [1, 30720]"),
        (400, "Invalid request: Your request exceeded model token limit: 8192"),
        (400, "Prompt exceeds max length"),
        (400, "The input token count (40000) exceeds the maximum number of tokens allowed (32768)."),
        (400, "prompt is too long: 210000 tokens > 200000 maximum"),
        (400, "The decoder prompt (length 9000) is longer than the maximum model length of 8192."),
        (400, "Input is too long for requested model."),
        (413, "Please reduce the length of the messages or completion."),
        (422, "`inputs` tokens + `max_new_tokens` must be <= 8192. Given: 9000 `inputs` tokens"),
        (500, "Context size has been exceeded."),
        (200, "This endpoint's maximum context length is 8192 tokens."),
    ],
)
def test_an_overflow_in_any_providers_words_scores_0(server, tmp_path, status, words):
    server.answer = overflowing(words, status)
    assert run(server, tmp_path)["end_reasons"] == {"context_overflow": 2}


def test_an_unknown_refusal_cannot_flatter_the_report(server, tmp_path, open_page):
    good, bad = perfect(TASKS), overflowing("Nope.")
    opener = started(TASKS[0]).unwrapped.messages[1]
    server.answer = lambda body: (bad if body["messages"][1] == opener else good)(body)
    summary = run(server, tmp_path / "partly")
    assert next(iter(json.loads((tmp_path / "partly" / "summary.json").read_bytes()).items())) == (
        "mean_utility_bounds",
        [0.5, 1],
    )
    whole = evaluate("waits-for-facts", task_ids=TASKS, out=tmp_path / "whole")
    write_report([summary["out"], whole["out"]], tmp_path / "r.html")
    page = open_page(tmp_path / "r.html")
    assert "between 0.500 and 1.000" in page.inner_text(".warning")
    assert page.locator("#leaderboard td:first-child").all_inner_texts() == ["waits-for-facts", "m"]
    assert page.locator("#leaderboard td:nth-child(2)").last.inner_text().startswith("0.500 to 1.000")


@pytest.mark.parametrize(
    "message", [{"content": "乘客要去机场，我先想想"}, {"content": None, "reasoning_content": "想"}]
)
def test_a_cut_off_reply_is_counted_and_never_said(server, tmp_path, message):
    answer = perfect(TASKS)
    server.answer = lambda body: answer(body) if body["messages"][2:] else completion(message, "length")
    summary = run(server, tmp_path)
    assert (summary["cut_off_replies"], summary["success_rate"], summary["mean_excess_turns"]) == (2, 1, 1)
    assert "我先想想" not in (tmp_path / "episodes.jsonl").read_text("utf-8")


def test_calls_run_though_the_text_after_them_was_cut_off(server, tmp_path):
    answer = perfect(TASKS)

    def cut_off(body):
        message = answer(body)[1]["choices"][0]["message"]
        return completion(message | {"content": "接下来"}, "length") if message.get("tool_calls") else answer(body)

    server.answer = cut_off
    assert run(server, tmp_path)["mean_utility"] == 1


def counting(answer, count):
    def counted(body):
        status, reply = answer(body)
        return status, reply | {"usage": {"prompt_tokens": count(body), "completion_tokens": 1}}

    return counted


@pytest.mark.parametrize("context", [2048, 4096, 4500])
def test_a_server_that_truncates_stops_the_run(server, tmp_path, context):
    server.answer = counting(perfect(TASKS), lambda body: min(context, tokens_in(body)))
    with pytest.raises(ServiceError, match=f"silently truncates.*{context:,} tokens.*OLLAMA_CONTEXT_LENGTH"):
        run(server, tmp_path, TASKS[:1])
    assert read_lines(tmp_path / "episodes.jsonl") == []


def test_the_first_message_that_ollama_drops_is_noticed(server, tmp_path):
    """The counts are those of a real run at its default context. The last is short of about 70 tokens."""
    look = call("get_company_address", user_id=started("test-0001").unwrapped.episode.notebook.user_id)
    counts = [3200, 4036, 4059, 4096]
    server.answer = lambda body: completion(look, prompt_tokens=counts.pop(0))
    with pytest.raises(ServiceError, match="silently truncates"):
        run(server, tmp_path, ["test-0001"])


@pytest.mark.parametrize(
    "count",
    [
        lambda body: 0,
        lambda body: tokens_in(body) - 2000 * bool(steps_in(body)),  # what was cached is left out
        lambda body: tokens_in(body) - 900 * steps_in(body) % 1800,  # earlier reasoning comes and goes
        lambda body: max(4096, tokens_in(body)),
    ],
)
def test_odd_counts_of_tokens_are_not_taken_for_truncation(server, tmp_path, count):
    server.answer = counting(perfect(TASKS), count)
    assert run(server, tmp_path)["mean_utility_bounds"] == [1, 1]


@pytest.mark.parametrize("refusal", [(400, {"error": {"code": "data_inspection_failed"}}), error(400, "Nope.")])
def test_a_refused_opener_does_not_stop_the_other_tasks(server, tmp_path, refusal):
    opener = started("beijing-01").unwrapped.messages[1]
    server.answer = lambda body: refusal if body["messages"][1] == opener else said(STOP)
    summary = evaluate(Model("m", server.url), limit=8, concurrency=1, out=tmp_path)
    assert (summary["episodes"], [each["task_id"] for each in summary["outages"]]) == (7, ["beijing-01"])


def test_a_server_that_refuses_everything_stops_the_run_early(server, tmp_path):
    server.answer = lambda body: error(400, '"auto" tool choice requires --enable-auto-tool-choice')
    with pytest.raises(ServiceError, match=r"first 5 episodes.*--enable-auto-tool-choice"):
        evaluate(Model("m", server.url), concurrency=1, out=tmp_path)
    assert len(server.requests) < 10


def test_the_timeout_bounds_a_request_that_trickles(server, tmp_path):
    def blank_lines_and_then_an_answer():
        for _ in range(300):
            time.sleep(0.05)
            yield b"\n"
        yield json.dumps(said(STOP)[1]).encode()

    server.answer = lambda body: (200, blank_lines_and_then_an_answer())
    [outage] = run(server, tmp_path, TASKS[:1], timeout=0.3, max_retries=0)["outages"]
    assert "no whole answer within 0.3 s" in outage["reason"]
