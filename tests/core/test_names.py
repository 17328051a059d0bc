import ast
from collections import defaultdict
from pathlib import Path

import copilot_core


def test_no_class_name_is_defined_twice():
    root, places = Path(copilot_core.__file__).parent, defaultdict(list)
    for path in sorted(root.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ClassDef):
                places[node.name].append(f"{path.relative_to(root)}:{node.lineno}")
    assert {name: found for name, found in places.items() if len(found) > 1} == {}
