"""Sums busy sensors' readings up by the hour: for quick reading, and in their place at the size cap."""

from collections.abc import Sequence

import numpy as np

from copilot_core.arrays import Records, as_rows
from copilot_core.history.blocks import Extent
from copilot_core.history.journal import READING
from copilot_core.history.judging import CONTEXT
from copilot_core.history.series import Series, spans_of
from copilot_core.history.states import SAMPLE_STEP, can_be_condition
from copilot_core.history.summaries import Levels, Origin, hours_of, summarise
from copilot_core.history.tables import Tables
from copilot_core.history.tags import Tag
from copilot_core.home.model import Entity
from copilot_core.times import EPOCH, FOREVER, HOUR, SECOND, Micros, Span, common, merged, union, without

# In readings an hour. With fewer, the summary or what is left after thinning would be about as large.
_WORTH_SUMMING, _WORTH_THINNING, _WORTH_SAMPLING = 20, 10, 30
_BLOCKS_A_STEP = 12


def can_be_thinned(block: Extent) -> bool:
    return _is_dense(block, _WORTH_THINNING)


class Summing:
    """Each method does one short step in the caller's transaction."""

    def __init__(self, tables: Tables, ref: int, entity: Entity) -> None:
        self._tables, self._ref, self._series = tables, ref, Series(tables, ref, entity)

    def summarise(self) -> bool:
        """Returns whether there was anything left to do."""
        tables, ref, basis = self._tables, self._ref, self._series.basis
        summed = tables.summed(ref, basis)
        for start, end in without([(EPOCH, self._settled_until())], summed)[:1]:
            blocks = tables.raw.blocks.extents(ref, start, end, _BLOCKS_A_STEP)
            if len(blocks) == _BLOCKS_A_STEP:
                end = min(end, _hour_of(blocks[-1].last) + HOUR)
            tables.summaries.cut(ref, start, end)
            if spans := self._dense_spans(blocks, _WORTH_SUMMING, (start, end)):
                hours = summarise(
                    self._series.levels(spans[0][0], spans[-1][1]), hours_of(as_rows(spans)), as_rows(spans)
                )
                for name in ("minimum_at", "maximum_at"):
                    hours[name] = np.maximum(hours[name] - hours[name] % int(SECOND), hours["at"])
                tables.summaries.put(ref, hours)
            tables.set_summed(ref, basis, merged([*summed, (start, end)]))
            return True
        return False

    def thin(self, most_bytes: float) -> Micros | None:
        """Replace the oldest dense readings by hourly figures and samples. Returns until when it has."""
        if not (blocks := self._tables.raw.blocks.extents(self._ref)):
            return None
        # The newest hour is still under way, and the readings of a gap may still arrive.
        period, heard = (EPOCH, _hour_of(blocks[-1].last)), self._tables.coverage.by_own_record(self._ref)
        chosen: list[Extent] = []
        for block in filter(can_be_thinned, blocks):
            if common(self._dense_spans([block], _WORTH_THINNING, period), heard):
                chosen.append(block)
            if len(chosen) == _BLOCKS_A_STEP or (chosen and sum(each.size for each in chosen) >= most_bytes):
                break
        spans = common(self._dense_spans(chosen, _WORTH_THINNING, period), heard)
        self._tables.raw.seal([self._ref], spans[-1][1] if spans else EPOCH)
        for stretch in list(self._series.stretches(spans)):
            self._replace(stretch, heard)
        return spans[-1][1] if spans else None

    def _replace(self, spans: Sequence[Span], heard: Sequence[Span]) -> None:
        tables, ref, entity = self._tables, self._ref, self._series.entity
        levels = self._series.levels(spans[0][0], spans[-1][1])
        # The first reading after a gap stays: what held until then, and what it adds, depends on the gap.
        times = np.append(levels.at[(levels.tag != 0) | ~np.isnan(levels.value)], int(FOREVER))
        begins = as_rows(heard)[:, 0]
        firsts = zip(begins.tolist(), (times[times.searchsorted(begins)] + 1).tolist(), strict=True)
        if not (spans := without(spans, union(firsts, EPOCH))) or not self._series.can_convert(levels):
            return
        hours = summarise(levels, hours_of(as_rows(spans)), as_rows(spans))
        hours["origin"], hours["tag"] = Origin.THINNED, (tag := tables.raw.tags.number(ref, Tag(entity.unit)))
        hours["minimum_at"] = hours["maximum_at"] = 0
        tables.figures.put(ref, hours[hours["readings"] > 0])
        is_busy = hours["readings"].mean() >= _WORTH_SAMPLING
        if is_busy and can_be_condition(entity.device_class, entity.state_class):
            tables.samples.put(ref, _samples(levels, spans, tag))
        for span in spans:
            tables.raw.cut_readings(ref, span)
            tables.summaries.cut(ref, *span)

    def _settled_until(self) -> Micros:
        """Until when no reading that is still to come can change a verdict."""
        sql = "SELECT first, count FROM reading_blocks WHERE entity = ? ORDER BY last DESC LIMIT 2"
        after = 0
        for first, count in self._tables.storage.rows(sql, self._ref):
            if (after := after + count) >= CONTEXT:
                return _hour_of(first)
        return EPOCH

    def _dense_spans(self, blocks: Sequence[Extent], least: int, within: Span) -> list[Span]:
        """The whole hours of these blocks, but for those that have figures already."""
        dense = [(_hour_of(b.first), _hour_of(b.last) + HOUR) for b in blocks if _is_dense(b, least)]
        if not (spans := common(merged(dense), [within])):
            return []
        return without(spans, spans_of(self._tables.figures.between(self._ref, spans[0][0], spans[-1][1])))


def _is_dense(block: Extent, least: int) -> bool:
    return block.records >= least * max((block.last - block.first) / HOUR, 1)


def _hour_of(at: Micros) -> Micros:
    return at - at % HOUR


def _samples(levels: Levels, spans: Sequence[Span], tag: int) -> Records:
    """The last sound reading of every few minutes."""
    last = levels.sound_readings(spans).last_of_each(SAMPLE_STEP)
    samples = np.zeros(len(last.at), READING)
    samples["at"], samples["value"], samples["tag"] = last.at, last.value, tag
    return samples
