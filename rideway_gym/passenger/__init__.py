"""The simulated passenger. It plays a script (``scripted``), by the rules in ``replies``, in its ``voice``."""

from rideway_gym.passenger.scripted import ScriptedPassenger
from rideway_gym.speech import questions_in

__all__ = ["ScriptedPassenger", "questions_in"]
