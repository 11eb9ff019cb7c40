"""The agent's 26 tools. Importing a module registers its tools, so the order below is the order of the schemas."""

from rideway_gym.tools import places, quotes, orders  # noqa: F401, I001
from rideway_gym.tools.registry import TOOLS, Result, Tool, find_tool, schemas_json, tool_schemas
from rideway_gym.tools.views import to_json

__all__ = ["TOOLS", "Result", "Tool", "find_tool", "schemas_json", "to_json", "tool_schemas"]
