"""Other rewards and other views of the same episodes. Under every wrapper, ``info["utility"]`` stays the true one."""

from rideway_gym.wrappers.curriculum import Curriculum
from rideway_gym.wrappers.discrete import DiscreteView, reference_choice
from rideway_gym.wrappers.rewards import CustomReward, OtherUtility, PartialCredit, SpareVerification, SuccessOnly
from rideway_gym.wrappers.shaping import ProgressShaping, StepCost, StepReward, StepwiseUtility
from rideway_gym.wrappers.views import PlainText, WholeHistory

__all__ = [
    "Curriculum",
    "CustomReward",
    "DiscreteView",
    "OtherUtility",
    "PartialCredit",
    "PlainText",
    "ProgressShaping",
    "SpareVerification",
    "StepCost",
    "StepReward",
    "StepwiseUtility",
    "SuccessOnly",
    "WholeHistory",
    "reference_choice",
]
