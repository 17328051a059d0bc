"""The type of what routes, commands and the Python API hand out."""

from typing import Any

Json = dict[str, Any]
