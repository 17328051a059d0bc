"""Which files are generated, and what belongs in them."""

from collections import Counter
from pathlib import Path

from codegen import reference, tool, typescript
from codegen.shapes import record_of, records_in
from copilot_core.api.table import OPERATIONS

_ROOT = Path(__file__).parents[1]


def contents() -> dict[Path, str]:
    _refuse_namesakes()
    return {
        _ROOT / "docs/http-reference.md": reference.page(),
        _ROOT / "frontend/src/shared/operations.ts": typescript.module(),
        _ROOT / "custom_components/home_copilot/history_tool.json": tool.schema(),
    }


def _refuse_namesakes() -> None:
    """TypeScript would merge them, and their links would lead to the same place."""
    wholes = [record_of(kind) for row in OPERATIONS for kind in (row.request, row.reply)]
    types = {record.cls for whole in wholes for record in records_in(whole)}
    if twice := [name for name, count in Counter(each.__name__ for each in types).items() if count > 1]:
        raise ValueError(f"Requests and replies have several types named {', '.join(twice)}. Rename one.")
