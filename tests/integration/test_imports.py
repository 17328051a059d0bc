"""The integration's modules import each other in one direction only."""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name

import pytest

from devtools.packaging import INTEGRATION, REPOSITORY


def imported_names(path, package):
    """Imports within functions and under `TYPE_CHECKING` count too."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{source}.{alias.name}" for alias in node.names)


def with_parents(name):
    parts = name.split(".")
    return [".".join(parts[:length]) for length in range(1, len(parts) + 1)]


def import_graph():
    paths = {
        ".".join(path.relative_to(REPOSITORY).with_suffix("").parts).removesuffix(".__init__"): path
        for path in (REPOSITORY / INTEGRATION).rglob("*.py")
    }
    graph = {module: set() for module in paths}
    for module, path in paths.items():
        package = ".".join(path.parent.relative_to(REPOSITORY).parts)
        for name in imported_names(path, package):
            if loaded := [each for each in with_parents(name) if each in paths]:
                # The packages on the way are run too, except those that the importer is in.
                graph[module] |= {loaded[-1], *(set(loaded) - set(with_parents(package)))}
    return graph


def test_no_modules_import_each_other_in_a_circle():
    graph = import_graph()
    assert "custom_components.home_copilot.feed" in graph["custom_components.home_copilot.runtime"]

    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])))
