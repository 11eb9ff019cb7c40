"""The example's configuration through verl's own dataset and worker, with a stand-in for generation."""

import asyncio
from types import SimpleNamespace

import pytest
from model_server import error
from support import ROOT, read_lines
from tiny_model import rendered, save_model_and_data, transformers

from rideway_gym import ServiceError

verl = pytest.importorskip("verl", reason="needs the verl extra")
hydra = pytest.importorskip("hydra")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return save_model_and_data(tmp_path_factory.mktemp("verl"))


def generated(folder, *overrides):
    """The batch that verl makes of four tasks when the model writes their demonstrations, and the texts."""
    from verl.experimental.agent_loop import AgentLoopWorker
    from verl.utils.config import validate_config
    from verl.utils.dataset.rl_dataset import RLHFDataset, collate_fn
    from verl.workers.rollout.replica import TokenOutput

    loop = f"actor_rollout_ref.rollout.agent.agent_loop_config_path={ROOT}/examples/verl/agent_loop.yaml"
    with hydra.initialize_config_dir(str(ROOT / "examples" / "verl"), version_base=None):
        config = hydra.compose("rideway", [f"actor_rollout_ref.model.path={folder}", loop, *overrides])
    validate_config(config, use_reference_policy=False, use_critic=False)
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    texts = [rendered(tokenizer, row) for row in read_lines(folder / "demonstrations.jsonl")]

    async def generate(request_id, prompt_ids, sampling_params):
        prompt = tokenizer.decode(prompt_ids)
        [written] = [written for whole, written in texts if whole.startswith(prompt)]
        step = prompt.count("<|im_start|>assistant")
        ids = tokenizer.encode(written[step - 1])[: sampling_params["max_tokens"]]
        versions = {"min_global_steps": step, "max_global_steps": step}
        return TokenOutput(token_ids=ids, log_probs=[-1.0] * len(ids), extra_fields=versions)

    async def run():
        rows = RLHFDataset(str(folder / "prompts.jsonl"), tokenizer, config.data)
        batch = verl.DataProto.from_single_dict(collate_fn([rows[index] for index in range(len(rows))]))
        return await AgentLoopWorker(config, SimpleNamespace(generate=generate)).generate_sequences(batch)

    return asyncio.run(run()), tokenizer, texts


def test_a_batch_holds_the_transcripts_the_masks_and_the_rewards(folder):
    output, tokenizer, texts = generated(folder)
    batch, figures = output.batch, output.non_tensor_batch
    for index, (whole, written) in enumerate(texts):
        assert tokenizer.decode(batch["input_ids"][index][batch["attention_mask"][index] == 1]) + "\n" == whole
        assert tokenizer.decode(batch["responses"][index][batch["response_mask"][index] == 1]) == "".join(written)
        assert (figures["min_global_steps"][index], figures["max_global_steps"][index]) == (1, len(written))
    assert batch["rm_scores"].sum(dim=1).tolist() == figures["utility"].tolist() == [1] * 4


def test_the_response_length_ends_an_episode_and_the_wrapper_scores_it(folder):
    output, *_ = generated(folder, "data.max_response_length=1200")
    figures, rewards = output.non_tensor_batch, output.batch["rm_scores"].sum(dim=1).numpy()
    is_cut = figures["token_limit"] == 1
    assert is_cut.any()
    assert 0 < rewards[is_cut].max() < 0.3


def test_a_prompt_is_never_truncated(folder):
    with pytest.raises(ValueError, match="max_prompt_length"):
        generated(folder, "data.max_prompt_length=100")


def test_an_outage_never_becomes_a_reward(folder, server, tmp_path):
    server.answer = lambda body: error(503, "down")
    env = f"{{judges: [{{model: judge, base_url: '{server.url}', api_key: key}}], judge_passes: 1}}"
    path = tmp_path / "loop.yaml"
    path.write_text(f"- {{name: rideway, _target_: rideway_gym.trainers.verl.RideWayLoop, env: {env}}}")
    with pytest.raises(ServiceError, match="3 attempts"):
        generated(folder, f"actor_rollout_ref.rollout.agent.agent_loop_config_path={path}")
