"""Errors, typed by the party at fault."""

from rideway_gym.masking import masked


class _MaskedError(Exception):
    """An error that quotes a server, a file or a user's code, and so might quote a key."""

    def __init__(self, message: str = "") -> None:
        super().__init__(masked(message))


class ToolError(Exception):
    """A tool refuses a call. The agent gets the message, which should say what to do next."""


class CodedToolError(ToolError):
    """A refusal by one of our tools. The episode's language has a phrase for the code, which takes the slots."""

    def __init__(self, code: str, /, **slots: object) -> None:
        super().__init__(code)
        self.code, self.slots = code, slots


class MalformedCallError(CodedToolError):
    """The agent's call names no tool or does not fit the tool's schema."""


class TaskError(_MaskedError, ValueError):
    """A task, or the file that holds it, is wrong."""


class MissingExtraError(ImportError):
    """A feature needs one of the package's extras, named by the argument."""

    def __str__(self) -> str:
        return f'This needs the {self.args[0]} extra. In a checkout of RideWay Gym: pip install ".[{self.args[0]}]"'


class ServiceError(_MaskedError, RuntimeError):
    """A model server could not be reached, or refused to work. This is never the agent's fault."""


class SetupError(ServiceError):
    """The key, the URL, the model's name or the size of its context is wrong, so that trying again cannot help."""


class RefusalError(ServiceError):
    """A server turned one request down, and gave no cause that would hold for the others."""


class UnreadableReplyError(ServiceError):
    """A passenger's or judge's model answered, but not in the form that was asked for."""


class ContextOverflowError(_MaskedError):
    """The conversation no longer fits the model. That is the agent's failure, not an outage."""


class AgentError(_MaskedError, RuntimeError):
    """A user's agent raised an exception in every episode that it was given."""
