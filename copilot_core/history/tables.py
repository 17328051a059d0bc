"""The parts of the stored history, for those in this package that work across them."""

from copilot_core.history.blocks import Blocks
from copilot_core.history.coverage import Coverage
from copilot_core.history.journal import READING
from copilot_core.history.raw import BLOCK_READINGS, RawHistory
from copilot_core.history.spans import StoredSpans
from copilot_core.history.summaries import SUMMARY
from copilot_core.storage.database import Storage
from copilot_core.times import EPOCH, FOREVER, HOUR, Micros, Span, without

_BLOCK_HOURS = 2048


class Tables:
    def __init__(self, storage: Storage) -> None:
        self.storage, self.raw, self.coverage = storage, RawHistory(storage), Coverage(storage)
        # Hours of readings that are still there. They count only within `summed`, and can be made again.
        self.summaries = Blocks(storage, "summary_blocks", SUMMARY, _BLOCK_HOURS)
        # Hours, days or months that stand in place of readings.
        self.figures = Blocks(storage, "figure_blocks", SUMMARY, _BLOCK_HOURS)
        # A reading of every few minutes, of hours that were thinned.
        self.samples = Blocks(storage, "sample_blocks", READING, BLOCK_READINGS)
        # The moments at which an entity took over from another.
        self.handovers = StoredSpans(storage, "handover")

    def period(self, ref: int) -> Span | None:
        """The entity's first and last stored moment."""
        return self.raw.periods([ref], self.figures).get(ref)

    def summed(self, ref: int, basis: str) -> list[Span]:
        """`basis` names the rules and the unit. A summary that was made under others is of no use."""
        sql = "SELECT start, end FROM summed WHERE entity = ? AND basis = ? ORDER BY start"
        return self.storage.rows(sql, ref, basis)

    def set_summed(self, ref: int, basis: str, spans: list[Span]) -> None:
        self.storage.db.execute("DELETE FROM summed WHERE entity = ?", [ref])
        sql = "INSERT INTO summed VALUES (?, ?, ?, ?)"
        self.storage.db.conn.executemany(sql, [(ref, *span, basis) for span in spans])

    def distrust_summaries(self, ref: int, span: Span) -> None:
        """Something has changed in that time, and with it perhaps the verdicts on the readings around it."""
        value, blocks = self.storage.value, "FROM reading_blocks WHERE entity = ? AND last"
        if not value(f"SELECT 1 {blocks} >= ?", ref, span[0]):
            return
        if not (basis := value("SELECT basis FROM summed WHERE entity = ?", ref)):
            return
        start: Micros = value(f"SELECT first {blocks} < ? ORDER BY last DESC LIMIT 1", ref, span[0]) or EPOCH
        end: Micros = (
            value(f"SELECT last {blocks} >= ? ORDER BY last LIMIT 1 OFFSET 1", ref, span[1]) or FOREVER
        )
        known = self.summed(ref, basis)
        if (left := without(known, [(start - start % HOUR, end - end % HOUR + HOUR)])) != known:
            self.set_summed(ref, basis, left)
