import pytest
from hypothesis import given
from hypothesis import strategies as st

from copilot_core.history.rollup import LastReading, summarise
from copilot_core.times import HOUR, MINUTE

READINGS = st.one_of(st.integers(-50, 50).map(float), st.just("unavailable"))


@given(st.dictionaries(st.integers(0, 59), READINGS, min_size=1), READINGS)
def test_an_hour_agrees_with_reading_it_minute_by_minute(by_minute, before):
    carry = LastReading(before, True) if isinstance(before, float) else LastReading()
    hour = summarise(
        HOUR, [(HOUR + minute * MINUTE, by_minute[minute]) for minute in sorted(by_minute)], carry
    )
    state, values = before, []
    for minute in range(60):
        state = by_minute.get(minute, state)
        values += [state] if isinstance(state, float) else []
    assert (hour.minimum, hour.maximum) == (min(values, default=None), max(values, default=None))
    assert hour.mean == (pytest.approx(sum(values) / len(values)) if values else None)
    assert (hour.known_seconds, hour.ends_known) == (60 * len(values), isinstance(state, float))


def test_a_meter_counts_across_a_reset_an_outage_and_jitter():
    states = [102.0, "unavailable", 105.0, 104.5, 106.0, 1.0, 3.0]
    assert (
        summarise(0, [(n * MINUTE, state) for n, state in enumerate(states)], LastReading(100.0, True)).used
        == 6 + 3
    )
