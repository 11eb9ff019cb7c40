"""The agent's tools: our 26, and any of the user's own."""

from rideway_gym.tools.definition import Tool, tool
from rideway_gym.tools.toolbox import TOOL_NAMES, Toolbox, ToolSpec
from rideway_gym.tools.views import to_json

__all__ = ["TOOL_NAMES", "Tool", "ToolSpec", "Toolbox", "to_json", "tool"]
