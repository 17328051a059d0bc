"""Rules of hassfest that are easy to break. It runs only in the GitHub workflow, and knows more."""

import json
import re
from string import Formatter

import pytest
import yaml

from devtools.packaging import INTEGRATION, REPOSITORY

FOLDER = REPOSITORY / INTEGRATION
# An address, markup, a placeholder in single quotes, a reference to the core's texts, or space at an end.
FORBIDDEN = re.compile(r"(://|www\.)[\w.-]+\.[a-z]{2}|<[a-z/].*>|'{\w+}'|\[%key|\A\s|\s\Z", re.IGNORECASE)
KEY = re.compile(r"[a-z0-9]+([_-][a-z0-9]+)*")
FIELD_KEYS = {"required", "example", "default", "advanced", "selector"}


def tables(node):
    yield node
    for child in node.values():
        if isinstance(child, dict):
            yield from tables(child)


@pytest.mark.parametrize("language", ["en", "de"])
def test_translations(language):
    words = json.loads((FOLDER / f"translations/{language}.json").read_bytes())

    for table in tables(words):
        assert all(map(KEY.fullmatch, table)), table.keys()
        assert set(table.get("data_description", ())) <= set(table.get("data", ()))
        for text in (value for value in table.values() if isinstance(value, str)):
            assert not FORBIDDEN.search(text), text
            assert all(name is None or name.isidentifier() for _, name, _, _ in Formatter().parse(text)), text
    for issue in words["issues"].values():
        assert set(issue) in ({"title", "description"}, {"title", "fix_flow"})
    assert all(set(error) == {"message"} for error in words["exceptions"].values())
    assert all({"name", "description"} <= set(action) for action in words["services"].values())


def test_action_descriptions():
    for name, action in yaml.safe_load((FOLDER / "services.yaml").read_bytes()).items():
        assert KEY.fullmatch(name)
        assert set(action or ()) <= {"fields"}, name
        for entry in (action or {}).get("fields", {}).values():
            is_section = "fields" in entry
            assert not is_section or set(entry) <= {"collapsed", "fields"}, name
            for field in entry["fields"].values() if is_section else [entry]:
                assert set(field) <= FIELD_KEYS and None not in field.values(), name


def test_each_rule_of_the_quality_scale_that_is_not_done_says_why():
    rules = yaml.safe_load((FOLDER / "quality_scale.yaml").read_bytes())["rules"]

    assert "strict-typing" in rules
    for name, rule in rules.items():
        assert rule == "done" or (rule["status"] in ("done", "exempt", "todo") and rule["comment"]), name
