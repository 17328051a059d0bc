"""Each figure here is worked out by hand from the flat's history."""

import pytest

from copilot_core.copilot import Scope
from tests.core.sample_home import at, change
from tests.core.suggestions import flat as home
from tests.core.suggestions.flat import DESCRIPTION, GAS, MOTION, PRICE, RADIATOR, TV, TV_PLUG, TV_POWER


def savings(copilot, **options):
    listed = copilot.suggestions(**options)["suggestions"]
    return {each["saving"]["type"]: each for each in listed if each["kind"] == "saving"}


def learned(copilot, *, without=(), more=(), days=home.DAYS):
    history = home.history(days)
    changes = [each for each in history["changes"] if each["entity_id"] not in without]
    copilot.set_home(DESCRIPTION)
    copilot.add_events({**history, "changes": sorted([*changes, *more], key=lambda each: each["at"])})
    copilot.learn()
    return savings(copilot)


@pytest.mark.parametrize(
    ("kind", "figures", "title"),
    [
        (
            "window_open",
            # 30 of the 33 minutes, on 28 days. No meter is the radiator's.
            {"hours": 14, "amount": None, "cost": None},
            "When the study window has been open for 3 minutes, switch off the study radiator. "
            "When the study window closes, set the study radiator to heat.",
        ),
        (
            "house_empty",
            # 8 of the 8.5 hours, on 20 days
            {"hours": 160, "amount": 16, "cost": 24, "is_of_house": True},
            "When nobody has been at home for 30 minutes, set the living room thermostat to 16°. "
            "When the first "
            "person comes home, set the living room thermostat to 21°, but only between 06:00 and 22:00.",
        ),
        (
            "standby",
            {"hours": 168, "amount": 1.68, "cost": 0.185},
            "At 00:00, switch off “TV plug”, but only if the living room TV is off. At 06:00, switch "
            "on “TV plug”.",
        ),
        (
            "dear_hours",
            # The noon after the last of 14 runs has not come yet.
            {"hours": 26, "amount": 26, "cost": 10.4, "cheaper_cost": 2.6, "cheaper_from": "12:00"},
            "When the washing machine's power rises above 5.2 W, send the notice “Electricity is "
            "usually cheaper "
            "from 12:00.” in Home Assistant, but only between 18:00 and 19:00.",
        ),
    ],
)
def test_a_saving_has_the_measured_figures(flat, kind, figures, title):
    found = savings(flat)[kind]
    assert {name: found["saving"][name] for name in figures} == figures
    assert found["title"] == title
    assert found["reason"] in found["description"]


def test_what_no_meter_or_price_tells_has_no_figure(empty):
    found = learned(empty, without=(GAS, PRICE))
    assert found.keys() == {"window_open", "house_empty", "standby"}
    assert [found["house_empty"]["saving"][name] for name in ("hours", "amount", "cost")] == [160, None, None]
    assert [found["standby"]["saving"][name] for name in ("amount", "cost")] == [1.68, None]
    assert "EUR" not in "".join(each["description"] for each in found.values())


def test_a_few_days_show_no_saving(empty):
    assert learned(empty, days=range(5)) == {}


def test_a_house_with_somebody_in_it_who_has_no_tracker_is_not_empty(empty):
    moments = [at(day, 9 + n / 10) for day in range(5) for n in range(60)]
    walks = [
        change(MOTION, state, each + wait) for each in moments for state, wait in (("on", 0), ("off", 30))
    ]
    assert "house_empty" not in learned(empty, more=walks)


def test_the_power_is_never_cut_at_an_hour_at_which_the_device_was_used(empty):
    late = [(TV, "on", 1), (TV_POWER, "110", 1.001), (TV, "off", 4), (TV_POWER, "10", 4.001)]
    assert "standby" not in learned(
        empty, more=[change(key, state, at(5, hour)) for key, state, hour in late]
    )


def test_a_saving_is_only_for_those_who_may_see_what_it_rests_on(flat):
    everything = {each["entity_id"] for each in DESCRIPTION["entities"]}
    assert savings(flat, scope=Scope("kim")).keys() == {"window_open", "standby", "dear_hours"}
    limited = Scope(admin=True, entity_ids=frozenset(everything - {TV_POWER, RADIATOR}))
    assert savings(flat, scope=limited).keys() == {"house_empty", "dear_hours"}


def test_a_dismissed_saving_stays_dismissed_while_its_figures_move(flat):
    flat.update_suggestion(savings(flat)["standby"]["id"], "dismissed")
    flat.add_events(home.history(range(21, 24)))
    flat.learn()
    assert "standby" not in savings(flat, status="open")
    assert savings(flat, status="dismissed")["standby"]["action"]["entity_id"] == TV_PLUG
