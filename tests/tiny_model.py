"""A tiny random model with Qwen's chat template, for the trainers' tests. Nothing is downloaded."""

import json
import os
from pathlib import Path

import pytest
from support import read_lines
from typer.testing import CliRunner

from rideway_gym.cli import app
from rideway_gym.rules import STANDARD_RULES

os.environ |= {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "TRL_EXPERIMENTAL_SILENCE": "1"}
trl = pytest.importorskip("trl", reason="needs the trl extra")
tokenizers, transformers = map(pytest.importorskip, ("tokenizers", "transformers"))

END = "<|im_end|>"
# Whole messages as single tokens, so that a random model can play.
CALL = '<tool_call>\n{"name": "get_current_location", "arguments": {"user_id": "u1"}}\n</tool_call>'
QUESTION = "请问您几点出发？"


def save_model_and_data(folder):
    """Exports of the same four tasks, and a model whose tokenizer was fitted to them."""
    for name, options in (("demonstrations", []), ("pairs", ["--pairs"]), ("prompts", ["--prompts"])):
        options += ["--limit", "4", "--difficulty", "1", "--out", str(folder / f"{name}.jsonl")]
        assert CliRunner().invoke(app, ["export", *options]).exit_code == 0
    pieces = tokenizers.ByteLevelBPETokenizer()
    rows = [json.dumps(row, ensure_ascii=False) for row in read_lines(folder / "demonstrations.jsonl")]
    pieces.train_from_iterator(rows, vocab_size=2000, special_tokens=["<pad>", END, "<|im_start|>"])
    template = (Path(trl.__file__).parent / "chat_templates" / "qwen2_5.jinja").read_text(encoding="utf-8")
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=pieces._tokenizer, eos_token=END, pad_token="<pad>", chat_template=template
    )
    tokenizer.add_tokens([CALL, QUESTION])
    tokenizer.save_pretrained(folder)
    shape = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "head_dim": 16}
    heads = {"num_attention_heads": 1, "num_key_value_heads": 1}
    transformers.set_seed(0)
    config = transformers.Qwen3Config(vocab_size=len(tokenizer), pad_token_id=0, eos_token_id=1, **shape, **heads)
    transformers.Qwen3ForCausalLM(config).save_pretrained(folder)
    return folder


def rendered(tokenizer, row):
    """A demonstration under the template, and the text that the agent wrote at each step."""
    whole = tokenizer.apply_chat_template(row["messages"], tools=STANDARD_RULES.toolbox.schemas(), tokenize=False)
    return whole, [turn.partition(END)[0] + END for turn in whole.split("<|im_start|>assistant\n")[1:]]
