"""Errors, typed by the party at fault."""


class ToolError(Exception):
    """The agent asked for something that the world refuses. The message is Chinese and says what to do next."""


class MalformedCallError(ToolError):
    """The agent's call names no tool or does not fit the tool's schema."""


class TaskError(ValueError):
    """A task, or the file that holds it, is wrong."""


class MissingExtraError(ImportError):
    """A feature needs one of the package's extras, named by the argument."""

    def __str__(self) -> str:
        return f'This needs the {self.args[0]} extra. In a checkout of RideWay Gym: pip install ".[{self.args[0]}]"'


class ServiceError(RuntimeError):
    """A model server could not be reached, or refused to work. This is never the agent's fault."""


class SetupError(ServiceError):
    """The key, the URL, the model's name or the size of its context is wrong, so that trying again cannot help."""


class UnreadableReplyError(ServiceError):
    """A passenger's or judge's model answered, but not in the form that was asked for."""


class ContextOverflowError(Exception):
    """The conversation no longer fits the model. That is the agent's failure, not an outage."""
