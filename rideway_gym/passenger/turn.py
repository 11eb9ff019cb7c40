"""One reply in the making."""

from dataclasses import dataclass, field

from rideway_gym.passenger.state import ScriptState
from rideway_gym.speech import Speech
from rideway_gym.tasks.script import Line, Topic


@dataclass(slots=True)
class Turn:
    speech: Speech
    state: ScriptState
    was_idle: bool  # the turn before moved nothing on

    asked: list[Topic] = field(default_factory=list)
    told: list[Topic] = field(default_factory=list)  # the topics that were answered from what was held back
    is_served: bool = False
    due: Line | None = None
    awaits_agent: bool = False  # something has been said that the agent should get a turn after
    parts: list[str] = field(default_factory=list)
