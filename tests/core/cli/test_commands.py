import json
import os
import socket
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest

from copilot_core.cli.commands import home_copilot
from tests.core.sample_home import KETTLE, LIGHT, MOTION, history, rule
from tests.core.waiting import eventually

COMMAND = [sys.executable, "-m", "copilot_core"]
HOME = {
    "time_zone": "Europe/Berlin",
    "entities": [{"entity_id": KETTLE, "name": "[bold]Kettle[/] \x1b[31m", "area": "Kitchen"}],
}


@pytest.fixture
def run(folder):
    def run_command(*arguments, stdin="", code=0, **environment):
        environment = {**os.environ, "HOME_COPILOT_DATA": str(folder), "COLUMNS": "200", **environment}
        done = subprocess.run(
            [*COMMAND, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
            env=environment,
        )
        assert done.returncode == code, done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run_command


@pytest.fixture
def export(write):
    rows = [
        f"{c['entity_id']},{c['state']},{datetime.fromtimestamp(c['at'], UTC).isoformat()}"
        for c in history(range(21))["changes"]
    ]
    return write("history.csv", "\n".join(["entity_id,state,last_changed", *rows]))


@pytest.fixture
def serving(folder):
    with subprocess.Popen([*COMMAND, "--data", folder, "serve", "--port", "0"]) as server:
        try:
            eventually((folder / "server.json").exists)
            yield server
        finally:
            server.kill()


@pytest.mark.parametrize("beside_a_server", [False, True])
def test_import_then_habits_query_search_and_ask(run, export, write, request, beside_a_server):
    if beside_a_server:
        request.getfixturevalue("serving")
    assert "Found" in run("import", export, "--home", write("home.json", json.dumps(HOME))).stdout
    assert (MOTION, "on", LIGHT, "on") in map(rule, json.loads(run("habits", "--json").stdout)["habits"])
    table = run("habits").stdout
    assert "[bold]Kettle[/]" in table
    assert "\x1b" not in table
    assert "action: light.turn_on" in run("suggestions").stdout
    assert "chain" in run("query", "--type", "causal", "--entity", MOTION).stdout
    replies = [
        json.loads(line)
        for line in run("search", "--json", "-", stdin="kettle\n\nkitchen light\n").stdout.splitlines()
    ]
    assert [replies[0]["results"][0]["id"], replies[2]["results"][0]["id"]] == [KETTLE, LIGHT]
    assert replies[1]["error"]["code"] == "invalid_request"
    asked = run("ask", "--now", "2026-03-10T12:00", "How often did the kettle run yesterday?").stdout
    assert "[bold]Kettle[/]" in asked and "3 times yesterday" in asked and "\x1b" not in asked
    query = f"of: {KETTLE}\nmeasure: count\nperiod: {{start: 2026-03-08, end: 2026-03-09}}\ngroup_by: day"
    assert "Group" in run("history", write("query.yaml", query)).stdout
    rows = json.loads(run("history", "--json", "-", stdin=query).stdout)["rows"]
    assert (rows[1]["key"], rows[1]["value"]) == ("2026-03-09", 3)
    query = json.dumps({"of": KETTLE, "measure": "count", "period": "yesterday"})
    assert "3 times yesterday" in run("history", "--now", "2026-03-10T12:00", query).stdout
    assert "query.measure: is required" in run("history", f"of: {KETTLE}", code=1).stderr
    assert "no file" in run("history", "query.yml", code=2).stderr
    assert f"Nearest: {LIGHT}" in run("query", "--entity", "light.kitchn", code=1).stderr
    assert (
        "bad file.csv, line 2"
        in run("import", write("bad file.csv", "entity_id,state,last_changed\nx"), code=1).stderr
    )


def test_a_server_stops_cleanly_and_a_killed_one_does_not_block_commands(run, serving, folder):
    assert "Another Home CoPilot process" in run("serve", "--port", "0", code=1).stderr
    serving.kill()
    serving.wait()
    assert json.loads(run("habits", "--json").stdout)["habits"] == []
    with subprocess.Popen([*COMMAND, "serve", "--port", "0", "--data", folder]) as server:
        eventually((folder / "server.json").exists)
        server.terminate()
    assert (server.returncode, (folder / "server.json").exists()) == (0, False)


def test_a_port_in_use_is_named(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in run("serve", "--port", taken.getsockname()[1], code=1).stderr


def test_the_token_is_made_once_kept_private_and_yields_to_the_environment(run, folder):
    token = run("token").stdout.strip()
    assert len(token) > 30
    assert json.loads(run("token", "--json").stdout) == {"token": token}
    assert (folder / "token").stat().st_mode & 0o077 == 0
    assert run("token", HOME_COPILOT_TOKEN="chosen").stdout == "chosen\n"


def test_a_refused_value_is_named_by_its_option(run, export):
    refusal = run("import", export, "--time-zone", "Berlin", code=2).stderr
    assert "'--time-zone': expected a time zone such as Europe/Berlin" in refusal


def test_a_mistyped_data_folder_is_noticed(run, tmp_path):
    first, second = (run("habits", "--data", tmp_path / "typo").stderr for _ in range(2))
    assert (first, second) == (f"Starting a new data folder, {tmp_path / 'typo'}.\n", "")


def test_standard_input_has_any_encoding_and_line_ends(run, write):
    run("docs", "add", write("a.txt", "Tür"), write("b.txt", "Sieb"))
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        piped = f"Tür\r{'x' * 50_000}\nSieb\r\n".encode(encoding).decode(errors="surrogateescape")
        done = run("docs", "search", "-", stdin=piped, PYTHONIOENCODING="ascii")
        door, too_long, sieve = map(json.loads, done.stdout.splitlines())
        assert [reply["results"][0]["file"] for reply in (door, sieve)] == ["a.txt", "b.txt"]
        assert "longer than" in too_long["error"]["message"]


def test_a_checklist_and_questions_as_windows_saves_them(run, write):
    run("docs", "add", write("tür.txt", "Die Tür wurde geprüft."))
    checklist = "- {id: tür, title: T, goal: G, query: Tür, rule: {type: phrase, met_if: geprüft}}\r\n"
    report = run("docs", "check", write("list.yaml", checklist.encode("cp1252")), "--json").stdout
    assert [(each["id"], each["met"]) for each in json.loads(report)["criteria"]] == [("tür", True)]
    questions = write("questions.yaml", "- {question: Tür, file: tür.txt}".encode("utf-16"))
    assert '"hit_at_1": 1.0' in run("docs", "evaluate", questions, "--json").stdout


def test_a_passage_keeps_its_lines_and_an_answer_only_quotes_it(run, write):
    run(
        "docs",
        "add",
        write("a.txt", "E24\tThe base is wet\nE25\tThe lid is open"),
        write("b.txt", "See E24."),
    )
    assert "  E25 | The lid is open" in map(str.rstrip, run("docs", "search", "E24").stdout.splitlines())
    assert run("ask", "What does E24 mean?").stdout == "a.txt: “E24 \u2013 The base is wet”\n"


def test_a_missing_model_is_mentioned_on_standard_error_only(run, write, tmp_path):
    run("import", "--home", write("home.json", json.dumps(HOME)))
    done = run(
        "search",
        "kettle",
        "--json",
        HOME_COPILOT_EMBEDDING="local",
        HF_HOME=str(tmp_path / "cache"),
        HF_HUB_OFFLINE="1",
    )
    assert json.loads(done.stdout)["results"][0]["id"] == KETTLE
    assert [line[:20] for line in done.stderr.splitlines()] == [
        "Downloading the embe",
        "Searching by full te",
    ]
    assert "Could not download" in done.stderr


def test_every_command_and_option_is_documented():
    page = (Path(__file__).parents[3] / "docs" / "command-line.md").read_text()
    names = [
        name
        for group, prefix in ((home_copilot, ""), (home_copilot.commands["docs"], "docs "))
        for command in group.commands.values()
        for name in (
            f"`{prefix}{command.name}",
            *(o for p in command.params for o in p.opts if o.startswith("--")),
        )
    ]
    assert [name for name in names if name not in page] == []
