"""Prints what the installed Home Assistant needs to boot as devtools configures it.

Home Assistant would install these itself while starting, which is slow and cannot be pinned.
"""

import json
from pathlib import Path

from homeassistant import bootstrap

from .home_assistant import INTEGRATIONS


def requirements() -> list[str]:
    components = Path(bootstrap.__file__).parent / "components"
    todo = [*bootstrap.CORE_INTEGRATIONS, *bootstrap.DEFAULT_INTEGRATIONS, *INTEGRATIONS]
    seen: set[str] = set()
    found: set[str] = set()
    while todo:
        if (domain := str(todo.pop())) not in seen:
            seen.add(domain)
            manifest = json.loads((components / domain / "manifest.json").read_text())
            found.update(manifest.get("requirements", []))
            todo += manifest.get("dependencies", []) + manifest.get("after_dependencies", [])
    return sorted(found)


if __name__ == "__main__":
    print("\n".join(requirements()))
