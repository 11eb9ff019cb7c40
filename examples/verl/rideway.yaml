# GRPO with verl. From the root of the checkout, with verl's own GPU dependencies installed:
#
#   rideway export --prompts --limit 20000 --out train.jsonl
#   rideway export --prompts --limit 200 --seed 1 --out validation.jsonl
#   python -m verl.trainer.main_ppo --config-path "$PWD/examples/verl" --config-name rideway

hydra:
  searchpath: [pkg://verl.trainer.config]

defaults: [ppo_trainer, _self_]

algorithm:
  adv_estimator: grpo

data:
  train_files: train.jsonl
  val_files: validation.jsonl
  train_batch_size: 64
  max_prompt_length: 6000
  max_response_length: 16384
  apply_chat_template_kwargs: {enable_thinking: false}

actor_rollout_ref:
  model:
    path: Qwen/Qwen3-4B-Instruct-2507
  actor:
    ppo_mini_batch_size: 64
    ppo_micro_batch_size_per_gpu: 1
  rollout:
    name: vllm
    n: 8
    tensor_model_parallel_size: 1
    log_prob_micro_batch_size_per_gpu: 1
    agent:
      default_agent_loop: rideway
      agent_loop_config_path: examples/verl/agent_loop.yaml

trainer:
  project_name: rideway
  experiment_name: grpo
  logger: [console]
  total_epochs: 1
  test_freq: 20
  save_freq: 50
