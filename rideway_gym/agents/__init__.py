"""Agents that need no model. ``agents.model`` has the one that does."""

from rideway_gym.agents.reference import ReferenceAgent

__all__ = ["ReferenceAgent"]
