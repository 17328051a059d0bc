import os
from datetime import datetime

import pytest

from copilot_core.copilot import CopilotError
from copilot_core.history.importers import energy_csv
from copilot_core.history.importers.energy_csv import read_energy_csv
from copilot_core.history.importers.source import ImportSource
from copilot_core.times import HOUR, from_datetime

DAYS = "2026-03-13T23:00:00.000Z,2026-03-14T23:00:00.000Z"
DOWNLOAD = (
    f"entity_id,type,unit,{DAYS}\n"
    "sensor.em_1,grid_consumption,kWh,11.5,1234.25\n"
    "sensor.em_1_cost,grid_consumption_cost,EUR,3.45,4\n"
    "grid_co:meter_7,gas_consumption,m3,,4\n"
    "sensor.garden,device_consumption_water,L,1.2e-7,0\n"
    ",calculated_consumed_grid,kWh,11.5,1234.25\n"
)


def read(path, **options):
    file = read_energy_csv(ImportSource(path, **options))
    series = [each for batch in file.batches for each in batch.statistics]
    return file.entities, {each.entity_id: each for each in series}


def test_each_row_is_a_meter_with_what_it_counted(write):
    entities, series = read(write("energy.csv", DOWNLOAD))
    assert {(e.entity_id, e.device_class, e.unit, e.state_class, e.statistic_id) for e in entities} == {
        ("sensor.em_1", "energy", "kWh", "total", None),
        ("sensor.em_1_cost", "monetary", "EUR", "total", None),
        ("sensor.grid_co__meter_7", "gas", "m³", "total", "grid_co:meter_7"),
        ("sensor.garden", "water", "L", "total", None),
    }
    assert {key: [figures.used for figures in each.figures] for key, each in series.items()} == {
        "sensor.em_1": [11.5, 1234.25],
        "sensor.em_1_cost": [3.45, 4],
        "sensor.grid_co__meter_7": [4],
        "sensor.garden": [1.2e-7, 0],
    }
    assert series["sensor.grid_co__meter_7"][2:] == ("m³", "grid_co:meter_7")


@pytest.mark.parametrize(
    "content",
    [
        DOWNLOAD.upper(),
        "Energy in March\n\n" + DOWNLOAD.replace("\n", ",,\r\n"),
        DOWNLOAD.replace("m3", "m³").encode("cp1252"),
        DOWNLOAD.replace(",", ";").replace("1234.25", "1.234,25").replace("11.5", "11,5"),
        DOWNLOAD.replace(DAYS, "14.03.2026 00:00,15.03.2026 00:00"),
        DOWNLOAD.replace(DAYS, "3/14/2026,3/15/2026"),
        DOWNLOAD.replace(DAYS, '"Mar 14, 2026","Mar 15, 2026"'),
        DOWNLOAD.replace(DAYS, "46095,46096"),
        DOWNLOAD.replace(DAYS, f"{DAYS},Total").replace(",4\n", ",4,99\n"),
        DOWNLOAD * 2,
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(write, content):
    assert read(write("saved.csv", content), times_in="Europe/Berlin") == read(write("energy.csv", DOWNLOAD))


@pytest.mark.parametrize(
    ("starts", "zone", "hours"),
    [
        (["03-01T10:00", "03-01T11:00", "03-01T15:00"], None, [1, 1, 1]),
        (["03-01T10:00", "03-01T10:05", "03-01T10:30"], None, [1 / 12] * 3),
        (["03-01T10:00"], "Europe/Berlin", [1]),
        (["03-24T23:00", "03-27T23:00", "03-28T23:00"], "Europe/Berlin", [24, 24, 23]),
        (["03-27T23:00", "03-28T23:00", "03-29T22:00"], None, [24, 23, 24]),
        (["03-27T23:00", "03-28T23:00", "03-29T22:00"], "America/Denver", [24, 23, 24]),
        (["01-31T23:00", "02-28T23:00"], "Europe/Berlin", [28 * 24, 31 * 24 - 1]),
        (["01-01T08:00", "02-01T08:00", "05-01T07:00"], None, [31 * 24, 28 * 24, 31 * 24]),
        (["01-31T18:30", "02-28T18:30"], "Asia/Kolkata", [28 * 24, 31 * 24]),
    ],
)
def test_a_column_ends_by_the_home_s_clock(write, starts, zone, hours):
    times = [f"2026-{start}:00.000Z" for start in starts]
    content = f"entity_id,type,unit,{','.join(times)}\nsensor.a,gas_consumption,m3{',1' * len(times)}"
    figures = read(write("energy.csv", content), time_zone=zone)[1]["sensor.a"].figures
    assert [each.start for each in figures] == [from_datetime(datetime.fromisoformat(t)) for t in times]
    assert [(each.end - each.start) / HOUR for each in figures] == pytest.approx(hours)


def test_a_day_that_was_not_over_at_the_download_is_left_out(write):
    path, noon = write("energy.csv", DOWNLOAD), datetime.fromisoformat("2026-03-15T11:00Z").timestamp()
    os.utime(path, (noon, noon))
    assert [figures.used for figures in read(path)[1]["sensor.em_1"].figures] == [11.5]
    assert "was not over" in read_energy_csv(ImportSource(path)).warnings[0]


@pytest.mark.parametrize(
    ("more", "question", "value"),
    [
        ("", "How much gas did we use yesterday?", 4),
        ("", "How much electricity did we use yesterday?", 1234.25),
        (",calculated_total_consumption,kWh,20,1300", "How much electricity did we use yesterday?", 1300),
    ],
)
def test_questions_find_the_meters(empty, write, more, question, value):
    path = write("energy.csv", DOWNLOAD + more)
    empty.import_files([path], time_zone="Europe/Berlin")
    assert empty.import_files([path])["files"][0]["stored"] == 0
    assert empty.ask(question, now=datetime.fromisoformat("2026-03-16T09:00Z"))["value"] == value


def test_an_import_knows_the_home_s_clock(empty, write):
    path = write("energy.csv", "entity_id,type,unit,2026-03-01T10:00:00.000Z\nsensor.a,gas_consumption,m3,1")
    assert empty.import_files([path], time_zone="Europe/Berlin")["files"][0]["stored"] == 1


def test_local_times_have_one_hour_twice(write):
    header = ",".join(f"26.10.2025 0{hour}:00" for hour in (1, 2, 2, 3))
    path = write("energy.csv", f"entity_id,type,unit,{header}\nsensor.a,gas_consumption,m3,1,2,3,4")
    figures = read(path, times_in="Europe/Berlin")[1]["sensor.a"].figures
    assert [(each.start - figures[0].start) / HOUR for each in figures] == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (DOWNLOAD.replace("3.45", "n/a"), "line 3: 'n/a' is not a number"),
        (DOWNLOAD.replace("3.45", "3,45"), "line 3: found 6 fields under a header of 5"),
        (DOWNLOAD.replace("sensor.garden", "My garden"), "line 5: 'My garden' is not an entity id"),
        (DOWNLOAD.replace("03-14T23", "03-44T23"), "line 1: '2026-03-44T23:00:00.000Z' is not a date"),
        (DOWNLOAD.replace("03-14T23", "03-13T23"), "line 1: the column .* is there twice"),
        (DOWNLOAD.replace("14T23:00", "14T23:07"), "line 1: .* is not the start of a period"),
        (f"entity_id,type,unit,{DAYS[:24]}\nsensor.a,gas_consumption,m3,1", "line 1: a single column"),
        (DOWNLOAD.replace(DAYS, "Sat,Sun"), "line 1: no column has a time as its name"),
        (f"entity_id,type,{DAYS}\n", "line 1: the header lacks unit"),
        (DOWNLOAD * 2, "line 9: it has more than 20 figures"),
    ],
)
def test_a_wrong_file_is_named_by_line(empty, write, monkeypatch, content, message):
    monkeypatch.setattr(energy_csv, "MOST_CELLS", 20)
    with pytest.raises(CopilotError, match=rf"^bad\.csv, {message}"):
        empty.import_files([write("bad.csv", content)], time_zone="Europe/Berlin")
