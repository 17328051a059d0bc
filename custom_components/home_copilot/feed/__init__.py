"""Everything that flows from Home Assistant to the sidecar."""

from .feeder import Feeder

__all__ = ["Feeder"]
