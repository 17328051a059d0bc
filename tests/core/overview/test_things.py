import json
from datetime import UTC, datetime

import pytest
from click.testing import CliRunner

from copilot_core.cli.commands import home_copilot
from copilot_core.copilot import CopilotError, Scope
from copilot_core.language.wording import LANGUAGES, read_data
from copilot_core.things.kinds import kinds
from tests.core.things.homes import HOUR, PLUG, THERMOMETER, described, device, helper, part, record, sensor

POWER, METER = "sensor.washer_power", "sensor.washer_energy"
GRID = "sensor.meter_import"
WASHES = (10, 34)


def iso(start, hours):
    return datetime.fromtimestamp(start + hours * HOUR, UTC).isoformat()


def describe(copilot):
    grid = {"kind": "grid", "meters": [{"role": "import", "entity_id": GRID, "price": 0.25}]}
    washer = {"kind": "device", "meters": [{"role": "use", "entity_id": METER}]}
    copilot.set_home(
        described(
            device("Ceiling", part("light"), area="Kitchen"),
            device("Washer", *PLUG, area="Cellar"),
            device("Climate", *THERMOMETER, area="Kitchen"),
            device("Plug 7", sensor("Power", "power", entity_id="sensor.dryer_power")),
            device("Meter", sensor("Import", "energy")),
            device("Radiator", part("climate"), area="Kitchen"),
            helper("sensor", "Spare power", "power"),
            energy=[grid, washer],
            currency="EUR",
        )
    )


@pytest.fixture
def home(empty):
    describe(empty)
    return empty


@pytest.fixture
def start(home):
    """Two washes of an hour at 1 kW, in a house that draws 1 kW. The second has a peak of a minute."""
    washes = [row for hour in WASHES for row in ((hour, 1000), (hour + 1, 0.5))]
    return record(
        home,
        3,
        sensor__washer_power=sorted([(0, 0.5), *washes, (34.5, 2200), (34.5 + 1 / 60, 1000)]),
        sensor__washer_energy=[
            (0, 0),
            *(
                (hour + step / 20, done + step / 20)
                for done, hour in enumerate(WASHES)
                for step in range(1, 21)
            ),
        ],
        sensor__meter_import=[(hour - 0.01 * bool(hour), hour) for hour in range(72)],
        sensor__climate_temperature=[(0, 18), (24, 22), (48, "unavailable")],
        climate__radiator=[
            (hour, "heat", {"hvac_action": action})
            for hour, action in ((0, "idle"), (5, "heating"), (7, "idle"))
        ],
    )


def aspects(thing):
    return {aspect["aspect"]: aspect for aspect in thing["aspects"]}


def test_pages_hold_every_thing_once_with_appliances_before_lamps(home):
    everything = home.list_things(limit=100)
    paged = [
        t for at in range(0, everything["total"], 3) for t in home.list_things(limit=3, offset=at)["things"]
    ]

    assert paged == everything["things"]
    categories = list(dict.fromkeys(thing["category"] for thing in paged))
    assert categories == ["appliances", "climate", "energy", "rooms", "lights", "sensors", "other"]
    assert sum(everything["counts"].values()) == len(paged)
    for filters, kinds_found in (
        ({"kind": "washer"}, ["washer"]),
        ({"text": "WASCHMASCHINE cellar"}, ["washer"]),
        ({"area_id": "Kitchen", "category": "rooms"}, ["room"]),
        ({"unsure": True}, ["plug"]),
        ({"text": "sauna"}, []),
    ):
        assert [thing["kind"] for thing in home.list_things(**filters)["things"]] == kinds_found
    with pytest.raises(CopilotError, match="Nearest: washer"):
        home.list_things(kind="wascher")


def test_a_thing_says_how_it_is_and_why_it_and_its_sources_were_chosen(home, start):
    (washer,) = home.list_things(kind="washer", language="de")["things"]
    found = aspects(washer)

    assert (washer["ground"], washer["reason"]) == ("name", "Das wurde nur am Namen erkannt.")
    assert [found["power"][field] for field in ("value", "unit", "text")] == [0.5, "W", "0,5 W"]
    assert (found["running"]["value"], found["running"]["text"]) == ("off", "läuft nicht")
    assert found["switch"]["value"] is found["switch"]["text"] is None
    grounds = [found[key]["sources"][0]["ground"] for key in ("running", "power", "energy")]
    assert grounds == ["power", "class", "dashboard"]


def test_a_guess_is_a_question_until_it_is_answered(home):
    questions = [home.list_things(unsure=True, language=code)["things"][0]["guess"] for code in ("en", "de")]
    assert [each["question"] for each in questions] == ["Is this a dryer?", "Ist das ein Trockner?"]

    home.set_thing("Plug 7", dismissed=True)

    assert home.list_things(unsure=True)["total"] == 0
    thing = home.thing_details("Plug 7")["thing"]
    assert (thing["kind"], thing["dismissed"], thing["corrected"]) == ("plug", True, True)


def test_runs_have_their_energy_and_cost_and_the_curve_keeps_a_short_peak(home, start):
    details = home.thing_details("Washer", start=iso(start, -24), end=iso(start, 48))

    assert [(run["start"], run["end"]) for run in details["runs"]] == [
        (iso(start, hour), iso(start, hour + 1)) for hour in reversed(WASHES)
    ]
    assert [(run["energy"], run["cost"], run["currency"]) for run in details["runs"]] == [
        (1, 0.25, "EUR")
    ] * 2
    assert details["times"][0]["seconds"] == 2 * HOUR
    points = details["curve"]["points"]
    assert len(points) == 360
    assert points[:120] == [None] * 120
    assert max(high for _, _, high in points[120:]) == 2200
    assert details["unknown"] == [(0, 24 * HOUR)]


def test_a_time_without_data_has_no_figures_and_not_zeros(home, start):
    period = {"start": iso(start, -48), "end": iso(start, -24)}
    washer, room = (home.thing_details(name, **period) for name in ("Washer", "room_kitchen"))

    assert washer["run_count"] is washer["times"][0]["seconds"] is washer["amounts"]["use"]["value"] is None
    assert washer["health"]["connection"]["dropouts"] is room["ranges"][0]["mean"] is None


def test_rooms_zones_and_the_balance(home, start):
    period = {"start": iso(start, 0), "end": iso(start, 48)}
    room, heating, power = (
        home.thing_details(key, **period) for key in ("room_kitchen", "heating", "electricity")
    )

    assert [room["ranges"][0][key] for key in ("minimum", "mean", "maximum")] == [18, 20, 22]
    assert [zone["seconds"] for zone in (*heating["times"], *heating["zones"])] == [2 * HOUR] * 2
    amounts = {key: power["amounts"][key]["value"] for key in ("use", "cost", "untracked")}
    assert amounts == pytest.approx({"use": 48, "cost": 12, "untracked": 46}, abs=0.05)
    assert power["consumers"][0]["share"] == pytest.approx(100 * 2 / 48, abs=0.01)


def test_a_period_is_limited(home):
    for period in (
        {"start": "2020-01-01"},
        {"start": "2999-01-01"},
        {"start": "2020-01-02", "end": "2020-01-01"},
    ):
        with pytest.raises(CopilotError, match=r"^start: "):
            home.thing_details("Washer", **period)


def test_nothing_tells_of_a_hidden_source(home, start):
    scope = Scope(entity_ids=frozenset({"switch.washer", "sensor.spare_power"}))

    details = home.thing_details("switch.washer", scope=scope)
    choices = home.panel.thing_choices("switch.washer", aspect="power", scope=scope)

    assert details["thing"]["lacks"] is details["runs"] is details["curve"] is None
    assert "sensor.washer" not in json.dumps(details)
    assert [each["entity_id"] for each in choices["entities"]] == ["sensor.spare_power"]


def test_each_entity_on_offer_is_taken_as_a_source(home):
    for aspect in home.panel.thing_choices("Washer")["aspects"]:
        offered = home.panel.thing_choices("Washer", aspect=aspect["key"])["entities"]
        home.set_thing("Washer", sources={aspect["key"]: [each["entity_id"] for each in offered]})
        shown = aspects(home.thing_details("Washer")["thing"]).get(aspect["key"], {"sources": []})
        assert [each["ground"] for each in shown["sources"]] == ["user"] * len(offered)
        home.set_thing("Washer", reset=True)
    offered = home.panel.thing_choices("Washer", aspect="power")["entities"]
    assert [each["entity_id"] for each in offered] == [POWER, "sensor.dryer_power", "sensor.spare_power"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_aspect_has_a_name(language):
    assert {aspect for kind in kinds().values() for aspect in kind.aspects} <= read_data(language)[
        "aspect_names"
    ].keys()


def test_the_command_lists_shows_and_corrects(home, start, folder):
    def run(*arguments, code=0):
        done = CliRunner(env={"COLUMNS": "200"}).invoke(
            home_copilot, ["--data", str(folder), "things", *arguments]
        )
        assert done.exit_code == code, done.output
        return done.output

    home.close()

    assert "Is this a dryer?" in run()
    assert run("show", "washer").count("0.25 EUR") == len(WASHES)
    assert "Chosen by an administrator" in run(
        "set", "Plug", "7", "--kind", "dryer", "--source", "power=sensor.spare_power"
    )
    assert json.loads(run("--json", "--kind", "dryer"))["total"] == 1
    assert "power=sensor" in run("set", "washer", "--source", "power", code=2)
    assert "Nearest" in run("show", "wosher", code=1)
