import copy
import pickle
from random import Random

import gymnasium as gym
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from support import GENERATED, STOP, call

from rideway_gym import wrappers
from rideway_gym.agents import ReferenceAgent
from rideway_gym.wrappers import DiscreteView
from rideway_gym.wrappers.discrete import reference_choice

REWARDS = {
    "success": wrappers.SuccessOnly,
    "other": lambda env: wrappers.OtherUtility(env, lambda_turn=0.5, tool_floor=0),
    "cost": wrappers.StepCost,
    "stepwise": wrappers.StepwiseUtility,
    "progress": lambda env: wrappers.ProgressShaping(env, gamma=0.9),
    "partial": wrappers.PartialCredit,
    "spare": wrappers.SpareVerification,
    "custom": lambda env: wrappers.CustomReward(env, lambda ending, episode: len(episode.world.orders)),
}


def erratic(wrap, task_id, slips=0.25):
    """The rewards and the ending of the reference policy with random slips, in the discrete view."""
    view, random = DiscreteView(gym.make("RideWay-v0")), Random(task_id)
    env, rewards = wrap(view), []
    _, info = env.reset(options={"task": task_id})
    while "utility" not in info:
        action = random.randrange(len(view.action_names)) if random.random() < slips else reference_choice(view)
        _, reward, _, _, info = env.step(action)
        rewards.append(reward)
    return rewards, info


def scripted(wrap, *extras, task_id="beijing-03"):
    """The rewards of the reference agent after some extra actions, on the text env."""
    env = wrap(gym.make("RideWay-v0"))
    env.reset(options={"task": task_id})
    agent, rewards, extras, done = ReferenceAgent(env), [], list(extras), False
    while not done:
        _, reward, done, _, _ = env.step(extras.pop(0) if extras else agent.act())
        rewards.append(reward)
    return rewards


@pytest.fixture(scope="module")
def played():
    episodes = {name: [erratic(wrap, each) for each in GENERATED[:200]] for name, wrap in REWARDS.items()}
    utilities = [ending["utility"] for _, ending in episodes["success"]]
    assert utilities.count(0) > 20
    assert sum(0 < utility < 1 for utility in utilities) > 20
    return episodes


def test_info_keeps_the_true_utility(played):
    truth = [erratic(lambda env: env, each)[1] for each in GENERATED[:200]]
    assert all([ending for _, ending in episodes] == truth for episodes in played.values())


def test_the_stepwise_return_is_the_utility_and_excess_is_charged_when_it_happens(played):
    assert all(sum(rewards) == pytest.approx(ending["utility"]) for rewards, ending in played["stepwise"])
    assert any(min(rewards[:-1], default=0) < 0 for rewards, _ in played["stepwise"])


def test_progress_shaping_leaves_the_discounted_return_unchanged(played):
    for rewards, ending in played["progress"]:
        discounted = sum(0.9**step * reward for step, reward in enumerate(rewards))
        assert discounted == pytest.approx(0.9 ** (len(rewards) - 1) * ending["utility"])
    assert max(scripted(REWARDS["progress"])[:-1]) > 0.1


@pytest.mark.parametrize("name", ["success", "other", "stepwise", "partial", "spare"])
def test_the_worst_success_outranks_the_best_failure(played, name):
    returns = {flag: [sum(r) for r, ending in played[name] if ending["is_success"] == flag] for flag in (True, False)}
    assert min(returns[True]) > max(returns[False])


def test_partial_credit_tells_failures_apart(played):
    assert len({sum(rewards) for rewards, ending in played["partial"] if not ending["is_success"]}) > 5


def test_a_step_cost_can_put_a_quick_failure_above_a_slow_success():
    searches = [call("search_pois", query=str(number)) for number in range(20)]
    slow = sum(scripted(wrappers.StepCost, *searches))
    assert slow == pytest.approx(0.8838**20 - 25 * 0.01 - 3 * 0.02)
    assert slow < sum(scripted(wrappers.StepCost, STOP)) == 0


def test_each_ending_reward_has_its_formula():
    checking = call("get_available_car_types")
    assert scripted(REWARDS["success"], checking)[-1] == 1
    assert scripted(REWARDS["other"], "稍等。")[-1] == pytest.approx(0.5 * 0.8838**5)
    assert scripted(REWARDS["spare"], checking)[-1] == 1
    assert scripted(REWARDS["spare"], checking, checking, call("nothing"))[-1] == pytest.approx(0.8838**2)
    assert scripted(REWARDS["custom"], task_id="guangzhou-01")[-1] == 2


@pytest.mark.parametrize(
    "wrap", [*REWARDS.values(), wrappers.Curriculum, wrappers.WholeHistory, wrappers.PlainText, DiscreteView]
)
def test_each_wrapper_works_in_vector_envs(wrap):
    def run(kind):
        envs = gym.make_vec("RideWay-v0", 2, kind, wrappers=[wrap])
        envs.action_space.seed(0)
        steps = [envs.reset(seed=1), *[envs.step(envs.action_space.sample()) for _ in range(25)]]
        envs.close()
        return steps

    in_process = run("sync")
    assert any(step[2].any() for step in in_process[1:])
    assert data_equivalence(in_process, run("async"), exact=True)


@pytest.mark.filterwarnings("ignore:.*different from the unwrapped")
@pytest.mark.parametrize(
    "wrap", [wrappers.StepwiseUtility, wrappers.Curriculum, wrappers.WholeHistory, wrappers.PlainText, DiscreteView]
)
def test_gymnasiums_checker_passes(wrap):
    check_env(wrap(gym.make("RideWay-v0")))


def test_whole_history_is_the_next_request():
    env = wrappers.WholeHistory(gym.make("RideWay-v0"))
    env.reset(seed=0)
    assert [message["role"] for message in env.step("您好")[0]] == ["system", "user", "assistant", "user"]


def test_plain_text_describes_the_tools_and_carries_a_whole_episode():
    env = wrappers.PlainText(gym.make("RideWay-v0"))
    opening, _ = env.reset(options={"task": "beijing-03"})
    assert all(part in opening for part in ('"name":"match_drivers"', "<tool_call>", "乘客："))
    agent, done, seen = ReferenceAgent(env), False, ""
    while not done:
        message = agent.act()
        functions = [each["function"] for each in message.get("tool_calls", ())]
        text = "".join(
            f'<tool_call>{{"name": "{f["name"]}", "arguments": {f["arguments"]}}}</tool_call>' for f in functions
        )
        observation, reward, done, _, _ = env.step(text or message["content"])
        seen += observation
    assert (reward, seen.count("<tool_response>")) == (1, 5)


def test_the_curriculum_rises_with_success_alone():
    def levels(choose):
        env = wrappers.Curriculum(view := DiscreteView(gym.make("RideWay-v0")), window=5)
        reached = []
        for episode in range(70):
            _, info = env.reset(seed=None if episode else 0)
            reached.append(info["difficulty"])
            assert env.unwrapped.episode.task.difficulty <= reached[-1]
            while not env.step(choose(view))[2]:
                pass
        return reached

    rising = levels(reference_choice)
    assert (rising, set(rising)) == (sorted(rising), {1, 2, 3, 4, 5})
    assert set(levels(lambda view: view.action_names.index("say_goodbye"))) == {1}


@pytest.mark.parametrize("fork", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_wrapped_env_forks(fork):
    env = DiscreteView(wrappers.Curriculum(wrappers.StepwiseUtility(gym.make("RideWay-v0"))))
    env.reset(options={"task": "guangzhou-03"})
    done = False
    while not done:
        twin = fork(env)
        assert data_equivalence(twin.step(reference_choice(twin)), step := env.step(reference_choice(env)), exact=True)
        done = step[2]


@pytest.mark.parametrize(
    "wrap",
    [
        lambda env: wrappers.OtherUtility(env, lambda_tool=2),
        lambda env: wrappers.OtherUtility(env, turn_floor=-1),
        lambda env: wrappers.PartialCredit(env, credit=1.5),
        lambda env: wrappers.ProgressShaping(env, gamma=-1),
        lambda env: wrappers.Curriculum(env, window=0),
        lambda env: wrappers.PlainText(DiscreteView(env)),
        lambda env: wrappers.SuccessOnly(gym.make("CartPole-v1")),
    ],
)
def test_bad_settings_are_refused_when_the_wrapper_is_built(wrap):
    with pytest.raises((ValueError, TypeError), match=r"must|cannot|needs|wraps"):
        wrap(gym.make("RideWay-v0"))


def test_a_reward_that_would_silence_another_is_refused():
    with pytest.raises(TypeError, match="put PartialCredit on first"):
        wrappers.PartialCredit(wrappers.DiscreteView(wrappers.StepCost(gym.make("RideWay-v0"))))
