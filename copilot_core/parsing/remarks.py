"""Tells a question from what is said around it: "I have a headache, how high is the CO2?"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from copilot_core.parsing.cues import CHATTER, Cue, Piece, subject_words
from copilot_core.parsing.question import Doubt, Setting
from copilot_core.parsing.subjects import Glance, sort_of
from copilot_core.parsing.times import take_times
from copilot_core.parsing.words import NO_WORD

_SHORTEST_REMARK = _LONGEST_TAG = 3
_ASKED_GROUPS = ("best", "listed", "counted")
_FULL_STOP = re.compile(r"[?!:]|\.\s")
_PAUSE = re.compile(r"[,;()\u2014…]|\s[-\u2013]\s")


class Utterance(NamedTuple):
    # The parts of the question between its pauses.
    parts: list[list[Piece]]
    remarks: list[list[Piece]]
    # What corrects it: "…, I mean last week".
    amendment: list[Piece]


def taken_apart(pieces: Sequence[Piece], setting: Setting) -> Utterance:
    sentences = [
        [each for part in _split(sentence, _PAUSE) for each in _cut(part, setting)]
        for sentence in _split(pieces, _FULL_STOP)
    ]
    sentences = _with_tags_resolved(sentences)
    parts = [part for sentence in sentences for part in sentence]
    main = max(reversed(parts), key=lambda part: _weight(part, setting), default=[])
    said, is_amending = Utterance([], [], []), False
    for sentence in sentences:
        is_apart = not any(part is main for part in sentence)
        for part in sentence:
            is_after = any(each is main for each in said.parts)
            is_amending |= is_after and _amends(part)
            if is_amending:
                said.amendment.extend(piece for piece in part if not piece.cue.amends)
            elif part is not main and _is_remark(part, main, setting, is_after=is_after, is_apart=is_apart):
                said.remarks.append(part)
            else:
                said.parts.append(part)
    return said


def _with_tags_resolved(sentences: list[list[list[Piece]]]) -> list[list[list[Piece]]]:
    """ "Kim says the TV wasn't on. Was it?" asks whether the TV was on."""
    *before, last = [part for sentence in sentences for part in sentence] or [[]]
    if not (before and _is_a_tag(last)) or any(piece.cue.asks for piece in before[-1]):
        return sentences
    start = max((n + 1 for n, piece in enumerate(before[-1]) if piece.cue.reports), default=0)
    asking = Piece(last[0].words[:1], Cue(whether=True, opens=True, courtesy="other", harmless=True))
    stated = [
        piece._replace(cue=structs.replace(piece.cue, negated=False, harmless=True))
        if piece.cue.negated
        else piece
        for piece in before[-1][start:]
    ]
    return [*([part] for part in before[:-1]), [[*stated, asking]]]


def _amends(part: Sequence[Piece]) -> bool:
    return next(
        (piece.cue.amends for piece in part if piece.cue != CHATTER and not piece.cue.courtesy), False
    )


def glance_at(pieces: Sequence[Piece], setting: Setting) -> Glance:
    """At what is left of them without their times."""
    _, rest = take_times(subject_words(pieces), setting.language)
    return sort_of(rest, setting)


def _split(pieces: Sequence[Piece], mark: re.Pattern[str]) -> list[list[Piece]]:
    parts: list[list[Piece]] = []
    for piece in pieces:
        word, before = piece.words[0], parts[-1][-1].words[-1] if parts else NO_WORD
        # "Am 3. Mai", "Nov. 9" "Monday, 3 May" and "May 3, 2025" have no pause.
        is_in_a_date = word.lead.startswith(".") and (before.form == "digits") != (word.form == "digits")
        is_in_a_date &= not (piece.cue.asks or piece.cue.opens or piece.cue.measure) and "," not in word.lead
        is_in_a_date |= word.form == "digits" and (
            "," in word.lead or (before.form == "digits" and len(word.text) == len("2025"))
        )
        if not parts or (mark.search(word.lead) and not is_in_a_date):
            parts.append([])
        parts[-1].append(piece)
    return parts


def _cut(part: list[Piece], setting: Setting) -> Iterator[list[Piece]]:
    """Speech has no commas: a remark ends where the question word or its verb begins."""
    for position in range(_SHORTEST_REMARK, len(part)):
        cue, lead, rest = part[position].cue, part[:position], part[position + 1 :]
        if (
            cue.link == "or"
            and rest[1:]
            and rest[0].cue.opens
            and (rest[1].cue.pronoun or rest[1].cue.personal)
        ):
            # "Is it running, or did it stop?"
            yield from (lead, [Piece(part[position].words, Cue(remarks=True, harmless=True)), *rest])
            return
        if lead[0].cue.opens or lead[0].cue.joint or any(_asks(each.cue) for each in lead):
            continue
        is_inverted = cue.opens and bool(rest) and rest[0].cue.article
        if (cue.asks not in (None, "list") or cue.measure or is_inverted) and (
            any(each.cue.personal for each in lead) or len(glance_at(lead, setting).strange) > 1
        ):
            yield from (lead, part[position:])
            return
    yield part


def _asks(cue: Cue) -> bool:
    return bool(cue.asks or cue.measure) or cue.grouped in ("best", "listed", "counted")


def _weight(part: Sequence[Piece], setting: Setting) -> tuple[bool, ...]:
    first, cues = part[0].cue, [piece.cue for piece in part]
    # "When the door opened" has no verb after its first word, and "when was it opened" has.
    asks_when = first.asks == "when" and any(cue.opens or cue.order or cue.typical for cue in cues[1:2])
    is_subordinate = bool(first.joint) and not first.preposition and not asks_when and len(part) > 1
    glance = glance_at(part, setting)
    return (
        part[-1].words[-1].is_asked and not _is_a_tag(part),
        not (is_subordinate or first.remarks or _amends(part)),
        any(cue.asks not in (None, "list") or cue.measure or cue.grouped in _ASKED_GROUPS for cue in cues[:2])
        and not _is_idle(part),
        any(cue.measure or cue.asks not in (None, "list") for cue in cues) and not _is_idle(part),
        any(cue.topic or cue.extreme or cue.whether for cue in cues)
        or (first.opens and (glance.names_something or glance.says_state)),
        glance.names_something,
        not _is_idle(part),
    )


def _is_a_tag(part: Sequence[Piece]) -> bool:
    """As in "…, haven't they?" and "Was it?", which ask whether the statement before is true."""
    cues = [piece.cue for piece in part]
    is_small = all(cue.opens or cue.pronoun or (cue.personal and not cue.article) or cue.tag for cue in cues)
    return len(cues) <= _LONGEST_TAG and is_small and (cues[0].opens or cues[0].tag)


def _is_idle(part: Sequence[Piece]) -> bool:
    return all(piece.cue.harmless and not piece.is_content and not piece.cue.is_wish for piece in part)


def _is_remark(
    part: Sequence[Piece], main: Sequence[Piece], setting: Setting, *, is_after: bool, is_apart: bool
) -> bool:
    first, cues, glance = part[0].cue, [piece.cue for piece in part], glance_at(part, setting)
    if first.remarks or (first.joint == "since" and glance.strange and not glance.says_state):
        return True
    has_a_verb = any(cue.opens or cue.past or cue.copula for cue in cues)
    is_personal = any(cue.personal and not cue.article for cue in cues)
    if is_after and any(cue.asks for cue in cues[:1]) and any(piece.is_content for piece in part):
        raise Doubt("one_at_a_time")
    if is_apart:
        # "Gas yesterday. In kWh." goes on.
        is_a_lead = not (is_after or take_times(subject_words(part), setting.language)[0])
        says_more = bool(glance.strange) or glance.names_something or glance.says_state
        return has_a_verb or is_personal or says_more or is_a_lead
    # These limit the question, whatever else is in them.
    if first.joint or first.preposition or any(cue.unsupported or cue.joint == "while" for cue in cues):
        return False
    # "…, die bei uns je eingestellt war?" describes what is asked for.
    if is_after and first.article and not first.personal and part[1:] and part[1].cue.preposition:
        return False
    if is_after and not (has_a_verb or is_personal or any(cue.personal for cue in cues[:1])):
        return False
    is_statement = any(cue.opens or cue.past for cue in cues[1:]) and not any(cue.asks for cue in cues)
    is_mended = any(word.is_mended for piece in part for word in piece.words)
    is_idle = (
        (is_mended or first.opens) and not glance.names_something and glance_at(main, setting).names_something
    )
    return bool(is_personal or glance.strange or (is_statement and not first.link) or is_idle)
