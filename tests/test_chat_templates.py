"""Raw output as each family writes it: rendered with the real chat templates that TRL ships, and read back."""

import json
import os
import re
from importlib.util import find_spec
from pathlib import Path

import pytest
from support import STOP

from rideway_gym.chat.actions import read_action

if not find_spec("trl"):
    pytest.skip("needs the trl extra", allow_module_level=True)

from jinja2 import TemplateError
from transformers.utils.chat_template_utils import render_jinja_template

FOLDER = Path(find_spec("trl").origin).with_name("chat_templates")
TEMPLATES = sorted(path.stem for path in FOLDER.glob("*.jinja") if not path.stem.endswith("_training"))
OPENER = "去广州塔"
CALLS = [
    ("search_pois", {"query": "广州塔"}),
    ("match_drivers", {"user_id": "U1", "via_addresses": ["沙面", "花城汇"]}),
]


def output_of(template, **message):
    """What a model writes for this message, after its generation prompt."""
    source, opening = (FOLDER / f"{template}.jinja").read_text("utf-8"), [{"role": "user", "content": OPENER}]

    def rendered(messages, **options):
        options |= {"chat_template": source, "bos_token": "<s>", "eos_token": "</s>", "enable_thinking": True}
        return render_jinja_template([messages], **options)[0][0].partition(OPENER)[2]

    whole = rendered([*opening, {"role": "assistant", "content": ""} | message])
    shared = os.path.commonprefix([rendered(opening, add_generation_prompt=True), whole])  # noqa: RUF071 (not paths)
    return whole[len(shared.removesuffix("<")) :]


def calls_in(template):
    """The output for as many calls as the template can write in one message, and those calls."""
    for count in (2, 1):
        for spelt in (dict, json.dumps):  # DeepSeek V3's takes arguments as text
            listed = [
                {"id": f"call0000{number}", "type": "function", "function": {"name": name, "arguments": spelt(given)}}
                for number, (name, given) in enumerate(CALLS[:count])
            ]
            try:
                output = output_of(template, tool_calls=listed)
            except (TemplateError, TypeError):
                continue
            return output, [call for call in CALLS if call[0] in output]
    return "", []


def of_families(*families):
    return [name for name in TEMPLATES if re.match("|".join(families), name)]


@pytest.mark.parametrize(
    "family", ["glm", "deepseekv3", "deepseekv4", "gptoss", "llama3", "mistral", "qwen2", "qwen3", "nemotron"]
)
def test_the_calls_of_these_families_run(family):
    written = [(output, calls) for output, calls in map(calls_in, of_families(family)) if calls]
    assert written
    for output, calls in written:
        action = read_action(output)
        assert ([(call.name, call.arguments) for call in action.calls], action.text) == (calls, ""), output


def test_no_familys_call_is_said_or_runs_with_other_arguments():
    written = [(output, calls) for output, calls in map(calls_in, TEMPLATES) if calls]
    assert len(written) > 50
    for output, calls in written:
        action = read_action(output)
        assert action.calls, output
        assert all(call.problem or (call.name, call.arguments) in calls for call in action.calls), output


@pytest.mark.parametrize("family", ["glm", "deepseekv4", "gptoss", "gemma4", "mistral", "qwen3", "nemotron", "muse"])
def test_reasoning_is_dropped_with_any_stop_token_in_it(family):
    reasoning = dict.fromkeys(("reasoning_content", "thinking"), f"私下的盘算{STOP}")
    outputs = []
    for template in of_families(family):
        output = output_of(template, content="您好", **reasoning)
        outputs += [output] if "盘算" in output else []
    assert outputs
    for output in outputs:
        action = read_action(output)
        assert (action.text, action.calls) == ("您好", ()), output
