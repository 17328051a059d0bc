import json

import pytest
import tzlocal

from copilot_core.copilot import CopilotError
from copilot_core.home.scope import ADMIN
from tests.core.sample_home import LIGHT
from tests.core.test_text_files import ENCODINGS

HISTORY = "entity_id,state,last_changed\nlight.a,on,2026-03-03T10:00:01Z\n"


@pytest.fixture
def take(empty, write):
    """Imports a home.json, and gives the warnings."""

    def take_file(*entities, encoding="utf-8", **fields):
        text = json.dumps({"entities": entities, **fields}, ensure_ascii=False)
        reports = empty.import_files([], home=write("home.json", text.encode(encoding)))["files"]
        return " ".join(warning for report in reports for warning in report["warnings"])

    return take_file


@pytest.fixture
def machine_in_lisbon(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "Europe/Lisbon")
        tzlocal.reload_localzone()
        yield
    tzlocal.reload_localzone()


def lamp(name, area, floor=None):
    return {"entity_id": f"light.{name}", "area": area, "floor": floor}


def home_of(copilot):
    return copilot.backend.services.readers(ADMIN).home


def places(copilot):
    """Each entity's area and floor, by name."""
    home = home_of(copilot)
    return {
        key.removeprefix("light."): (area.name, *(zone.name for zone in home.zones_of(area.area_id)))
        for key in home.entities
        if (area := home.area_of(key))
    }


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_any_encoding(empty, take, encoding):
    assert take(lamp("a", "Küche"), encoding=encoding, time_zone="UTC") == ""
    assert places(empty) == {"a": ("Küche",)}


@pytest.mark.parametrize("field", ["time_zone", "timezone", "TimeZone", "Time zone", "tz"])
def test_the_zone_under_any_spelling(empty, take, field):
    assert take(**{field: "Europe/Berlin"}) == ""
    assert home_of(empty).time_zone.key == "Europe/Berlin"


@pytest.mark.usefixtures("machine_in_lisbon")
def test_without_a_zone_the_machines_is_taken_and_named(empty, take):
    assert "taken to be Europe/Lisbon" in take()
    assert home_of(empty).time_zone.key == "Europe/Lisbon"
    take(time_zone="Europe/Berlin")
    assert (take(), home_of(empty).time_zone.key) == ("", "Europe/Berlin")


@pytest.mark.usefixtures("machine_in_lisbon")
def test_so_it_is_for_a_history_alone(empty, write):
    (report,) = empty.import_files([write("history.csv", HISTORY)])["files"]
    assert "taken to be Europe/Lisbon" in report["warnings"][0]
    assert home_of(empty).time_zone.key == "Europe/Lisbon"


@pytest.mark.parametrize("language", ["de", "DE", "de-AT", "de_DE.UTF-8", "Deutsch", "German"])
def test_a_language_by_code_or_name(empty, take, language):
    take(language=language)
    assert home_of(empty).language == "de"


def test_what_is_not_understood_is_named(empty, take):
    row = {"Entity ID": "light.a", "friendly_name": "Lamp", "Raum": "Flur", "unit": " "}
    warnings = take(row, language="nl", zeitzone="Europe/Berlin")
    assert all(part in warnings for part in ("'Raum', 'zeitzone'", "no wording in 'nl'"))
    assert home_of(empty).entities["light.a"].name == "Lamp"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"entities": [], "language": "Deutch"}', "language: expected en or de"),
        ('{"entities": [], "entities": []}', "the field 'entities' is given twice"),
        ('{"entities": []}\n{"entities": []}', "expected one JSON object, and found 2"),
        ('{"entities": [],\n}', r"line \d, column \d+ is not valid JSON.* no comma after the last"),
        (
            json.dumps({"entities": [lamp("a", "Bad", "EG"), lamp("b", "Bad", "OG"), lamp("c", "Bad")]}),
            "several floors have an area 'Bad'",
        ),
    ],
)
def test_a_wrong_or_ambiguous_file_is_refused(empty, write, text, message):
    with pytest.raises(CopilotError, match=rf"^home\.json: {message}"):
        empty.import_files([], home=write("home.json", text))
    assert not home_of(empty).entities


def test_two_floors_keep_their_own_bathrooms(empty, take):
    rows = [lamp("a", "Bad", "EG"), lamp("b", "Bad", "OG"), lamp("c", "bad ", "og")]
    for again in (rows, rows[1::-1], rows[:1]):
        take(*again)
        assert places(empty) == {"a": ("Bad (EG)", "EG"), "b": ("Bad (OG)", "OG"), "c": ("Bad (OG)", "OG")}
        assert len(home_of(empty).areas) == 2


def test_a_second_file_takes_no_place_from_the_first(empty, take):
    take(lamp("a", "Bad", "Etage 1"), lamp("b", "Raum 1", "Etage 1"))
    take(lamp("c", "Bad", "Etage -1"), lamp("d", "Raum -1", "Etage -1"), lamp("e", "Raum 1"))
    assert places(empty) == {
        "a": ("Bad", "Etage 1"),
        "b": ("Raum 1", "Etage 1"),
        "c": ("Bad (Etage -1)", "Etage -1"),
        "d": ("Raum -1", "Etage -1"),
        "e": ("Raum 1", "Etage 1"),
    }


def test_a_corrected_floor_moves_the_area(empty, take):
    take(lamp("a", "Bad", "EG"))
    take(lamp("a", "Bad", "OG"))
    assert (places(empty), list(home_of(empty).areas)) == ({"a": ("Bad", "OG")}, ["bad"])


def test_spellings_of_one_name_are_one_place(empty, take):
    take(lamp("a", "Gäste-WC"), lamp("b", "gaeste wc", "EG"))
    assert places(empty) == dict.fromkeys("ab", ("Gäste-WC", "EG"))


def test_a_floor_leaves_a_zone_of_its_name_alone(empty, take):
    take(lamp("a", "Flur"))
    zone_id = empty.set_zone("Oben", ["Flur"])["zone_id"]
    take(lamp("b", "Bad", "Oben"))
    assert home_of(empty).zones[zone_id].area_ids == ("flur",)


def test_an_area_of_home_assistant_is_joined_by_name_or_id(described, take):
    take(lamp("a", "KITCHEN"), lamp("b", "kitchen"))
    assert home_of(described).entity_ids_in("kitchen") >= {LIGHT, "light.a", "light.b"}
