"""Tells what kind of answer a sentence wants, and makes the question of it."""

from contextlib import suppress
from dataclasses import replace

from copilot_core.figures.periods import spans_of
from copilot_core.home.model import AUTOMATION_DOMAINS
from copilot_core.language.tokens import concept_keys
from copilot_core.parsing.causes import cause_question
from copilot_core.parsing.figure_questions import figure_question
from copilot_core.parsing.question import Doubt, Question, Topic
from copilot_core.parsing.resolving import Resolver, unclear
from copilot_core.parsing.settling import figure_of
from copilot_core.parsing.subjects import loosely, sort_of
from copilot_core.parsing.words import Word, shown

# "Kitchen light off" is an order, and "front door open" a question.
_LONGEST_PARTICLE = 3
_OF_NO_THING = ("findings", "documents", "suggestions", "mood", "liking", "areas", "floors")


def question_of(resolver: Resolver, text: str) -> Question:
    """A doubt is a part of it."""
    sentence, setting = resolver.sentence, resolver.setting
    words = [word for clause in sentence.clauses for word in clause.words]
    glance = sort_of(words, setting)
    blank = Question(
        text,
        setting.language,
        "figure",
        passed_over=sentence.passed_over,
        has_strange_words=bool(glance.strange),
    )
    try:
        blank = replace(blank, topic=_topic(resolver, text))
        question = _resolved(resolver, blank)
        return replace(question, passed_over=(*question.passed_over, *dict.fromkeys(resolver.passed_over)))
    except Doubt as doubt:
        is_ours = glance.is_of_a_home or glance.names_something or sentence.times or sentence.main.like
        # With nothing of a home in it, it is a question of general knowledge.
        is_general = bool(glance.strange) and not (is_ours and (glance.says_state or len(glance.strange) < 2))
        is_general |= bool(glance.strange) and resolver.cue.asks == "who" and not glance.says_state
        is_general = is_general and not (sentence.times and resolver.cue.past) and doubt.reason != "which"
        about = resolver.subject or loosely(sentence.main.words, setting)
        period = None
        with suppress(Doubt):
            period = next(iter(resolver.times().periods), None)
        if is_general or doubt.reason == "scope":
            return replace(blank, topic="unknown", doubt=Doubt("scope"), about=about, period=period)
        return replace(blank, doubt=doubt, about=about, period=period)


def _topic(resolver: Resolver, text: str) -> Topic:
    cue, sentence = resolver.cue, resolver.sentence
    glance = sort_of(sentence.main.words, resolver.setting)
    if _is_order(resolver, text):
        return "order"
    measures = (
        cue.measure
        or cue.extreme
        or cue.typical in ("mean", "median")
        or cue.asks in ("how_much", "how_many")
    )
    if cue.topic in ("areas", "floors", "automations") and (
        (measures and cue.asks != "how_many") or cue.order
    ):
        return "figure"
    if cue.topic == "findings" and sentence.times and glance.names_something:
        return "figure"
    if cue.topic == "documents" and (cue.typical or (glance.says_state and sentence.times)):
        return "habits" if cue.typical else "figure"
    if cue.topic:
        return cue.topic
    if cue.defines and cue.does and cue.may_pick:
        return "documents"
    is_of_a_mood = concept_keys(shown(sentence.main.words), "moods") and not (measures or glance.says_state)
    if is_of_a_mood and cue.asks in (None, "what", "which") and not (cue.typical or cue.past):
        return "liking"
    is_timeless = not cue.past and not sentence.times.has_day
    if not measures and cue.asks != "when" and not cue.group and not (cue.quantity or sentence.main.limits):
        if (cue.effect or cue.agency) and (is_timeless or cue.typical):
            return "habits"
        if cue.typical and not glance.names_something:
            return "habits"
    # "Was hat das Licht eingeschaltet?" has the thing where "what was on?" has none.
    is_of_a_doer = cue.may_pick and cue.did and not (measures or cue.effect or cue.more) and glance.says_state
    if (
        cue.asks == "why"
        or (cue.agency and cue.asks == "what")
        or (is_of_a_doer and _names_one_change(resolver))
    ):
        return "cause"
    return "figure"


def _names_one_change(resolver: Resolver) -> bool:
    with suppress(Doubt):
        about = resolver.main(replace(resolver.mention, need="states"))
        return about.says_change and not about.is_set and not about.subject.by
    return False


def _is_order(resolver: Resolver, text: str) -> bool:
    cue, sentence = resolver.cue, resolver.sentence
    pieces = [piece for piece in sentence.main.pieces if not piece.cue.courtesy]
    if not pieces or cue.measure or cue.past or cue.topic or cue.asks == "list":
        return False
    glance = sort_of(sentence.main.words, resolver.setting)
    if pieces[0].cue.orders == "first":
        is_polite = pieces[0] is not sentence.main.pieces[0]
        return is_polite or "?" not in text or not pieces[0].is_content
    if cue.asks or cue.opens or cue.extreme or sentence.times or sentence.clauses[1:] or sentence.main.like:
        return False
    last = pieces[-1].words[-1]
    is_terse = glance.names_something and glance.says_state and len(last.text) <= _LONGEST_PARTICLE
    return pieces[-1].cue.orders == "last" or (is_terse and "?" not in text and not cue.continues)


def _resolved(resolver: Resolver, blank: Question) -> Question:
    cue, sentence, setting = resolver.cue, resolver.sentence, resolver.setting
    topic, glance = blank.topic, sort_of(sentence.main.words, setting)
    if topic == "order":
        return blank
    period = next(iter(resolver.times().periods), None)
    if topic in _OF_NO_THING:
        is_ours = glance.is_of_a_home or glance.names_something
        if (topic == "documents" and not is_ours) or (
            topic == "suggestions" and any(len(word.text) > _LONGEST_PARTICLE for word in glance.strange)
        ):
            raise Doubt("scope")
        about = loosely(sentence.main.words, setting)
        if topic in ("mood", "findings") and sentence.clauses[1:]:
            found = resolver.circumstances()
            blank, period = replace(blank, conditions=found.conditions), found.period
        return replace(blank, about=about, period=period, facet="how_to" if cue.how_to else None)
    is_ahead = (
        period and spans_of(period, setting.calendar).start > setting.calendar.now and topic != "habits"
    )
    if cue.future or is_ahead:
        raise Doubt("future")
    if topic == "habits":
        return _habits(resolver, blank)
    if topic == "automations":
        about = resolver.main(
            replace(resolver.mention, takes_many=True, words=_without_automations(resolver))
        )
        return replace(blank, about=about, facet="controls" if cue.agency or about.says_state else None)
    if topic == "cause":
        return cause_question(resolver, blank)
    if not (glance.names_something or glance.says_state or glance.strange or sentence.main.like):
        is_bare = not (
            cue.quantity or cue.effect or cue.measure or cue.asks in ("which", "who", "list", "how_much")
        )
        if is_bare and not sentence.main.limits and not cue.extreme and not cue.group:
            raise Doubt("scope")
    return _of_the_home(resolver, blank) or _with_habits(resolver, figure_question(resolver, blank))


def _of_the_home(resolver: Resolver, blank: Question) -> Question | None:
    """What there is, where it is and who did it are asked much as figures are."""
    cue, sentence = resolver.cue, resolver.sentence
    glance = sort_of(sentence.main.words, resolver.setting)
    is_measured = (
        cue.measure or cue.extreme or cue.more or cue.typical or cue.quantity or sentence.main.limits
    )
    if (
        cue.asks == "who"
        and not (is_measured and not _only_names_a_value(resolver))
        and (glance.names_something or sentence.main.like or glance.says_state)
    ):
        with suppress(Doubt):
            about = resolver.main(replace(resolver.mention, need="states", asks_who=True, takes_many=True))
            if about.is_of_people:
                return None
        if cue.copula and not glance.says_state and _names_a_place(resolver):
            # A sensor does not know whom it sees.
            room = loosely(sentence.main.words, resolver.setting)
            raise Doubt("cannot_tell", (room.place.name if room and room.place else "",))
        return cause_question(resolver, replace(blank, topic="cause"))
    if is_measured or glance.says_state or cue.order or cue.effect or sentence.clauses[1:] or sentence.times:
        return None
    if cue.group == "room" and not glance.names_something and cue.grouped != "each":
        return replace(blank, topic="areas", about=loosely(sentence.main.words, resolver.setting))
    is_where = cue.asks == "where" or (cue.group == "room" and cue.grouped == "best")
    if not (
        is_where
        or cue.asks in ("list", "which", "how_many")
        or (cue.asks == "what" and not (cue.pronoun or cue.exactly) and _names_a_place(resolver))
    ):
        return None
    about = resolver.main(replace(resolver.mention, takes_many=True))
    if about.says_state or (about.kind == "meter" and cue.past) or about.is_of_people:
        return None
    if is_where:
        return replace(blank, topic="location", about=about)
    if cue.asks == "list" and not about.is_set:
        return None
    return replace(blank, topic="inventory", about=about) if not cue.past else None


def _only_names_a_value(resolver: Resolver) -> bool:
    """As in "who set it to 23?"."""
    cue, limits = resolver.cue, resolver.sentence.main.limits
    is_ranked = cue.measure or cue.extreme or cue.more or cue.typical
    return bool(limits) and not is_ranked and not any(each.is_on_a_figure for each in limits)


def _names_a_place(resolver: Resolver) -> bool:
    """And nothing in it: "what is upstairs?"."""
    return sort_of(resolver.sentence.main.words, resolver.setting).is_only_place


def _without_automations(resolver: Resolver) -> tuple[Word, ...]:
    """In "which automations use the lamp" they are what is asked for, and not what is named."""
    words = resolver.sentence.main.words
    is_asked_for = resolver.cue.asks in ("which", "list", "how_many") or resolver.sentence.is_yes_or_no
    return tuple(
        w for w in words if not (is_asked_for and concept_keys(w.text, "kinds") & AUTOMATION_DOMAINS)
    )


def _habits(resolver: Resolver, blank: Question) -> Question:
    cue, sentence = resolver.cue, resolver.sentence
    main, *others = sentence.clauses
    if cue.unsupported or cue.negated or others[1:]:
        raise unclear(others[-1] if others else main)
    period = next(iter(resolver.times().periods), None)
    blank = replace(blank, period=period)
    if not sort_of(main.words, resolver.setting).names_something and not main.like:
        if not others:
            return blank
        # "What happens when the TV turns on?"
        facet = "action" if others[0].joint == "before" else "trigger"
        return replace(blank, about=resolver.event(others[0], period), facet=facet)  # type: ignore[arg-type]
    about = resolver.main(replace(resolver.mention, takes_many=True))
    conditions = resolver.circumstances(with_markers=False).conditions
    return replace(
        blank, about=about, conditions=conditions, facet="action" if cue.agency or conditions else None
    )


def _with_habits(resolver: Resolver, question: Question) -> Question:
    """What has no one usual time may still be a habit."""
    query = question.query
    is_plain = query and query.measure == "usual_time" and not (query.while_ or query.group_by)
    if query and is_plain and figure_of(query, resolver.setting).value is None:
        return replace(question, topic="habits", query=None, facet="time")
    return question
