"""Walks the real schema, so that a new table is held to the rules without being named here."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlite_utils import Migrations

from copilot_core.copilot import Copilot
from copilot_core.storage.store import Store
from tests.core.documents import papers
from tests.core.faults import full_home
from tests.core.sample_home import AUTOMATION, KETTLE, LAMP, LIGHT, MOTION, PORCH, at, change, entity

# Numbers that no count, time or id is by chance.
FIRST_REF = 735_190_000
LAST_DAY = full_home.DAYS - 1


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stores")
    Copilot(folder).close()
    with closing(sqlite3.connect(folder / "home-copilot.db")) as connection, connection:
        connection.execute("INSERT INTO sqlite_sequence VALUES ('entities', ?)", [FIRST_REF])
    full_home.fill(folder)
    with Copilot(folder) as copilot:
        (path := folder.parent / "lamp.txt").write_text(papers.LAMP)
        copilot.documents.add([path], device_id=LAMP)
        run = {"at": at(LAST_DAY, 2), "context": {"id": "late"}}
        copilot.add_events(
            {
                "runs": [{"kind": "automation", "entity_id": AUTOMATION, "trigger_entity_id": MOTION, **run}],
                "changes": [{**change(PORCH, "on", 0), **run}],
            }
        )
    return folder


@pytest.fixture
def copilot(filled, folder):
    shutil.copytree(filled, folder)
    with Copilot(folder) as opened:
        yield opened


def tables_with(sql, ref):
    """Those that hold the number in any cell, alone or within a text. A counter is no mention."""
    number = re.compile(rf"(?<![\d.]){ref}(?!\d)")
    tables = sql("SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'sqlite_sequence'")
    return {name for (name,) in tables if number.search(repr(sql(f'SELECT * FROM "{name}"')))}


def ref_of(sql, entity_id):
    return sql("SELECT ref FROM entities WHERE entity_id = ?", entity_id)[0][0]


def test_the_home_puts_refs_into_every_table_that_has_a_column_for_them(copilot, sql):
    """So that the tests below miss no table. For a new one, add its data to `full_home`."""
    columns = "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table' AND "
    expected = {name for (name,) in sql(f"{columns} c.name IN ('ref', 'refs', 'entity', 'actor', 'trigger')")}

    holding = set().union(*(tables_with(sql, ref) for (ref,) in sql("SELECT ref FROM entities")))

    assert holding >= expected | {"facts", "decisions", "finding_marks", "nodes", "edges"}


@pytest.mark.parametrize(
    "entity_id", [each["entity_id"] for each in full_home.description()["entities"][:-1]]
)
def test_no_table_keeps_a_forgotten_ref(copilot, sql, entity_id):
    ref = ref_of(sql, entity_id)

    copilot.forget(entity_ids=[entity_id])

    assert tables_with(sql, ref) == set()


@pytest.mark.parametrize("entity_id", [LAMP, LIGHT, KETTLE, MOTION, PORCH, AUTOMATION, full_home.THERMOMETER])
def test_no_table_keeps_a_merged_ref(copilot, sql, entity_id):
    ref, home, successor = ref_of(sql, entity_id), full_home.description(), f"{entity_id}_new"
    home["entities"] = [each for each in home["entities"] if each["entity_id"] != entity_id]
    copilot.set_home({**home, "entities": [*home["entities"], entity(successor, "Successor")]})

    copilot.merge_entity(entity_id, successor)

    assert tables_with(sql, ref) == set()


def test_a_new_store_needs_no_registration_and_is_caught_if_it_keeps_a_ref(filled, folder, sql):
    steps = Migrations("notes")
    steps(name="create_notes")(lambda db: db.execute("CREATE TABLE notes AS SELECT ref FROM entities"))

    class NoteStore(Store):
        migrations = steps

        def erase(self, erasure):
            if erasure.user_ids:
                self._storage.db.conn.executemany(
                    "DELETE FROM notes WHERE ref = ?", [[r] for r in erasure.refs]
                )

    try:
        with Copilot(shutil.copytree(filled, folder)) as copilot:
            person, lamp = ref_of(sql, "person.robin"), ref_of(sql, LAMP)
            copilot.forget(entity_ids=["person.robin"])
            copilot.forget(entity_ids=[LAMP])
    finally:
        # The class lives on until it is collected, and other tests are not to get its table.
        NoteStore.migrations, NoteStore.erase = None, Store.erase

    assert (tables_with(sql, person), tables_with(sql, lamp)) == (set(), {"notes"})


def papers_of(copilot):
    return {
        (each["file"], each["device_id"] or each["entity_id"])
        for each in copilot.documents.list()["documents"]
    }


def test_papers_follow_two_entities_that_swap_their_ids(copilot):
    home = full_home.description()
    for each in home["entities"]:
        each["entity_id"] = {LAMP: LIGHT, LIGHT: LAMP}.get(each["entity_id"], each["entity_id"])

    copilot.set_home(home)

    assert ("lamp.txt", LIGHT) in papers_of(copilot)


@pytest.mark.parametrize(("is_gone", "follows_to"), [(True, "new_plug"), (False, "plug")])
def test_papers_follow_a_merge_once_nothing_is_left_of_their_device(copilot, is_gone, follows_to):
    home = full_home.description()
    home["devices"].append({"device_id": "new_plug", "name": "New kettle"})
    home["entities"] = [each for each in home["entities"] if each["entity_id"] not in (KETTLE, LAMP)]
    home["entities"] += [
        entity("switch.new", "New kettle", device_id="new_plug"),
        entity("light.new", "New lamp"),
    ]
    home["entities"] += [] if is_gone else [entity("sensor.kettle_power", "Kettle power", device_id="plug")]
    copilot.set_home(home)

    copilot.merge_entity(KETTLE, "switch.new")
    copilot.merge_entity(LAMP, "light.new")

    assert papers_of(copilot) >= {("kettle.md", follows_to), ("lamp.txt", "light.new")}


def test_what_the_first_release_kept_untyped_is_carried_over(folder):
    """Its papers named an entity by an id, which may have been a former one, and its news were one value."""
    shutil.copytree(Path(__file__).parents[2] / "fixtures/releases/0.1.0", folder)
    news = [[7, "finding", "a1", "The porch light is silent.", [PORCH]], [8, "finding", "b2"]]
    with closing(sqlite3.connect(folder / "home-copilot.db")) as connection, connection:
        connection.execute(
            "UPDATE documents SET entity_id = 'light.before_its_rename' WHERE device_id ISNULL"
        )
        connection.execute("INSERT OR REPLACE INTO facts VALUES ('news', ?)", [json.dumps(news)])

    with Copilot(folder) as copilot:
        assert papers_of(copilot) == {("kettle.md", "plug"), ("bulbs.txt", LAMP)}
        told = copilot.status()["news"]
        assert [(each["number"], each["id"]) for each in told] == [(7, "a1"), (8, "b2")]
        assert told[0]["title"] == "The porch light is silent."
