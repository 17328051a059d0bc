"""Everything that flows from Home Assistant to the sidecar."""

from .energy import async_get_dashboard
from .feeder import Feeder

__all__ = ["Feeder", "async_get_dashboard"]
