"""Whatever the agent does, the episode stays sound."""

from hypothesis import given, settings
from hypothesis import strategies as st
from support import BENCHMARK, GENERATED, STOP, assert_valid_request, calls, started

from rideway_gym import efficiency_utility
from rideway_gym.agents import ReferenceAgent
from rideway_gym.episode import MAX_ACTIONS, MAX_TOOL_CALLS
from rideway_gym.rules import STANDARD_RULES

PARAMETERS = {
    tool["function"]["name"]: list(tool["function"]["parameters"]["properties"])
    for tool in STANDARD_RULES.toolbox.schemas()
}
FRAGMENTS = [
    "<think>",
    "</think>",
    "<tool_call>",
    "</tool_call>",
    '{"name":',
    "？",
    "几点",
    "去哪",
    "还是",
    "可以吗",
    "没有",
    "王师傅",
    "\n- ",
    "请告诉我：",
    "```",
    "\ud800",
    "99:99",
    "粤A·12345",
]
TEXT = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=6), max_size=8).map("".join)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["lng", "lat", "place_name", "name"]), inner)
    ),
    max_leaves=4,
)


def plausible_call(draw, episode):
    """A call that mostly gets past validation, so that the world really changes."""
    world = episode.world
    places = st.sampled_from(
        [place.name for place in world.setting.city.places[::12]] + ["家", "公司", "当前位置", "机场"]
    )
    values = {
        "user_id": st.just(world.setting.user_id),
        "driver_id": st.sampled_from([driver.id for driver in world.setting.fleet]),
        "order_id": st.sampled_from([*world.orders, "RH0"]),
        "via_addresses": st.lists(places, max_size=2),
        **dict.fromkeys(("departure_time", "remind_time"), st.just(f"{world.now:%Y-%m-%d} 23:59")),
    }
    name = draw(st.sampled_from([*PARAMETERS, *["create_ride_order", "create_scheduled_ride", "confirm_ride"] * 4]))
    return name, {key: draw(values.get(key, places) if draw(st.integers(0, 12)) else JUNK) for key in PARAMETERS[name]}


@settings(max_examples=250)
@given(st.sampled_from(BENCHMARK + GENERATED[:100]), st.data())
def test_any_sequence_of_actions_keeps_the_episode_sound(task_id, data):
    env = started(task_id)
    episode, reference = env.unwrapped.episode, ReferenceAgent(env)
    kinds = data.draw(st.lists(st.sampled_from(["reference"] * 4 + ["words", "calls", "calls", "junk"]), max_size=25))
    for step in range(MAX_ACTIONS):
        match kinds[step] if step < len(kinds) else "reference":
            case "reference":
                action = reference.act()
            case "words":
                action = data.draw(TEXT)
            case "calls":
                action = calls(*[plausible_call(data.draw, episode) for _ in range(data.draw(st.integers(1, 3)))])
            case _:
                action = {"role": "assistant", "content": data.draw(JUNK), "tool_calls": data.draw(JUNK)}
        observation, reward, terminated, truncated, info = env.step(action)
        assert observation in env.observation_space
        assert not truncated
        if terminated:
            break
        assert reward == 0
    assert terminated
    assert 0 <= reward <= 1
    assert (reward > 0) == info["is_success"] == (not info["failures"]) == (info["checks_passed"] == 1)
    assert_valid_request(env.unwrapped.messages)


def test_the_worst_success_beats_the_best_failure():
    # Doubles reach 0 at about e to the -745th, which the slowest possible success must stay above.
    assert efficiency_utility(True, MAX_TOOL_CALLS, MAX_ACTIONS, 3, 3) > efficiency_utility(False, 0, 0, 3, 3)


@settings(max_examples=150)
@given(st.sampled_from(BENCHMARK + GENERATED[:100]), st.lists(TEXT, max_size=12))
def test_no_words_draw_out_a_line_that_waits_for_a_booking(task_id, messages):
    env = started(task_id)
    script = env.unwrapped.episode.task.script
    for message in messages:
        if env.step(message.replace(STOP, ""))[2]:
            break
    heard = "".join(message["content"] for message in env.unwrapped.messages if message["role"] == "user")
    gate = next((index for index, line in enumerate(script) if line.when in ("served", "booked", "refused")), None)
    assert gate is None or not any(line.say in heard for line in script[gate:])
