"""How runs ended is kept for each automation, up to a limit, and erased with what it tells of."""

import pytest

from copilot_core.automations.store import KEPT_OF_EACH, EndingStore
from copilot_core.copilot import Copilot
from copilot_core.home.store import HomeStore
from copilot_core.times import EPOCH, FOREVER, from_seconds
from tests.core import sample_home
from tests.core.sample_home import AUTOMATION, KETTLE, MOTION, START


@pytest.fixture
def copilot(tmp_path):
    with Copilot(tmp_path) as opened:
        opened.set_home(sample_home.description())
        yield opened


def send(copilot, count, outcome="condition"):
    stops = [{"kind": "state", "entity_ids": [MOTION]}]
    endings = [
        {"entity_id": AUTOMATION, "at": START + n, "outcome": outcome, "stops": stops} for n in range(count)
    ]
    copilot.add_events({"endings": endings, "watched": [START, START + 5000]})


def kept(copilot):
    """The endings, and the time of which none is missing."""
    services = copilot.backend.services
    ref = services[HomeStore].home.refs[AUTOMATION]
    return services[EndingStore].between(ref, (EPOCH, FOREVER)), services[EndingStore].watched(ref)


def test_a_run_that_was_under_way_is_replaced_by_its_end(copilot):
    send(copilot, 1, "running")
    send(copilot, 1, "finished")

    assert [each.outcome for each in kept(copilot)[0]] == ["finished"]


def test_the_time_of_dropped_endings_no_longer_counts_as_watched(copilot):
    send(copilot, 2 * KEPT_OF_EACH)

    endings, watched = kept(copilot)
    assert [endings[0].at, len(endings)] == [START + KEPT_OF_EACH, KEPT_OF_EACH]
    assert watched == [(from_seconds(START + KEPT_OF_EACH - 1) + 1, from_seconds(START + 5000))]


@pytest.mark.parametrize("keep_learning", [False, True])
def test_forgetting_takes_the_endings_that_met_the_entity(copilot, keep_learning):
    send(copilot, 3)

    copilot.forget(entity_ids=[KETTLE], keep_learning=keep_learning)
    assert len(kept(copilot)[0]) == 3
    copilot.forget(entity_ids=[MOTION], keep_learning=keep_learning)
    assert kept(copilot) == ([], [])
