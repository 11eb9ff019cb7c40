"""Fine-tune a language model on RideWay with LoRA: a warm start on demonstrations, then GRPO.

pip install -e ".[trl]" "trl[vllm]"
rideway export --limit 2000 --out demonstrations.jsonl
python examples/train_grpo.py --model Qwen/Qwen3-4B-Instruct-2507 --demonstrations demonstrations.jsonl
"""

import argparse
from importlib.util import find_spec
from pathlib import Path

import gymnasium as gym

from rideway_gym.errors import MissingExtraError
from rideway_gym.trainers.trl import grpo_arguments
from rideway_gym.wrappers import PartialCredit

try:
    import torch
    from datasets import load_dataset
    from peft import LoraConfig
    from trl import GRPOConfig, GRPOTrainer, SFTConfig, SFTTrainer
except ImportError as error:
    raise MissingExtraError("trl") from error

ON_GPU = torch.cuda.is_available()
SHARED = {
    "bf16": ON_GPU,
    "model_init_kwargs": {"dtype": "bfloat16" if ON_GPU else "float32"},
    "per_device_train_batch_size": 1,
    "logging_steps": 1,
    "report_to": "none",
}
PROMPT_TOKENS = 6000


def lora() -> LoraConfig:
    return LoraConfig(r=32, lora_alpha=32, target_modules="all-linear", task_type="CAUSAL_LM")


def warm_start(model: str, demonstrations: Path, out: Path) -> str:
    config = SFTConfig(
        str(out),
        assistant_only_loss=True,
        max_length=None,
        learning_rate=1e-4,
        num_train_epochs=1,
        gradient_accumulation_steps=8,
        **SHARED,
    )
    data = load_dataset("json", data_files=str(demonstrations), split="train")
    trainer = SFTTrainer(model, config, train_dataset=data, peft_config=lora())
    trainer.train()
    trainer.model.merge_and_unload().save_pretrained(out)
    trainer.processing_class.save_pretrained(out)
    return str(out)


def reinforce(model: str, options: argparse.Namespace) -> None:
    config = GRPOConfig(
        str(options.out / "grpo"),
        max_steps=options.steps,
        learning_rate=1e-5,
        num_generations=options.group,
        gradient_accumulation_steps=options.group * options.tasks_per_step,
        max_completion_length=options.message_tokens,
        chat_template_kwargs={"enable_thinking": False},
        use_vllm=ON_GPU and find_spec("vllm") is not None,
        vllm_mode="colocate",
        vllm_max_model_length=PROMPT_TOKENS + options.episode_tokens + options.message_tokens,
        # One ratio for a whole episode of thousands of tokens would mask most episodes out.
        vllm_importance_sampling_mode="token_truncate",
        save_steps=50,
        **SHARED,
    )
    env = PartialCredit(gym.make("RideWay-v0"))
    trainer = GRPOTrainer(
        model, args=config, peft_config=lora(), **grpo_arguments(env, max_tokens=options.episode_tokens)
    )
    trainer.train()
    trainer.save_model()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", default="Qwen/Qwen3-4B-Instruct-2507")
    parser.add_argument("--demonstrations", type=Path, help="from `rideway export`; leave out to skip the warm start")
    parser.add_argument("--out", type=Path, default=Path("runs/fine-tuned"))
    parser.add_argument("--steps", type=int, default=500)
    parser.add_argument("--group", type=int, default=8, help="rollouts of each task")
    parser.add_argument("--tasks-per-step", type=int, default=4)
    parser.add_argument("--message-tokens", type=int, default=1024)
    parser.add_argument("--episode-tokens", type=int, default=16_384)
    options = parser.parse_args()
    model = options.model
    if options.demonstrations:
        model = warm_start(model, options.demonstrations, options.out / "warm-start")
    reinforce(model, options)


if __name__ == "__main__":
    main()
