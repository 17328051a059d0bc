"""Finds a household's habits in its history. docs/habits.md explains the method."""

from copilot_core.habits.mining.holdout import Replay
from copilot_core.habits.mining.learner import Learned, learn
from copilot_core.habits.mining.summary import Summary

__all__ = ["Learned", "Replay", "Summary", "learn"]
