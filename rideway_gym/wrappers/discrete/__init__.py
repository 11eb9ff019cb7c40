"""The same episodes with numeric observations and discrete actions, for classic RL."""

from rideway_gym.wrappers.discrete.reference import reference_choice
from rideway_gym.wrappers.discrete.view import DiscreteView

__all__ = ["DiscreteView", "reference_choice"]
