"""Real training steps with a tiny random model on the CPU."""

import os
import subprocess
import sys
from itertools import groupby, zip_longest
from operator import itemgetter

import gymnasium as gym
import pytest
from support import ROOT, read_lines
from tiny_model import CALL, END, QUESTION, rendered, save_model_and_data, transformers, trl

from rideway_gym import ServiceError
from rideway_gym.trainers import ChatFormat, Sample, roll_out
from rideway_gym.wrappers import CustomReward

datasets, torch = map(pytest.importorskip, ("datasets", "torch"))
pytestmark = pytest.mark.filterwarnings("ignore::FutureWarning", "ignore:.*pin_memory")

SETTINGS = {"max_steps": 1, "bf16": False, "use_cpu": True, "report_to": "none", "save_strategy": "no"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return save_model_and_data(tmp_path_factory.mktemp("trl"))


@pytest.fixture
def tokenizer(folder):
    return transformers.AutoTokenizer.from_pretrained(folder)


def loaded(folder, name):
    return datasets.load_dataset("json", data_files=str(folder / f"{name}.jsonl"), split="train", cache_dir=folder)


def weights_move(trainer):
    before = [weights.detach().clone() for weights in trainer.model.parameters()]
    trainer.train()
    return not all(map(torch.equal, before, trainer.model.parameters()))


def test_sft_trains_on_the_agents_messages_of_an_export(folder, tokenizer):
    config = trl.SFTConfig(str(folder), assistant_only_loss=True, max_length=None, **SETTINGS)
    trainer = trl.SFTTrainer(str(folder), config, train_dataset=loaded(folder, "demonstrations"))
    for row, encoded in zip(read_lines(folder / "demonstrations.jsonl"), trainer.train_dataset, strict=True):
        whole, written = rendered(tokenizer, row)
        assert tokenizer.decode(encoded["input_ids"]) == whole
        learned = tokenizer.decode([label for label in encoded["labels"] if label >= 0])
        assert learned == "\n".join(written) + "\n"
    assert weights_move(trainer)


def test_dpo_trains_on_exported_pairs(folder):
    config = trl.DPOConfig(str(folder), max_length=None, per_device_train_batch_size=1, **SETTINGS)
    assert weights_move(trl.DPOTrainer(str(folder), args=config, train_dataset=loaded(folder, "pairs")))


def test_a_rollouts_ids_decode_to_the_transcript_under_a_real_template(folder, tokenizer):
    for row in read_lines(folder / "demonstrations.jsonl"):
        whole, written = rendered(tokenizer, row)
        samples = iter([[Sample(tokenizer.encode(text))] for text in written])
        env = gym.make("RideWay-v0")
        [rollout] = roll_out(env, [row["task_id"]], ChatFormat(tokenizer), lambda _, samples=samples: next(samples))
        assert tokenizer.decode(rollout.ids) + "\n" == whole
        assert rollout.reward == 1


@pytest.mark.parametrize(
    ("rewards", "moves"), [([0.0, 1.0, 0.0, 1.0], True), ([0.5] * 4, False), ([0.5, None, 0.5, 0.5], False)]
)
def test_grpo_learns_from_the_sampled_tokens_when_scored_rewards_differ(folder, tokenizer, rewards, moves):
    from rideway_gym.trainers.trl import grpo_arguments

    def reward(*_, remaining=iter(rewards)):  # noqa: B008 (shared by the copies of the env)
        if (value := next(remaining)) is None:
            raise ServiceError("the judge is down")
        return value

    favoured = [[[token], 30.0] for token in tokenizer.convert_tokens_to_ids([END, CALL, QUESTION])]
    sizes = {"num_generations": 4, "per_device_train_batch_size": 4, "max_completion_length": 30, "logging_steps": 1}
    config = trl.GRPOConfig(str(folder), generation_kwargs={"sequence_bias": favoured}, **sizes, **SETTINGS)
    arguments = grpo_arguments(CustomReward(gym.make("RideWay-v0", max_steps=4), reward), tasks=1)
    trainer, sampled, batches = trl.GRPOTrainer(str(folder), args=config, **arguments), [], []
    generate, rollout_func = trainer._generate_single_turn, trainer.rollout_func
    trainer._generate_single_turn = lambda *given: sampled.append(generate(*given)) or sampled[-1]
    trainer.rollout_func = lambda *given: batches.append(rollout_func(*given)) or batches[-1]
    assert weights_move(trainer) == moves

    [batch] = batches
    assert len(set(map(tuple, batch["prompt_ids"]))) == 1
    messages = [
        [[token for token, _ in run] for is_own, run in groupby(zip(*pair, strict=True), itemgetter(1)) if is_own]
        for pair in zip(batch["completion_ids"], batch["env_mask"], strict=True)
    ]
    assert [list(filter(None, step)) for step in zip_longest(*messages)] == [ids for ids, *_ in sampled]
    read = "".join(tokenizer.batch_decode(batch["completion_ids"]))
    assert read.count("<|im_start|>user") > read.count("<tool_response>") > 0
    logged = trainer.state.log_history[0]
    assert logged["rideway/unscored"] == rewards.count(None) / 4
    assert (logged["rideway/success"], logged["rideway/utility"]) == (0, 0)
    assert logged["rideway/turns"] > 0 < logged["rideway/tool_calls"]


def test_the_example_runs_both_stages(folder, tmp_path):
    options = f"--steps 1 --group 2 --tasks-per-step 1 --message-tokens 4 --model {folder} --out {tmp_path}".split()
    command = [sys.executable, ROOT / "examples" / "train_grpo.py", "--demonstrations", folder / "demonstrations.jsonl"]
    subprocess.run([*command, *options], check=True, env=os.environ | {"HF_HOME": str(tmp_path)})
    assert (tmp_path / "grpo" / "adapter_model.safetensors").exists()
