"""The cap, the news, dismissals, scope, and what a check-up costs."""

import json
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from copilot_core.checkup import store
from copilot_core.cli.commands import home_copilot
from copilot_core.copilot import Copilot, CopilotError, Scope
from copilot_core.home.privacy import digest
from tests.core.checkup.story import KIM, NIGHT_LIGHT, THERMOMETER
from tests.core.sample_home import at
from tests.core.waiting import eventually


@pytest.fixture
def silent(story):
    """The finding about a thermometer that an automation reads."""
    story.has(THERMOMETER, device_id="cellar")
    story.has(NIGHT_LIGHT, reads=[THERMOMETER])
    story.readings(THERMOMETER, 0, 3)
    return story.findings(5)[0]


def test_sixty_findings_are_one_capped_inbox_and_three_pieces_of_news(story):
    story.has(THERMOMETER)
    story.readings(THERMOMETER, 0, 3)
    for number in range(59):
        story.has(f"automation.a{number}", controls=[f"light.gone_{number}"])
    story.has("automation.more", controls=["light.gone_41"])
    story.tell(5)
    copilot = story.copilot
    copilot.backend.jobs.check()

    listing, status = copilot.findings(), copilot.status()

    assert [finding["kind"] for finding in listing["findings"]] == 9 * ["broken"] + ["silent"]
    assert listing["findings"][0]["entity_id"] == "automation.a41"
    assert (listing["waiting"], listing["note"][:29]) == (50, "50 more findings are waiting.")
    assert len(copilot.findings(status="waiting", offset=45)["findings"]) == 5
    assert (status["findings"], status["notices"]) == (10, [])
    assert [(n["type"], n["id"], n["title"]) for n in status["news"]] == [
        ("finding", finding["id"], finding["title"]) for finding in listing["findings"][:3]
    ]

    copilot.dismiss_finding(listing["findings"][0]["id"])

    assert (copilot.findings()["total"], copilot.findings()["waiting"]) == (10, 49)
    assert copilot.status()["news"] == status["news"]


def test_a_dismissal_lasts_through_a_restart_a_rename_and_a_relapse_until_undone(story, silent, folder):
    assert story.copilot.dismiss_finding(silent["id"])["finding"]["status"] == "dismissed"
    assert story.copilot.status()["findings"] == 0
    story.copilot.close()

    with Copilot(folder) as story.copilot:
        story.rename(THERMOMETER, "sensor.wine")
        story.has(NIGHT_LIGHT, reads=["sensor.wine"])
        story.readings("sensor.wine", 5, 14)
        assert story.findings(14, status="dismissed") == []
        assert story.findings(17) == []
        assert story.found(status="dismissed") == [("silent", "sensor.wine")]

        story.copilot.dismiss_finding(silent["id"], undo=True)

        assert story.found() == [("silent", "sensor.wine")]


def test_a_dismissal_covers_the_devices_other_sensors(story, silent):
    story.has("sensor.cellar_damp", device_id="cellar")
    story.describe()
    story.copilot.dismiss_finding(silent["id"])
    story.readings("sensor.cellar_damp", 0, 3)

    assert story.findings(6) == []
    assert len(story.findings(status="dismissed")[0]["evidence"]["entities"]) == 2


@pytest.mark.parametrize("was_gone", [False, True])
def test_a_dismissal_of_the_first_release_means_the_finding_as_it_stands(story, silent, folder, was_gone):
    if was_gone:
        del story.entities[THERMOMETER]
    story.describe()
    story.copilot.close()
    with closing(sqlite3.connect(folder / "home-copilot.db")) as db, db:
        db.execute("UPDATE finding_marks SET mark = 'dismissed'")
        db.execute("DELETE FROM _sqlite_migrations WHERE name = 'narrow_dismissals'")

    with Copilot(folder) as story.copilot:
        assert (story.findings(), len(story.findings(status="dismissed"))) == ([], 1)
        story.entities.pop(THERMOMETER, None)
        assert story.found() == ([] if was_gone else [("broken", NIGHT_LIGHT)])


def test_the_revision_follows_a_finding_that_changes_while_the_count_stays(story):
    story.has(NIGHT_LIGHT, reads=[THERMOMETER])
    story.has(THERMOMETER)
    story.readings(THERMOMETER, 0, 3)
    story.set(THERMOMETER, "unavailable", at(3, 0))

    silent, later, broken = ((story.findings(day), story.copilot.status())[1] for day in (4, 4.1, 6))

    assert silent["findings"] == broken["findings"]
    assert silent["revision"] == later["revision"] != broken["revision"]


def test_a_dismissal_follows_a_merge(story, silent):
    story.copilot.dismiss_finding(silent["id"])
    story.has("sensor.new")
    story.has(NIGHT_LIGHT)
    story.describe()

    story.copilot.merge_entity(THERMOMETER, "sensor.new")

    assert story.findings() == []
    assert story.found(status="dismissed") == [("silent", "sensor.new")]


@pytest.mark.parametrize("request_", [{"entity_ids": [THERMOMETER]}, {"everything": True}])
def test_forgetting_erases_the_dismissal_and_the_news(story, silent, sql, folder, request_):
    story.copilot.dismiss_finding(silent["id"])

    story.copilot.forget(**request_)

    assert sql("SELECT * FROM finding_marks") == []
    assert story.copilot.findings(status="dismissed")["findings"] == []
    assert b"Cellar temperature" not in b"".join(path.read_bytes() for path in folder.glob("*.db*"))


def test_an_exclusion_hides_the_finding_and_its_news_at_once(story, silent):
    del story.entities[THERMOMETER]
    story.extras["excluded"] = [digest(THERMOMETER)]

    assert story.findings() == []
    assert story.copilot.status()["news"][0]["title"] == "Home CoPilot has a new finding."


def test_an_asker_learns_only_of_what_is_in_their_scope(story, silent):
    story.has("automation.greet", reads=[KIM])

    [seen] = story.findings(scope=Scope(entity_ids=frozenset([THERMOMETER])))

    assert "night" not in str(seen).lower()
    assert story.findings(scope=Scope(entity_ids=frozenset([NIGHT_LIGHT, "automation.greet"]))) == []
    assert story.found(scope=Scope(user_id="guest")) == [("silent", THERMOMETER)]
    assert story.found() == [("broken", "automation.greet"), ("silent", THERMOMETER)]
    assert story.copilot.status()["news"][-1]["title"] == "Home CoPilot has a new finding."


def test_a_check_that_finds_nothing_new_writes_nothing_and_studies_nothing(
    story, silent, folder, monkeypatch
):
    written = (folder / "home-copilot.db-wal").read_bytes()
    monkeypatch.setattr(store, "study", lambda *_: pytest.fail("The history was studied again."))

    story.copilot.backend.jobs.check()

    assert story.copilot.findings()["findings"] == [silent]
    assert (folder / "home-copilot.db-wal").read_bytes() == written


def test_a_large_home_is_studied_every_few_hours_and_clears_findings_in_between(story, monkeypatch):
    monkeypatch.setattr(store, "FEW_EVENTS", 0)
    for entity_id, last_day in ((THERMOMETER, 3), ("sensor.later", 4.2)):
        story.has(entity_id)
        story.readings(entity_id, 0, last_day)
    assert story.found(4.95) == [("silent", THERMOMETER)]

    story.set(THERMOMETER, 20, at(5, 0))

    assert story.found(5.06) == []
    assert story.found(5.1) == [("silent", "sensor.later")]


def test_the_background_job_follows_the_home(story):
    story.copilot.start_jobs()
    story.has(NIGHT_LIGHT, controls=["light.attic"])
    story.describe()
    eventually(lambda: story.copilot.status()["findings"] == 1)

    story.has("light.attic")
    story.describe()
    eventually(lambda: story.copilot.status()["findings"] == 0)


def test_an_empty_list_says_why(story):
    assert story.copilot.findings()["note"] == "There is no history to check yet."
    story.tell(1)
    assert story.copilot.findings(now="2026-03-03")["note"] == "The check-up has found nothing wrong."
    assert "what I may see here" in story.copilot.findings(scope=Scope(entity_ids=frozenset()))["note"]


@pytest.mark.parametrize(
    ("fields", "message"),
    [({"now": "yesterday"}, "now: expected a"), ({"status": "new"}, "status: expected one of")],
)
def test_a_bad_request_names_the_field(empty, fields, message):
    with pytest.raises(CopilotError, match=message):
        empty.findings(**fields)


def test_the_command_lists_dismisses_and_restores(story, silent, folder):
    story.copilot.close()

    def run(*arguments):
        return CliRunner().invoke(home_copilot, ["--data", str(folder), "checkup", *arguments])

    assert json.loads(run("--json").stdout)["findings"] == [silent]
    assert json.loads(run("--json", "--now", "2026-03-04T12:00Z").stdout)["findings"] == []
    assert "1 finding is dismissed." in run("--dismiss", silent["id"]).stdout
    assert silent["id"] in run("--restore", silent["id"]).stdout
    assert "Unknown finding 'nope'" in run("--dismiss", "nope").stderr
