import json

import pytest

from copilot_core.copilot import Copilot, CopilotError
from tests.core.test_text_files import ENCODINGS

FIRST = {"A": "sensor.washer:Spülen", "B": "light.a:on", "dt_sec": 30}
SECOND = {"A": "light.a:on", "B": "light.b:on", "dt_sec": 3600}
BOTH = [("Spülen", 30), ("on", 3600)]


def joined(*documents, **layout):
    return "\n".join(json.dumps(document, ensure_ascii=False, **layout) for document in documents)


def rules_of(copilot):
    return sorted((each["trigger"]["state"], each["within_seconds"]) for each in copilot.habits()["habits"])


@pytest.mark.parametrize(
    "content",
    [
        joined([FIRST, SECOND]).replace("[", "\n [ "),
        joined([FIRST, SECOND], indent="\t").replace("\n", " \r\n"),
        joined({"rules": [FIRST]}, {"rules": [SECOND]}),
        joined({"ts": 5, "rules": [FIRST]}, [SECOND], indent=2),
        joined({"rules": [FIRST], "top_rules": [SECOND]}),
        joined(FIRST, SECOND),
        *(joined([FIRST, SECOND]).encode(encoding) for encoding in ENCODINGS[1:]),
    ],
)
def test_every_rule_of_a_file_is_taken_as_it_is(empty, write, content):
    (report,) = empty.import_files([write("rules.json", content)])["files"]
    assert (report["stored"], report["warnings"], rules_of(empty)) == (2, [], BOTH)


def test_a_long_window_survives_our_own_export(empty, write, tmp_path):
    empty.import_files([write("rules.json", joined([SECOND]))])
    with Copilot(tmp_path / "other") as other:
        reports = other.import_files([write("both.json", joined(empty.habits(), [FIRST]))])["files"]
        assert ([report["kind"] for report in reports], rules_of(other)) == (
            ["habits", "habitus_rules"],
            BOTH,
        )


def test_a_window_too_long_to_test_is_left_out_and_named(empty, write):
    (report,) = empty.import_files([write("rules.json", joined([FIRST, SECOND | {"dt_sec": 86400}]))])[
        "files"
    ]
    assert rules_of(empty) == BOTH[:1]
    assert report["warnings"] == ["1 rules were left out: their window is longer than 21,600 seconds."]


@pytest.mark.parametrize(
    ("rest", "message"),
    [('{"rules": [', "line 2, column 12"), ("and so on", "line 2, column 1"), ('{"a": 1}', "neither a list")],
)
def test_nothing_after_the_first_document_is_passed_over(empty, write, rest, message):
    with pytest.raises(CopilotError, match=rf"^rules\.json: .*{message}"):
        empty.import_files([write("rules.json", f"{joined([FIRST])}\n{rest}")])
    assert rules_of(empty) == []
