"""Reads a wish for an automation: "tell me when the dryer has finished". No word goes unused."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from copilot_core.habits.rules.model import AutomationRule
from copilot_core.parsing.automating.cutting import WishPart
from copilot_core.parsing.automating.marks import has, pieces_in, without, words_of
from copilot_core.parsing.automating.parts import sentences_of
from copilot_core.parsing.automating.reading import UndecidedError, WishReading
from copilot_core.parsing.automating.recognising import asks, is_a_wish
from copilot_core.parsing.automating.remarks import half_day_of, is_at_odds, last_name_in, restricts, room_of
from copilot_core.parsing.automating.rules import rules_of
from copilot_core.parsing.automating.wording import marked_words
from copilot_core.parsing.question import Doubt, Meant, Question, Setting, WishedFor
from copilot_core.parsing.subjects import loosely, of_entities
from copilot_core.parsing.words import shown

MOST_RULES, MOST_DEVICES = 20, 100
_MOST_QUESTIONS_BACK, _MOST_CHOICES = 2, 7


def wish_question(text: str, setting: Setting, earlier: Meant | None) -> Question | None:
    """None if it is a question, or an order for now."""
    run = marked_words(text, setting)
    if not any(each.is_a_deed or each.mark.levels for each in run):
        return None
    blank = Question(text, setting.language, "wish")
    is_daily, run = has(run, "once_a_day"), without(run, "once_a_day")
    try:
        sentences = sentences_of(run, setting)
        wished = [parts for parts in sentences if is_a_wish(parts, setting)]
    except Doubt as doubt:
        return (
            replace(blank, doubt=doubt)
            if has(run[:1], "orders", "tells") and not has(run, "may_ask")
            else None
        )
    remarks = [part for parts in sentences for part in parts if part.role == "remark" or parts not in wished]
    if not wished or any(part.run[0].words[0].is_asked and asks(part, setting) for part in remarks):
        return None
    telling = [[part for part in parts if part.role != "remark"] for parts in wished]
    if doubted := next((part for part in remarks if restricts(part, telling[0], setting)), None):
        return replace(blank, doubt=Doubt("unclear", (shown(words_of(doubted.run)),)))
    around = [each for part in remarks for each in part.run]
    before = [each for each in around if each.place < telling[0][0].place]
    named = last_name_in(before, setting)
    half_day = half_day_of([*around, *(each for each in run if each.mark.weekdays)], setting)
    reading = WishReading(setting, earlier, named, half_day, room_of(before, named, setting), is_daily)
    said = tuple(shown(words_of(part.run)) for part in remarks if without(part.run, "filler", "polite"))
    question = _question(replace(blank, passed_over=said), telling, reading)
    devices = {
        each.entity_id for rule in (question.wish.rules if question.wish else ()) for each in rule.actions
    }
    later = [part for part in remarks if part.place > telling[0][0].place]
    if not question.doubt and (doubted := is_at_odds(later, devices, setting)):
        return replace(blank, doubt=Doubt("unclear", (shown(words_of(doubted.run)),)))
    return question


def _question(blank: Question, sentences: Sequence[Sequence[WishPart]], reading: WishReading) -> Question:
    reading = replace(reading, passed_over=[])
    try:
        rules = _for_each_room(sentences, reading) or rules_of(sentences, reading)
        if len(rules) > MOST_RULES or len({key for rule in rules for key in rule.entity_ids}) > MOST_DEVICES:
            raise Doubt("too_much")
        if reading.once_a_day and rules[1:]:
            raise Doubt("one_at_a_time")
        rules = [replace(rule, once_a_day=reading.once_a_day) for rule in rules]
    except Doubt as doubt:
        return replace(blank, doubt=doubt)
    except UndecidedError as undecided:
        return _asked_back(blank, sentences, reading, undecided)
    about = of_entities(sorted({key for rule in rules for key in rule.watched_ids}), reading.setting)
    passed_over = (*blank.passed_over, *dict.fromkeys(reading.passed_over))
    return replace(blank, wish=WishedFor(tuple(rules)), about=about, passed_over=passed_over)


def _asked_back(
    blank: Question, sentences: Sequence[Sequence[WishPart]], reading: WishReading, undecided: UndecidedError
) -> Question:
    """Only what would make a whole wish is offered."""
    if len(reading.chosen) >= _MOST_QUESTIONS_BACK:
        return replace(blank, doubt=Doubt("which_device"))
    options = [*undecided.options[:-1][: _MOST_CHOICES - 1], *undecided.options[-1:]]
    read: Mapping[str, Question] = {
        label: _question(
            blank, sentences, replace(reading, chosen={**reading.chosen, undecided.place: value})
        )
        for label, value in options
    }
    if not (sound := {label: each for label, each in read.items() if not each.doubt}):
        return next(iter(read.values()), replace(blank, doubt=Doubt("which_device")))
    labelled = [each for label, each in sound.items() if label] or list(sound.values())
    is_settled = all(each.wish == labelled[0].wish for each in labelled)
    return labelled[0] if is_settled else replace(blank, wish=WishedFor(choices=sound))


def _for_each_room(sentences: Sequence[Sequence[WishPart]], reading: WishReading) -> list[AutomationRule]:
    """For "when a window is open, switch off the radiator in that room"."""
    parts, setting = [part for each in sentences for part in each], reading.setting
    if not any(has(part.run, "same_room") for part in parts) or reading.remarked_area_id:
        return []
    pieces = pieces_in((each for part in parts for each in part.run), setting)
    is_general = any(piece.cue.of_set for piece in pieces) or any(
        isinstance(each, Meant) and each.is_set for each in reading.chosen.values()
    )
    about = loosely(words_of(each for part in parts for each in part.run), setting)
    if not (is_general or (about and about.is_set)) or (about and about.place):
        return []
    rules: list[AutomationRule] = []
    for area_id in setting.readers.home.areas:
        with suppress(Doubt, UndecidedError):
            rules += rules_of(sentences, replace(reading, area_id=area_id, chosen={}))
    return rules
