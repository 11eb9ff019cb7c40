"""The simulated passenger: hear (``listener``), decide (``player``), speak (``voice``)."""

from rideway_gym.passenger.listener import questions_in
from rideway_gym.passenger.player import ScriptedPassenger

__all__ = ["ScriptedPassenger", "questions_in"]
