"""Whatever a file holds, its reader takes it or names what is wrong."""

import json
import random
import shutil
import sqlite3
from contextlib import closing, suppress
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from copilot_core.copilot import Copilot
from copilot_core.errors import InvalidFileError, InvalidRequestError, UnknownNameError
from copilot_core.services.importing import ImportFiles, store_files
from tests.core.documents import papers
from tests.core.faults.spoiling import JUNK, examples, how_many, spoil, spoiled_bytes, spoiled_json
from tests.core.history.test_habitus_events import LINES
from tests.core.history.test_recorder import SCHEMA
from tests.core.sample_home import DESK, KETTLE, LIGHT, MOTION, START

RULE = {"A": f"{MOTION}:on@hour:19", "B": f"{DESK}:on", "dt_sec": 30, "nA": 20, "nAB": 18, "confidence": 0.9}
CANDIDATE = {
    "state": "deferred",
    "metadata": {
        "antecedent": {"full": f"light.turn_on:{DESK}"},
        "consequent": {"service": "turn_on", "entity": KETTLE},
    },
    "evidence": {"confidence": 0.8, "lift": 2},
    "updated_at": START,
    "retry_after": START + 86400,
}
HOME = {
    "time_zone": "Europe/Berlin",
    "language": "de",
    "entities": [
        {"entity_id": "sensor.a", "name": "A", "area": "Hall", "floor": "Ground", "device_class": "power"}
    ],
}
TABLE = [
    ["entity_id", "state", "last_changed"],
    [LIGHT, "on", "2026-03-24T10:00:01.123Z"],
    ["sensor.office_temperature", "21.5", "2026-03-24T11:00:00+01:00"],
]
ACTIVITY = [
    ["time", "entity_id", "state", "name", "message", "context_id", "context_user_id", "context_entity_id"],
    ["2026-03-24T10:00:02.123Z", LIGHT, "on", "", "", "", "", "automation.evening"],
    ["2026-03-24T10:00:02.100Z", "automation.evening", "", "Evening", "triggered", "01JX", "", ""],
    ["2026-03-24T09:00:00.100Z", "", "", "Home Assistant", "started", "", "", ""],
]
ENERGY = [
    ["entity_id", "type", "unit", "2026-02-01T23:00:00.000Z", "2026-02-02T23:00:00.000Z"],
    ["grid_co:gas", "gas_consumption", "m3", "3.5", "4"],
]
RECORDED = {
    "states": [1, 1, "on", START, None, 1, 1, b"c" * 16, None, b"u" * 16],
    "states_meta": [1, LIGHT],
    "state_attributes": [1, '{"friendly_name": "Lamp", "brightness": 3}'],
    "events": [1, 1, START, b"c" * 16, None, None],
    "event_types": [1, "call_service"],
    "event_data": [
        1,
        json.dumps({"domain": "light", "service": "turn_on", "service_data": {"entity_id": LIGHT}}),
    ],
    "recorder_runs": ["2026-03-01 00:00:00", "2026-03-03 00:00:00", 1],
    "statistics_meta": [1, "grid_co:meter", "kWh", "Utility", 1],
    "statistics": [1, START - 7200, 1, 3, 2, 5, 0],
}


@pytest.fixture(scope="module")
def copilot(full_folder, tmp_path_factory):
    with Copilot(shutil.copytree(full_folder, tmp_path_factory.mktemp("files") / "data")) as copilot:
        yield copilot


def take(copilot, path, kind):
    """An import without the learning run that follows it."""
    paths, home = ([], path) if kind == "home" else ([path], None)
    return store_files(copilot.backend.services, ImportFiles(files=paths, home=home))


def as_json(document):
    return json.dumps(document).encode()


def as_lines(write_line):
    def write_lines(lines):
        text = "\n".join(map(write_line, lines if isinstance(lines, list) else [lines]))
        return text.encode(errors="surrogatepass")

    return write_lines


as_csv = as_lines(lambda row: ",".join(map(str, row)) if isinstance(row, list) else str(row))


def as_recorder(rows):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(SCHEMA)
        for table, row in rows.items():
            # What SQLite cannot store is in no file.
            with suppress(sqlite3.Error, OverflowError, UnicodeError):
                db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
        db.commit()
        return db.serialize()


@st.composite
def spoiled_cell(draw, rows):
    table = draw(st.sampled_from(list(rows)))
    row = rows[table].copy()
    junk = draw(JUNK)
    row[draw(st.integers(0, len(row) - 1))] = json.dumps(junk) if isinstance(junk, list | dict) else junk
    return {**rows, table: row}


@pytest.fixture(scope="module")
def formats(copilot):
    formats = {
        "history_csv": (TABLE, as_csv),
        "activity_csv": (ACTIVITY, as_csv),
        "energy_csv": (ENERGY, as_csv),
        "habitus_events": (LINES, as_lines(json.dumps)),
        "habitus_rules": ({"rules": [RULE]}, as_json),
        "habitus_candidates": ({"candidates": [CANDIDATE]}, as_json),
        "habits": ({"habits": copilot.habits()["habits"][:1]}, as_json),
        "recorder": (RECORDED, as_recorder),
        "home": (HOME, as_json),
    }
    return formats.get  # Hypothesis would print all of a dictionary.


KINDS = [
    *("history_csv", "activity_csv", "energy_csv", "recorder", "habitus_events"),
    *("habits", "habitus_rules", "habitus_candidates", "home"),
]


@pytest.mark.parametrize("kind", KINDS)
def test_the_unspoiled_file_is_taken(copilot, formats, write, kind):
    content, encode = formats(kind)
    reports = take(copilot, write("file", encode(content)), kind)
    assert [(each.kind, each.stored + each.repeated > 0) for each in reports] == [(kind, True)] * (
        kind != "home"
    )


@pytest.mark.parametrize("kind", KINDS)
@examples(25)
@given(data=st.data())
def test_a_spoiled_file_to_import(copilot, formats, write, kind, data):
    content, encode = formats(kind)
    spoiled = spoiled_cell if kind == "recorder" else spoiled_json
    path = write("spoiled", data.draw(spoiled(content).map(encode) | spoiled_bytes(encode(content))))
    events = copilot.status()["events"]
    try:
        take(copilot, path, kind)
    except InvalidFileError as error:
        assert (str(error).startswith("spoiled"), copilot.status()["events"]) == (True, events)


DOCUMENTS = {
    "pdf": papers.dishwasher_pdf(),
    "docx": papers.saved(papers.report_docx()),
    "md": papers.KETTLE.encode(),
    "txt": papers.LAMP.encode(),
}


def test_spoiled_documents(copilot, write):
    """In one request, so that they share a reading process."""
    chance = random.Random(0)
    paths = [
        write(f"{n}.{kind}", spoil(DOCUMENTS[kind], chance))
        for n, kind in enumerate([*DOCUMENTS] * how_many(8))
    ]
    reports = copilot.documents.add(paths, collection="spoiled")["files"]
    assert {report["error"]["code"] for report in reports if report["error"]} <= {"invalid_file"}
    assert len(reports) == len(paths)
    assert copilot.documents.search("E24")["results"]


CHECKLIST = (files("copilot_core.documents.criteria") / "checklists" / "warranty.yaml").read_bytes()
QUESTIONS = b"- question: What does E24 mean?\n  file: kettle.md\n  page: 1\n  answer: wet\n"


@pytest.mark.parametrize(
    ("method", "valid"), [("check", CHECKLIST), ("evaluate", QUESTIONS)], ids=["checklist", "questions"]
)
@examples(20)
@given(data=st.data())
def test_spoiled_yaml(copilot, method, valid, data):
    text = data.draw(spoiled_bytes(valid)).decode(errors="replace")
    with suppress(InvalidFileError, InvalidRequestError, UnknownNameError):
        assert getattr(copilot.documents, method)(text, collection="default")
