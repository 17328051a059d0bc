"""Reads a question, a follow-up to the last one, or the reply to what we asked back."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from copilot_core.figures.aspects import UTILITIES
from copilot_core.figures.query import Period, listed
from copilot_core.language.words import words as folded_words
from copilot_core.parsing.automating import wish_question
from copilot_core.parsing.clauses import Clause
from copilot_core.parsing.cues import CHATTER, Piece, pieces_of
from copilot_core.parsing.follow_ups import Turn, follow_up
from copilot_core.parsing.limits import take_limits
from copilot_core.parsing.misses import miss_question
from copilot_core.parsing.question import Doubt, Option, Question, Setting, Topic
from copilot_core.parsing.reading import read_words
from copilot_core.parsing.remarks import Utterance, glance_at, taken_apart
from copilot_core.parsing.resolving import Resolver
from copilot_core.parsing.sentence import Sentence, sentence_of
from copilot_core.parsing.subjects import of_entities
from copilot_core.parsing.subjects.strangers import has_kin
from copilot_core.parsing.times import TimeWords
from copilot_core.parsing.topics import question_of


def understand(text: str, setting: Setting, last: Turn | None = None) -> Turn:
    words = read_words(text, setting.language, setting.names)
    pieces = pieces_of(words, setting.language, setting.names)
    try:
        turn = (
            _reply(text, pieces, setting, last)
            or _wish(text, setting, last)
            or _turn(text, taken_apart(pieces, setting), setting, last)
        )
    except Doubt as doubt:
        turn = Turn(Question(text, setting.language, "figure", doubt=doubt))
    mended = dict.fromkeys(word.shown for word in words if word.is_mended)
    # A wish was read with more words, and its answer says how.
    mended = {} if turn.question.topic == "wish" else mended
    corrections = tuple((typed, "".join(w.text for w in words if w.shown == typed)) for typed in mended)
    return replace(turn, question=replace(turn.question, corrections=corrections))


def spoken_of(entity_ids: Sequence[str], setting: Setting) -> Turn:
    """After another agent has answered about these."""
    about = of_entities(entity_ids, setting) if entity_ids else None
    return Turn(Question("", setting.language, "unknown", about=about), about=about)


def _wish(text: str, setting: Setting, last: Turn | None) -> Turn | None:
    question = wish_question(text, setting, last.about if last else None)
    return Turn(question, about=question.about) if question else None


def _turn(text: str, said: Utterance, setting: Setting, last: Turn | None) -> Turn:
    if miss := miss_question(text, said, setting, last):
        return Turn(miss, about=miss.about)
    sentence = sentence_of(said, setting)
    following = last and not sentence.contexts and follow_up(sentence, last, setting)
    turn = (
        _asked(text, following, setting, is_follow_up=True)
        if following
        else _in_context(text, sentence, setting)
    )
    if not said.amendment:
        return turn
    amended = follow_up(sentence_of(Utterance([said.amendment], [], []), setting), turn, setting, must=True)
    return _asked(text, amended or sentence, setting, is_follow_up=bool(following))


def _in_context(text: str, sentence: Sentence, setting: Setting) -> Turn:
    """A remark completes a question that names nothing, or too little."""
    main, alone = sentence.main, _asked(text, sentence, setting, is_follow_up=False)
    glance = glance_at(main.pieces, setting)
    is_open = not glance.names_something or (
        main.cue.pronoun and not main.cue.quantity and main.cue.asks == "how_much"
    )
    # "It is cold in the study, what is it set to there?"
    is_open |= main.cue.there and bool(
        alone.question.about and alone.question.about.is_set and not alone.question.about.place
    )
    # "I pay for the heater. What has it cost in electricity?" is not about the house's meter.
    is_open |= _points_back(main) and _is_of_the_house(alone.question)
    if not sentence.contexts or not (alone.question.doubt or is_open):
        return alone
    completed = (sentence.with_clause(main, _completed(main, each)) for each in sentence.contexts)
    turns = [_asked(text, each, setting, is_follow_up=False) for each in completed]
    sound = {turn.question.query: turn for turn in turns if not turn.question.doubt}
    if not turns[0].question.doubt or len(sound) == 1:
        return next(iter(sound.values()))
    return turns[0] if is_open and not glance.strange else alone


def _is_of_the_house(question: Question) -> bool:
    return bool(question.query and UTILITIES.keys() & listed(question.query.of.thing))


def _points_back(main: Clause) -> bool:
    """By a pronoun, or by an article that stands alone: "Was hat der gestern gekostet?"."""
    places = {piece.place for piece in main.pieces if piece.is_content or piece.cue.is_wish}
    is_alone = any(
        p.cue.article and not p.cue.personal and p.words[-1].place + 1 not in places for p in main.pieces
    )
    return (main.cue.pronoun or is_alone) and not any(piece.cue.personal for piece in main.pieces)


def _completed(main: Clause, context: Sequence[Piece]) -> Clause:
    limits, rest = take_limits(context)
    values, rest = take_limits(rest, exact=True)
    return replace(main, pieces=(*rest, *main.pieces), limits=(*limits, *values, *main.limits))


def _asked(text: str, sentence: Sentence, setting: Setting, *, is_follow_up: bool) -> Turn:
    resolver = Resolver(sentence, setting)
    question = replace(question_of(resolver, text), is_follow_up=is_follow_up)
    if doubt := question.doubt:
        return Turn(question, sentence, None, bool(doubt.options), resolver.doubted, doubt.options)
    # From now on its times are settled, so that "the day before" can count from them.
    query = question.query
    periods = (question.period, query.compare.period if query and query.compare else None)
    settled = tuple(each for each in map(_without_event, periods) if each)
    return Turn(question, replace(sentence, times=TimeWords(), earlier=settled), question.about)


def _without_event(period: Period | None) -> Period | None:
    bare = period and structs.replace(period, event=None)
    return None if bare == Period() else bare


def _reply(text: str, pieces: Sequence[Piece], setting: Setting, last: Turn | None) -> Turn | None:
    """For words that ask nothing themselves."""
    cues = [piece.cue for piece in pieces]
    is_idle = all(cue.courtesy or cue.reply or cue == CHATTER or cue.article or cue.pronoun for cue in cues)
    if last and last.is_pending:
        if offer := _chosen(text, pieces, last.offers) or _introduced(pieces, last.offers, setting):
            return _resumed(text, offer, setting, last)
        if is_idle and any(cue.reply == "no" for cue in cues):
            return _nothing_asked(text, "withdrawn", setting, None)
    if not is_idle or not any(cue.courtesy or cue.reply for cue in cues):
        return None
    is_greeting = any(cue.courtesy == "greeting" for cue in cues)
    is_thanks = any(cue.courtesy == "thanks" for cue in cues)
    return _nothing_asked(
        text, "thanks" if is_thanks else "greeting" if is_greeting else "withdrawn", setting, last
    )


def _nothing_asked(text: str, topic: Topic, setting: Setting, last: Turn | None) -> Turn:
    question = Question(text, setting.language, topic)
    return Turn(question, last.sentence, last.about) if last and not last.is_pending else Turn(question)


def _chosen(
    text: str, pieces: Sequence[Piece], offers: Sequence[Option | tuple[str, Question]]
) -> Option | tuple[str, Question] | None:
    labels = [offer.label if isinstance(offer, Option) else offer[0] for offer in offers]
    # We say "the back door" of the choice "Back door".
    replies = (folded_words(text), folded_words(text)[bool(pieces and pieces[0].cue.article) :])
    if exact := [
        n for reply in replies for n, label in enumerate(labels) if label and folded_words(label) == reply
    ]:
        return offers[exact[0]]
    singles = [offer for offer, label in zip(offers, labels, strict=True) if label]
    telling = [piece for piece in pieces if piece.cue.reply or piece.cue.order or piece.is_content]
    if telling and all(piece.cue.of_set == "all" for piece in telling):
        return next((offer for offer, label in zip(offers, labels, strict=True) if not label), None)
    if len(telling) != 1 and not (len(telling) == 2 and telling[1].words[0].number == 1):
        return None
    cue, number = telling[0].cue, telling[0].words[0].number
    if cue.reply == "yes" and len(offers) == 1:
        return offers[0]
    if cue.order == "last":
        return singles[-1] if singles else None
    return singles[int(number) - 1] if number in range(1, len(singles) + 1) and number else None


def _introduced(
    pieces: Sequence[Piece], offers: Sequence[Option | tuple[str, Question]], setting: Setting
) -> Option | None:
    """As by "Dad is Tom"."""
    words = [word for piece in pieces for word in piece.words]
    if not has_kin(words, setting) or any(piece.cue.is_wish for piece in pieces) or pieces[0].cue.opens:
        return None
    spoken = {word.text for word in words}
    named = [
        each
        for each in offers
        if isinstance(each, Option) and spoken.intersection(folded_words(each.label)[:1])
    ]
    return named[0] if len(named) == 1 else None


def _resumed(text: str, offer: Option | tuple[str, Question], setting: Setting, last: Turn) -> Turn | None:
    if not isinstance(offer, Option):
        return Turn(replace(offer[1], is_follow_up=True), about=offer[1].about)
    if not last.sentence:
        return None
    clause = last.doubted or last.sentence.main
    if last.question.doubt and last.question.doubt.reason == "which":
        settled = replace(clause, chosen=offer.meant)
    else:
        # What we offered takes the place of the words that we did not know.
        strange = set(glance_at(clause.pieces, setting).strange)
        kept = (
            p
            for p in clause.pieces
            if strange.isdisjoint(p.words) and not glance_at([p], setting).names_something
        )
        settled = replace(clause, pieces=tuple(kept), like=offer.meant)
    return _asked(text, last.sentence.with_clause(clause, settled), setting, is_follow_up=True)
