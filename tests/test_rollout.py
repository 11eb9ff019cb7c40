"""Token-level rollouts, with a tokenizer that needs no library: one id for each character."""

import json

import gymnasium as gym
import pytest
from model_server import error
from own_code import RULES
from published import endpoint
from support import reference_actions

from rideway_gym import wrappers
from rideway_gym.trainers import ChatFormat, Rollout, Sample, roll_out
from rideway_gym.trainers.shared import configured_env

TASK, END = "guangzhou-01", "\x03"


class Characters:
    eos_token_id = ord(END)

    def encode(self, text, **_):
        return list(map(ord, text))

    def decode(self, ids, **_):
        return "".join(map(chr, ids))

    def apply_chat_template(self, messages, **_):
        return "".join(f"[{m['role']}]{m['content']}{END}\n" for m in messages) + "[assistant]"


CHAT = ChatFormat(Characters())


def as_text(action):
    calls = [json.dumps(call["function"]) for call in action.get("tool_calls", ())]
    return "".join(f"<tool_call>{call}</tool_call>" for call in calls) or action["content"]


def sample(text, end=END):
    return Sample(Characters().encode(text + end), [-1.0] * len(text + end))


def played(env, texts, **options):
    samples = iter(texts)
    return roll_out(env, [TASK], CHAT, lambda _: [sample(next(samples))], **options)[0]


REFERENCE = [as_text(action) for action in reference_actions(TASK)]


def test_the_ids_hold_what_was_sampled_and_not_what_the_env_made_of_it():
    texts = [f"<think>想一想</think>{text}" for text in REFERENCE]
    rollout = played(gym.make("RideWay-v0"), texts)
    sampled = [token for token, mask in zip(rollout.completion_ids, rollout.mask, strict=True) if mask]
    assert CHAT.text(sampled) == END.join(texts) + END
    assert rollout.logprobs == [-mask for mask in rollout.mask]
    assert rollout.reward == 1

    said = iter(texts)
    messages = [m | {"content": next(said)} if m["role"] == "assistant" else m for m in rollout.messages]
    assert CHAT.text(rollout.ids) + "\n[assistant]" == Characters().apply_chat_template(messages)


def test_a_batch_is_played_in_step_and_a_group_has_one_prompt():
    sizes = []

    def generate(contexts):
        sizes.append(len(contexts))
        return [sample("###STOP###"), *[sample("您好")] * (len(contexts) - 1)]

    rollouts = roll_out(gym.make("RideWay-v0"), [TASK, TASK, "test-0001"], CHAT, generate)
    assert sizes == [3, 2, 1]
    assert rollouts[0].prompt_ids == rollouts[1].prompt_ids != rollouts[2].prompt_ids


@pytest.mark.parametrize("limit", [1, 150, 400, 1000])
def test_the_token_limit_ends_and_scores_the_episode(limit):
    rollout = played(gym.make("RideWay-v0"), REFERENCE, max_tokens=limit)
    assert (rollout.reward, rollout.ending["end_reason"]) == (0, "token_limit")
    assert len(rollout.completion_ids) == len(rollout.mask) == len(rollout.logprobs) <= limit


def test_half_a_message_is_never_played():
    rollout = Rollout(gym.make("RideWay-v0"), TASK, CHAT)
    rollout.take(sample(REFERENCE[0], end=""))
    assert (rollout.is_running, rollout.ending["tool_calls"]) == (False, 0)


@pytest.mark.parametrize(
    "wrap",
    [
        wrappers.SuccessOnly,
        wrappers.PartialCredit,
        wrappers.SpareVerification,
        wrappers.StepwiseUtility,
        lambda env: wrappers.OtherUtility(env, tool_floor=0),
        lambda env: wrappers.CustomReward(env, lambda ending, _: ending["turns"]),
        lambda env: wrappers.ProgressShaping(wrappers.StepCost(wrappers.PartialCredit(env)), gamma=1),
    ],
)
@pytest.mark.parametrize("steps", [6, len(REFERENCE) - 1])
def test_a_wrapper_pays_at_the_token_limit_as_it_does_at_a_step_limit(wrap, steps):
    cut = Rollout(wrap(gym.make("RideWay-v0")), TASK, CHAT)
    for text in REFERENCE[:steps]:
        cut.take(sample(text))
    cut.take(sample("话没说完", end=""))
    env = wrap(gym.make("RideWay-v0", task=TASK, max_steps=steps))
    env.reset()
    assert cut.reward == pytest.approx(sum(env.step(text)[1] for text in REFERENCE[:steps]))


def test_an_outage_leaves_a_rollout_without_a_reward(server):
    server.answer = lambda body: error(503, "down")
    rollout = played(gym.make("RideWay-v0", passenger="llm", passenger_model=endpoint(server, "p")), ["几点出发？"])
    assert (rollout.is_running, rollout.reward) == (False, None)


def test_a_curriculum_is_refused_since_it_would_do_nothing():
    with pytest.raises(TypeError, match="set `difficulty`"):
        Rollout(wrappers.PartialCredit(wrappers.Curriculum(gym.make("RideWay-v0"))), TASK, CHAT)


def test_a_view_is_refused():
    with pytest.raises(TypeError, match="no view"):
        Rollout(wrappers.DiscreteView(gym.make("RideWay-v0")), TASK, CHAT)


def test_a_trainers_options_set_the_rules_of_its_rollouts():
    class WithTools(Characters):
        def apply_chat_template(self, messages, tools=(), **_):
            return str([tool["function"]["name"] for tool in tools]) + super().apply_chat_template(messages)

    prompt = Characters().decode(Rollout(configured_env(RULES, None), TASK, ChatFormat(WithTools())).prompt_ids)
    assert f"'get_weather'][system]{RULES['system_message']}" in prompt
