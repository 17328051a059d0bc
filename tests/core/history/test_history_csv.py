import gzip
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from copilot_core import text_files
from copilot_core.copilot import Copilot, CopilotError
from copilot_core.history.importers.history_csv import read_history_csv
from copilot_core.history.importers.source import ImportSource
from copilot_core.times import DAY, HOUR, from_datetime
from tests.core.sample_home import change, recent_changes
from tests.core.test_text_files import ENCODINGS

HEADER = "entity_id,state,last_changed\n"
ROWS = [
    ("light.hall", "off", datetime(2026, 3, 1, 6, 1, 12, tzinfo=UTC)),
    ("light.hall", "on", datetime(2026, 3, 14, 18, 30, 5, tzinfo=UTC)),
    ("sensor.power", "1234.5", datetime(2026, 3, 2, 7, 0, 9, tzinfo=UTC)),
]
EXPECTED = [(entity_id, state, from_datetime(moment)) for entity_id, state, moment in ROWS]


def export(times="%Y-%m-%dT%H:%M:%S.000Z", delimiter=",", rows=ROWS):
    return HEADER.replace(",", delimiter) + "".join(
        f"{e}{delimiter}{s}{delimiter}{t:{times}}\n" for e, s, t in rows
    )


def read(path, **options):
    batches = read_history_csv(ImportSource(path, **options)).batches
    return sorted((c.entity_id, c.state, c.at) for batch in batches for c in batch.changes)


@pytest.mark.parametrize(
    "content",
    [
        export(),
        gzip.compress(export().encode()),
        "\ufeff" + export().replace("\n", "\r\n"),
        export().replace("\n", "\r"),
        export(delimiter=";").replace("1234.5", "1.234,5"),
        export(delimiter="\t"),
        export(delimiter=", "),
        export().replace("1234.5", '"1,234.5"'),
        export().upper(),
        export(delimiter="\t").replace("\n", "\r\n").encode("utf-16"),
        gzip.compress(export().encode("utf-16")),
        ("[Küche] Übersicht\n" + export()).encode("cp1252"),
        export().replace(HEADER, '"Entity ID","State","Last changed"\n'),
        "History of my flat\n,,\n\n" + export().replace("\n", "\n,,\n\n"),
        "sep=;\n" + export(delimiter=";"),
        export() + export(),
        export(rows=ROWS[::-1]),
        export("%Y-%m-%d %H:%M:%S+00:00"),
        export("%Y-%m-%d %H:%M:%S"),
        export("%d.%m.%Y %H:%M:%S"),
        export("%d/%m/%Y %H:%M:%S"),
        export("%m/%d/%y %I:%M:%S %p"),
        export("%d %b %Y %H:%M:%S UTC"),
        export("%d. März %Y %H:%M:%S"),
        HEADER + "".join(f"{e},{s},{t.timestamp()}\n" for e, s, t in ROWS),
        HEADER + "".join(f"{e},{s},{t.timestamp() / 86400 + 25569}\n" for e, s, t in ROWS),
        "last_changed,note,state,entity_id\n" + "".join(f"{t.isoformat()},x,{s},{e}\n" for e, s, t in ROWS),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(write, content):
    assert read(write("history.csv", content), times_in="UTC") == EXPECTED


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the file is empty"),
        ("name,value\n1,2\n", "no header with entity_id, state and last_changed"),
        ("entity_id,last_changed\n", "the header lacks state"),
        (export() + "light.hall,on", "line 5: expected 3 fields and found 2"),
        (export() + "light.hall,on,2026-03-1", "line 5: '2026-03-1' is not a date with a time"),
        (export() + "light.hall,on,2026-02-30T10:00:00Z", "line 5: '2026-02-30T10:00:00Z' is not a date"),
        (export() + "light.hall,on,2026-03-03 10:00 CST", "line 5: .* is not a date"),
        (export() + "Hall light,on,2026-03-03T10:00:00Z", "line 5: 'Hall light' is not an entity id"),
        (export() + "sensor.power,12,5,2026-03-03T10:00:00Z", "line 5: found 4 fields"),
        (export("%d/%m/%Y %H:%M:%SZ", rows=ROWS[:1]), "line 2: .* --date-order"),
        (export("%Y-%m-%d %H:%M:%S"), "line 2: .* has no offset.* --times-in"),
        (
            export().replace("1234.5", '"1,234"'),
            "line 4: the comma in '1,234' may mark decimals or thousands",
        ),
        (bytes(range(256)), "not text in UTF-8, UTF-16 or Windows-1252"),
        (gzip.compress(export().encode())[:-20], "damaged or cut off"),
        (b"PK\x03\x04 a workbook", "Save the sheet as CSV"),
    ],
)
def test_a_wrong_file_is_named_and_nothing_is_stored(described, write, content, message):
    with pytest.raises(CopilotError, match=rf"^bad\.csv\b.*{message}"):
        described.import_files([write("good.csv", export()), write("bad.csv", content)])
    assert described.status()["events"] == 0
    assert described.search("hall").results == []


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_the_first_umlaut_may_come_late(write, monkeypatch, encoding):
    monkeypatch.setattr(text_files, "MEGABYTE", 64)
    content = export() * 3 + "sensor.washer,Spülen,2026-03-03T10:00:00Z"
    assert read(write("history.csv", content.encode(encoding)))[-1][:2] == ("sensor.washer", "Spülen")


def test_a_number_with_an_exponent_and_an_umlaut_in_two_parts(empty, write, stored):
    rows = [("sensor.bytes", "1,234E+12", ROWS[0][2]), ("sensor.washer", "Spu\u0308len", ROWS[0][2])]
    empty.import_files([write("history.csv", export(delimiter=";", rows=rows))])
    assert [stored(entity_id)[0][1] for entity_id, _, _ in rows] == [1.234e12, "Spülen"]


# Berlin's clocks go back at this moment.
CLOCKS_GO_BACK = datetime(2025, 10, 26, 1, tzinfo=UTC)


def around_the_repeated_hour(entity_id, *minutes):
    moments = (CLOCKS_GO_BACK + timedelta(minutes=each) for each in minutes)
    return [(entity_id, ("off", "on")[n % 2], moment) for n, moment in enumerate(moments)]


def in_local_time(rows):
    local = [(e, s, moment.astimezone(ZoneInfo("Europe/Berlin"))) for e, s, moment in rows]
    return export("%d.%m.%Y %H:%M:%S", rows=local)


HALL_AT_NIGHT = around_the_repeated_hour("light.hall", -300, -15, 15, 1080)


@pytest.mark.parametrize("step", [1, -1], ids=["oldest first", "newest first"])
@pytest.mark.parametrize(
    "rows",
    [
        HALL_AT_NIGHT,
        HALL_AT_NIGHT * 2,
        HALL_AT_NIGHT + around_the_repeated_hour("light.bath", -200, -50, -10, 5, 55, 90),
        around_the_repeated_hour("sensor.hourly", -120, -60, 0, 60),
        sorted(HALL_AT_NIGHT + around_the_repeated_hour("light.bath", -90, 40, 99), key=lambda row: row[2]),
    ],
    ids=["one entity", "pasted twice", "by entity", "hourly", "by time"],
)
def test_the_order_of_rows_tells_the_two_passes_of_the_repeated_hour_apart(write, rows, step):
    path = write("history.csv", in_local_time(rows[::step]))
    assert read(path, times_in="Europe/Berlin") == sorted({(e, s, from_datetime(t)) for e, s, t in rows})


def test_a_time_that_may_lie_in_either_pass_is_disclosed(write):
    path = write("history.csv", in_local_time(around_the_repeated_hour("light.hall", -300, 15, 90)))
    warnings = read_history_csv(ImportSource(path, times_in="Europe/Berlin")).warnings
    assert "1 times lie in the hour that is repeated" in warnings[-1]


def test_a_row_from_before_the_clock_was_set_costs_only_itself(empty, write, sql):
    content = export() + "light.hall,on,1970-01-01T00:00:41.000Z"
    (report,) = empty.import_files([write("history.csv", content)])["files"]
    assert (report["stored"], report["refused"]) == (3, 1)
    assert sql("SELECT min(start) FROM spans") == [(EXPECTED[0][2],)]


def test_options_settle_what_is_ambiguous(write):
    path = write("history.csv", HEADER + "light.hall,off,01/03/2026 07:01:12\n")
    assert read(path, times_in="Europe/Berlin", date_order="dmy") == EXPECTED[:1]


CLIMATE = (
    "entity_id,state,last_changed,current_temperature,hvac_action,target_temp_high,target_temp_low,"
    "temperature,current_temperature,operation_mode,temperature,action,current_humidity,humidity\n"
    "climate.bath,heat,2026-03-01T06:00:01Z,19.125,idle,,,21\n"
    "climate.bath,heat,2026-03-01T06:10:01Z,19.125,idle,,,21\n"
    "climate.bath,heat,2026-03-01T06:20:01Z,19.125,heating,,,21.5\n"
    "water_heater.tank,eco,2026-03-01T06:00:01Z,,,,,,48,eco,55\n"
    "humidifier.cellar,on,2026-03-01T06:00:01Z,,,,,,,,,drying,61,50\n"
    "light.hall,on,2026-03-01T06:00:01Z\n"
)


@pytest.mark.parametrize(
    "content",
    [
        CLIMATE,
        CLIMATE.upper(),
        CLIMATE.replace(",", ";").replace("19.", "19,").replace("21.", "21,"),
        CLIMATE.replace(
            "temperature,operation_mode,temperature", "temperature.1,operation_mode,temperature.1"
        ),
        HEADER + CLIMATE,
        CLIMATE.replace(",55", ",5.5E+01"),
    ],
)
def test_ragged_rows_keep_what_devices_are_set_to_measure_and_do(write, content):
    batches = read_history_csv(ImportSource(write("history.csv", content))).batches
    assert [c.attributes for batch in batches for c in batch.changes] == [
        {"current_temperature": 19.125, "hvac_action": "idle", "temperature": 21},
        {"current_temperature": 19.125, "hvac_action": "heating", "temperature": 21.5},
        {"current_temperature": 48, "temperature": 55},
        {"action": "drying", "current_humidity": 61, "humidity": 50},
        None,
    ]


MIDNIGHT = datetime(2026, 3, 1, tzinfo=UTC)


def sensor_rows(values, entity_id="sensor.a"):
    """By the hours since midnight."""
    return [(entity_id, value, MIDNIGHT + timedelta(hours=hour)) for hour, value in values.items()]


def hours_and_readings(write, rows):
    def hour(at):
        return round((at - from_datetime(MIDNIGHT)) / HOUR, 2)

    batches = list(read_history_csv(ImportSource(write("history.csv", export(rows=rows)))).batches)
    figures = [each for batch in batches for series in batch.statistics for each in series.figures]
    assert all(each.end - each.start == HOUR for each in figures)
    own = [batch for batch in batches if batch.covered_entity_id == "sensor.a"]
    readings = [hour(change.at) for batch in own for change in batch.changes]
    assert all(hour(start) >= readings[0] for batch in own for start, _ in batch.coverage)
    return {hour(each.start): (each.mean, each.last) for each in figures}, readings


def test_old_rows_are_the_means_of_the_hours_that_end_with_them(write):
    rows = sensor_rows({1: 20.5, 2: 20.1, 3: 20.7, 6: 19, 6.51: 19.5, 7.26: 20})
    means = {0: (20.5, None), 1: (20.1, None), 2: (20.7, None), 5: (19, None)}
    assert hours_and_readings(write, rows) == (means, [6.51, 7.26])


def test_an_old_row_at_midnight_ends_the_day_before(empty, write):
    readings = {hour: 100 + hour + 50 * (hour >= 24) for hour in range(30)}
    empty.import_files(
        [write("history.csv", export(rows=sensor_rows(readings, "sensor.gas")))], time_zone="UTC"
    )
    now = MIDNIGHT + timedelta(hours=30)
    assert empty.ask("How much gas did we use yesterday?", now=now)["value"] == 74


def test_a_meter_stood_still_after_two_equal_rows(write):
    rows = sensor_rows({1: 100, 2: 101, 3: 101, 6: 103, 7: 103, 9.51: 104})
    last = {0: 100, 1: 101, 2: 101, 3: 101, 4: 101, 5: 103, 6: 103, 7: 103, 8: 103}
    assert hours_and_readings(write, rows) == ({hour: (None, value) for hour, value in last.items()}, [9.51])


@pytest.mark.parametrize(
    ("rows", "hours"),
    [
        (sensor_rows({1: 20.483333333333334, 2: 20.1, 3: 20.3}), 3),
        (sensor_rows({hour: 500 + hour % 24 * 0.5 + hour // 24 * 12 for hour in range(30)}), 30),
        (sensor_rows({1: 20, 2: 19, 3: 21}) + sensor_rows({9.51: "on"}, "light.hall"), 3),
        (sensor_rows({hour: 15 + abs(hour - 12) / 2 for hour in range(30)}), 0),
        (sensor_rows({hour: 15 + hour for hour in range(8)}), 0),
        (sensor_rows({1: 20, 2: 19, 3: 21, 3.5: 22, 4.25: 20}), 0),
        (sensor_rows({1: 20, 2: 19, 3: 21}) + sensor_rows({0.51: "on"}, "light.hall"), 0),
        (sensor_rows({1: 20, 2: 19, 3.001: 21, 4: 20, 5: 21}), 0),
        (sensor_rows({1: 20, 1.51: 19, 2.51: 21}), 0),
        (sensor_rows({0: 20.123456, 6: 19, 12: 21}), 0),
    ],
    ids=[
        *("long means", "a meter", "before the recorder's states"),
        *("tidy hours", "a warm morning", "tidy minutes", "beside real states", "late once"),
        *("the state at the start", "every six hours"),
    ],
)
def test_rows_on_the_hour_are_statistics_only_where_the_panel_would_write_them(write, rows, hours):
    figures, readings = hours_and_readings(write, rows)
    assert (len(figures), len(readings)) == (hours, sum(row[0] == "sensor.a" for row in rows) - hours)


@pytest.mark.parametrize("file_first", [True, False])
def test_an_export_of_what_was_streamed_adds_nothing(described, write, file_first):
    streamed = [
        change("light.hall", state, moment.timestamp() + 0.123987, "alex") for _, state, moment in ROWS[:2]
    ]
    path = write("history.csv", export("%Y-%m-%dT%H:%M:%S.123Z", rows=ROWS[:2]))
    steps = [lambda: described.import_files([path]), lambda: described.add_events({"changes": streamed})]
    for step in steps if file_first else steps[::-1]:
        step()
    assert described.status()["events"] == 2
    assert recent_changes(described, "light.hall")[0]["cause"]["user_id"] == "alex"


def test_a_long_silence_in_a_busy_file_is_a_gap_and_in_a_quiet_one_is_not(write):
    def coverage(seconds):
        rows = [
            ("light.hall", ("on", "off")[n % 2], datetime.fromtimestamp(1.77e9 + s, UTC))
            for n, s in enumerate(seconds)
        ]
        (batch,) = read_history_csv(ImportSource(write("history.csv", export(rows=rows)))).batches
        return [end - start for start, end in batch.coverage]

    minutes = [60 * n for n in range(601)]
    assert coverage(minutes + [3 * 86400 + s for s in minutes]) == [10 * HOUR, 10 * HOUR]
    assert coverage([0, 60, 7 * 86400, 14 * 86400]) == [14 * DAY]


def test_a_history_with_no_rows_is_fine(empty, write):
    report = empty.import_files([write("history.csv", HEADER)], time_zone="Europe/Lisbon")
    assert report["files"] == [
        {
            "file": "history.csv",
            "kind": "history_csv",
            "stored": 0,
            "repeated": 0,
            "refused": 0,
            "warnings": [],
        }
    ]


@given(st.text(alphabet='0123456789-:/.,;TZ+ "\n\0a', max_size=40))
def test_any_time_is_read_or_refused_by_line(tmp_path, text):
    path = tmp_path / "history.csv"
    path.write_text(f"{HEADER}light.hall,on,{text}")
    try:
        assert [row[:2] for row in read(path, times_in="UTC")] == [("light.hall", "on")]
    except CopilotError as error:
        assert ", line " in str(error)


def test_a_file_leaves_no_address_or_network_name_behind(empty, write, sql):
    private = {
        "sensor.auto_standort": "Mitte",
        "sensor.phone_wlan": "Fritzbox",
        "sensor.car_lat": "52.5200",
        "sensor.car": "Beispielweg 5 Mitte",
        "sensor.router": "2001:db8::1",
        "input_text.note": "hello",
    }
    harmless = {
        "sensor.wifi_signal": "-60",
        "sensor.washer": "Spin cycle",
        "sensor.next_dawn": "2026-03-02T05:00:00+00:00",
    }
    rows = [(entity_id, state, ROWS[0][2]) for entity_id, state in (private | harmless).items()]
    (report,) = empty.import_files([write("history.csv", export(rows=rows))])["files"]
    assert (report["refused"], {row[0] for row in sql("SELECT entity_id FROM entities")}) == (
        len(private),
        set(harmless),
    )


def test_an_import_that_is_called_off_is_completed_by_the_next(folder, tmp_path, write):
    def stop_midway(step, done, total):
        if step == "Storing":
            copilot.backend.jobs.stop()

    with Copilot(folder, progress=stop_midway) as copilot:
        with pytest.raises(CopilotError, match="stopping"):
            copilot.import_files([write("history.csv", export())])
        stored = copilot.status()["events"]
    with Copilot(folder) as copilot, Copilot(tmp_path / "whole") as whole:
        (rest,), (everything,) = (
            c.import_files([tmp_path / "history.csv"])["files"] for c in (copilot, whole)
        )
        assert 0 < stored == everything["stored"] - rest["stored"]
        assert copilot.status()["events"] == everything["stored"]
