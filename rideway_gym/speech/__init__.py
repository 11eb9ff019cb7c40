"""What a message of the agent says. It is read once, and the passenger and the checks go by that reading."""

from rideway_gym.speech.meaning import Proposal, Speech
from rideway_gym.speech.reader import MAX_TALK, questions_in, read_speech

__all__ = ["MAX_TALK", "Proposal", "Speech", "questions_in", "read_speech"]
