"""What the integration adds to a real Home Assistant's event loop. It runs in Home Assistant's Python."""

import argparse
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.figures import rounded, under
from benchmarks.traffic import busy_home
from devtools.home_assistant import HomeAssistant
from devtools.sidecar import Sidecar

_PROBE = Path(__file__).with_name("event_loop_probe")
_ROUNDS, _CHANGES = 5, 6000


class ProbedHomeAssistant(HomeAssistant):
    def _write_config(self) -> None:
        super()._write_config()
        shutil.copytree(_PROBE, self.config / "custom_components" / _PROBE.name)
        with (self.config / "configuration.yaml").open("a") as configuration:
            print(f"{_PROBE.name}:", file=configuration)

    def probe(self, action: str, **data: object) -> dict[str, float]:
        return dict(self.ask(f"{_PROBE.name}.{action}", **data))

    def microseconds_a_change(self, wait_until_sent: Callable[[], None]) -> float:
        """Of the quickest round, since the others also hold whatever else Home Assistant did."""
        rounds = []
        for _ in range(_ROUNDS):
            started = self.probe("clock")["seconds"]
            self.probe("change", count=_CHANGES)
            wait_until_sent()
            rounds.append(self.probe("clock")["seconds"] - started)
        return 1e6 * min(rounds) / _CHANGES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=1, help="Times the usual size.")
    entities = [each for each in busy_home(1000 * parser.parse_args().size)["entities"] if "area_id" in each]
    with (
        tempfile.TemporaryDirectory() as name,
        Sidecar(Path(name)) as sidecar,
        ProbedHomeAssistant(Path(name)) as ha,
    ):
        expected = 0

        def wait_for_more(changes: int = _CHANGES) -> None:
            nonlocal expected
            expected += changes
            ha.wait_for("the changes to arrive", lambda: sidecar.api("status")["events"] >= expected)

        sidecar.start()
        ha.start()
        ha.probe("furnish", entities=entities)
        without = ha.microseconds_a_change(lambda: None)
        ha.add_integration("home_copilot", url=sidecar.url, token=sidecar.token)
        ha.probe("watch")
        wait_for_more(len(entities) + _ROUNDS * _CHANGES)
        ha.wait_for("the backfill's end", lambda: sidecar.api("status")["last_learned"])
        stall = ha.probe("watch")
        expected = sidecar.api("status")["events"]
        added = ha.microseconds_a_change(wait_for_more) - without
    under("Added to Home Assistant's event loop for a change", added, 50, "µs", f"to its own {without:.0f}")
    busy = f"{rounded(1000 * stall['busy_seconds'])} of processor time"
    under("Longest stall of that loop in a backfill", 1000 * stall["seconds"], 50, "ms", busy)


if __name__ == "__main__":
    main()
