"""Fine-tuning language models: token-level rollouts, adapters for TRL, verl and verifiers, and training data."""

from rideway_gym.trainers.chat_format import ChatFormat
from rideway_gym.trainers.rollout import Rollout, Sample, roll_out

__all__ = ["ChatFormat", "Rollout", "Sample", "roll_out"]
