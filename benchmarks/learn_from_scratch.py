"""Whether a tiny language model learns through the text env on a CPU: a warm start, then GRPO, at difficulty 1.

rideway export --limit 6000 --difficulty 1 --out demonstrations.jsonl
python benchmarks/learn_from_scratch.py demonstrations.jsonl
"""

import argparse
import time
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

import gymnasium as gym
import torch
from datasets import Dataset, load_dataset
from tokenizers import ByteLevelBPETokenizer
from transformers import PreTrainedTokenizerFast, Qwen3Config, Qwen3ForCausalLM, set_seed
from trl import GRPOConfig, GRPOTrainer, SFTConfig, SFTTrainer

from rideway_gym.trainers import ChatFormat, Sample, roll_out
from rideway_gym.trainers.trl import grpo_arguments
from rideway_gym.wrappers import PartialCredit

# The short prompt: a model that starts from nothing cannot read the rules or the schemas, so they are left out.
TEMPLATE = """{% for m in messages if m.role != 'system' %}<{{ m.role }}>{% if m.role == 'assistant' %}
{%- generation %}{{ m.content }}{% for call in m.tool_calls or [] %}<tool_call>{{ call.function | tojson }}</tool_call>
{%- endfor %}<end>{% endgeneration %}{% else %}{{ m.content }}{% endif %}{% endfor %}
{%- if add_generation_prompt %}<assistant>{% endif %}"""
MARKERS = ["<end>", "<pad>", "<user>", "<tool>", "<assistant>", "<tool_call>", "</tool_call>"]
MESSAGE_TOKENS, EPISODE_TOKENS, UNSEEN_TASKS = 128, 1500, 100


def new_tokenizer(data: Dataset) -> PreTrainedTokenizerFast:
    pieces = ByteLevelBPETokenizer()
    texts = (str(m.get("tool_calls") or m["content"]) for row in data.take(1000) for m in row["messages"][1:])
    pieces.train_from_iterator(texts, vocab_size=3000, special_tokens=MARKERS, show_progress=False)
    return PreTrainedTokenizerFast(
        tokenizer_object=pieces._tokenizer, eos_token="<end>", pad_token="<pad>", chat_template=TEMPLATE
    )


def report(stage: str, model: Any, tokenizer: Any) -> None:
    def generate(contexts: list[list[int]]) -> list[Sample]:
        batch = tokenizer.pad({"input_ids": contexts}, padding_side="left", return_tensors="pt")
        ids = model.generate(**batch, max_new_tokens=MESSAGE_TOKENS, do_sample=False, use_cache=True)
        new = ids[:, batch["input_ids"].shape[1] :].tolist()
        return [Sample(row[: row.index(0) + 1] if 0 in row else row) for row in new]

    env = gym.make("RideWay-v0", difficulty=1)
    tasks = env.unwrapped.pool.sample(UNSEEN_TASKS, seed=2)
    model.eval()
    endings = [each.ending for each in roll_out(env, tasks, ChatFormat(tokenizer), generate, EPISODE_TOKENS)]
    means = {key: round(fmean(each[key] for each in endings), 3) for key in ("is_success", "utility", "checks_passed")}
    print(f"{stage}: {means}, after {time.process_time() / 60:.1f} minutes of CPU", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("demonstrations")
    parser.add_argument("--sft-steps", type=int, default=1200)
    parser.add_argument("--grpo-steps", type=int, default=10)
    options = parser.parse_args()
    set_seed(0)
    torch.set_num_threads(1)
    data = load_dataset("json", data_files=options.demonstrations, split="train").remove_columns("tools")
    tokenizer = new_tokenizer(data)
    shape = {"hidden_size": 128, "intermediate_size": 256, "num_hidden_layers": 3, "head_dim": 32}
    heads = {"num_attention_heads": 4, "num_key_value_heads": 4}
    tokens = {"vocab_size": len(tokenizer), "eos_token_id": 0, "pad_token_id": 1, "tie_word_embeddings": True}
    model = Qwen3ForCausalLM(Qwen3Config(**shape, **heads, **tokens))
    report(f"Untrained ({model.num_parameters():,} parameters)", model, tokenizer)

    with TemporaryDirectory() as folder:
        shared = {"output_dir": folder, "bf16": False, "gradient_checkpointing": False, "save_strategy": "no"}
        shared |= {"per_device_train_batch_size": 1, "report_to": "none", "disable_tqdm": True}
        steps = {"max_steps": options.sft_steps, "gradient_accumulation_steps": 2, "warmup_steps": 50}
        sft = SFTConfig(
            assistant_only_loss=True, max_length=None, learning_rate=2e-3, logging_steps=100, **steps, **shared
        )
        SFTTrainer(model, sft, train_dataset=data, processing_class=tokenizer).train()
        report("After the warm start", model, tokenizer)

        steps = {"max_steps": options.grpo_steps, "gradient_accumulation_steps": 16, "num_generations": 8}
        sampling = {"max_completion_length": MESSAGE_TOKENS, "temperature": 0.7}
        grpo = GRPOConfig(learning_rate=3e-5, logging_steps=5, **sampling, **steps, **shared)
        env = PartialCredit(gym.make("RideWay-v0", difficulty=1))
        arguments = grpo_arguments(env, seed=1, max_tokens=EPISODE_TOKENS)
        GRPOTrainer(model, args=grpo, processing_class=tokenizer, **arguments).train()
        report("After GRPO", model, tokenizer)


if __name__ == "__main__":
    main()
