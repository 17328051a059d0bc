"""Makes sentences of a wish's parts, also where the word order or a missing "when" hides them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from copilot_core.parsing.automating.cutting import WishPart, cut_sentences
from copilot_core.parsing.automating.deeds import take_level
from copilot_core.parsing.automating.marks import Marked, has, pieces_in, without, words_of
from copilot_core.parsing.automating.notices import person_called
from copilot_core.parsing.automating.roles import has_an_order, is_a_bare_test, is_whole, with_roles
from copilot_core.parsing.automating.timing import take_timing
from copilot_core.parsing.cues import pieces_of
from copilot_core.parsing.limits import take_limits
from copilot_core.parsing.question import Setting
from copilot_core.parsing.subjects import sort_of
from copilot_core.parsing.subjects.said import read


def sentences_of(run: Sequence[Marked], setting: Setting) -> list[list[WishPart]]:
    """One that only adds a condition, or says what to do then, belongs to the one before it."""
    found: list[list[WishPart]] = []
    for cut in cut_sentences(run, setting):
        if cut[1:] and cut[1].joint == "when" and not without(cut[0].run, "filler"):
            # "Aber nur, wenn …"
            cut = [replace(cut[1], joint="if_only" if has(cut[0].run, "narrows") else "when"), *cut[2:]]
        parts = list(with_roles(_with_supposing(_with_wanting_joined(cut), setting), setting))
        parts = _with_verb_last(_with_order_resumed(_with_wait_joined(parts)), setting)
        parts = _with_recipients_joined(parts, setting)
        roles, follows = {part.role for part in parts}, parts[0].opener and parts[0].opener.mark.then
        is_a_reply = found and not without(parts[0].run, "tells", "recipient", "filler") and not parts[1:]
        # "When it closes, …" is a wish of its own, even if its order is not understood.
        is_own = parts[0].role == "remark" or (parts[0].joint == "when" and "remark" in roles)
        if found and (follows or is_a_reply or not ("deed" in roles or is_own)):
            found[-1] += [replace(part, is_added="deed" not in roles) for part in parts]
        else:
            found.append(parts)
    return [_with_bare_trigger(parts, setting) for parts in found]


def _with_wanting_joined(parts: list[WishPart]) -> list[WishPart]:
    """As in "ich möchte, dass …" and "wäre schön, wenn …"."""
    for position, (part, following) in enumerate(pairwise(parts)):
        if has(part.run, "modal") and not without(part.run, "modal", "filler"):
            is_wishful = has(part.run, "wishful") and following.joint
            if is_wishful or has(following.run[:1], "says"):
                whole = replace(part, run=(*part.run, *following.run[not is_wishful :]))
                return [*parts[:position], whole, *parts[position + 2 :]]
    return parts


def _with_supposing(parts: list[WishPart], setting: Setting) -> list[WishPart]:
    """Conditions without a "when": "should it rain, …", "steigt sie, …", "opening the door should …"."""
    for position, part in enumerate(parts):
        if part.joint or part.role or part.run[0].words[0].is_asked:
            continue
        run, rest = part.run, parts[position + 1 :]
        modal = next((n for n, each in enumerate(run) if each.mark.modal and not each.mark.pronoun), 0)
        is_a_cause = has(run[:1], "supposes") or has(run[:2], "motion")
        if modal and is_a_cause and has(run[modal + 1 : modal + 2], "orders", "tells"):
            halves = [replace(part, run=run[:modal], joint="when"), WishPart(run[modal:])]
            return [*parts[:position], *halves, *rest]
        is_verb_first = has(run[:1], "supposes") or (setting.language == "de" and _is_a_verb(run[0], setting))
        if rest and rest[0].opener and rest[0].opener.mark.then and is_a_bare_test(run, setting):
            # "Window open for 2 minutes means heating off"
            is_ordered = not any(each.joint == "when" for each in rest) and any(
                e.is_a_deed for e in rest[0].run
            )
            if is_ordered and not take_timing(run, setting, is_strict=False).has_moment and not position:
                return [replace(part, joint="when"), *rest]
        is_ordered = any(each.follows_a_pause and any(one.is_a_deed for one in each.run) for each in rest)
        if not position and is_verb_first and is_ordered and not any(each.joint == "when" for each in rest):
            # German has its verb last after "wenn".
            run = run[1:] if run[0].mark.modal else (*run[1:], run[0]) if setting.language == "de" else run
            return [replace(part, run=run, joint="when"), *rest]
    return parts


def _is_a_verb(one: Marked, setting: Setting) -> bool:
    """Of the third person, in German."""
    is_known = not one.is_a_deed and one.words[0].text.endswith("t") and bool(read(one.words, setting).states)
    return is_known or has([one], "present", "happens")


def _with_wait_joined(parts: list[WishPart]) -> list[WishPart]:
    """In "…, nach 5 Minuten ohne Bewegung aus" the time is that of the condition, and begins another rule."""
    for position, (wait, test) in enumerate(pairwise(parts)):
        is_a_wait = (
            wait.role == "time" and has(wait.run[:1], "delays") and (wait.link or wait.follows_a_pause)
        )
        if is_a_wait and test.opener and test.opener.mark.negates:
            whole = replace(test, run=(*wait.run, *test.run), link="and")
            return [*parts[:position], whole, *parts[position + 2 :]]
    return parts


def _with_order_resumed(parts: list[WishPart]) -> list[WishPart]:
    """In "das Licht soll bei Bewegung auf 10 % gehen" the order goes on after its condition."""
    for position, (deed, test) in enumerate(pairwise(parts)):
        rest = test.run[1:]
        goes_on = has(test.run[:1], "motion") and has(without(rest, "filler")[:1], "levels", "does")
        if deed.role == "deed" and goes_on and not has(deed.run, "does", "tells"):
            whole = [replace(deed, run=(*deed.run, *rest)), replace(test, run=test.run[:1])]
            return [*parts[:position], *whole, *parts[position + 2 :]]
    return parts


def _with_verb_last(parts: list[WishPart], setting: Setting) -> list[WishPart]:
    """For "bei Bewegung das Licht einschalten", where only a noun shows where the order begins."""
    is_ordered = any(
        part.role == "deed" and has(part.run, "does", "tells", "orders", "levels") for part in parts
    )
    for number, part in enumerate(parts):
        if is_ordered and not (setting.language == "de" and has(part.run[-1:], "particle")):
            continue
        is_an_order = has(part.run[-1:], "does") or take_level(part.run[-3:], setting)[0]
        run = part.run if part.role == "test" and is_an_order else ()
        cues = [pieces_of(each.words, setting.language, setting.names)[0].cue for each in run]
        verbs = [
            each.words[-1] for each in read(words_of(run), setting).verbs if each.sense.change and each.words
        ]
        for position in range(1, len(run) - (not has(run[-2:-1], "motion"))):
            is_an_object = (cues[position].article or cues[position].of_set) and not cues[
                position - 1
            ].preposition
            follows_a_verb = has(run[position - 1 : position], "present", "happens") or (
                run[position - 1].words[-1] in verbs
                and sort_of(words_of(run[position:-1]), setting).names_something
            )
            # "Ohne Bewegung wieder aus"
            is_a_return = (
                has(run[position : position + 1], "again", "particle") and run[position - 1].mark.motion
            )
            is_next = is_an_object or follows_a_verb or is_a_return
            if is_next and is_whole(run[:position], setting):
                halves = [replace(part, run=run[:position]), WishPart(run[position:], "deed")]
                # "…, and the fan goes off" is then one more order.
                rest = (
                    replace(each, role="deed", joint=None)
                    if has(filter(None, [each.opener]), "link") and has(each.run[-1:], "does")
                    else each
                    for each in parts[number + 1 :]
                )
                return [*parts[:number], *halves, *rest]
    return parts


def _with_recipients_joined(parts: list[WishPart], setting: Setting) -> list[WishPart]:
    """In "let Kim and me know" the notice has its verb last."""
    for position, (part, following) in enumerate(pairwise(parts)):
        people = without(part.run, "orders", "modal", "filler", "polite", "recipient")
        is_of_people = all(person_called(each, setting) for each in people) and not has(
            part.run, "does", "tells"
        )
        if part.role != "test" and is_of_people and following.link and has(following.run, "tells"):
            whole = replace(part, run=(*part.run, *following.run), role="deed")
            return [*parts[:position], whole, *parts[position + 2 :]]
    return parts


def _with_bare_trigger(parts: list[WishPart], setting: Setting) -> list[WishPart]:
    """In "battery under 15%, tell me" and "dryer done? Then tell me" the condition has no "when"."""
    told = [n for n, part in enumerate(parts) if part.role == "deed" and has_an_order(part.run)]
    if not told or any(part.joint == "when" for part in parts):
        return parts
    first, deed = told[0], parts[told[0]]
    cut = next((n for n, each in enumerate(deed.run) if each.mark.tells), 0)
    if cut and is_a_bare_test(deed.run[:cut], setting):
        halves = [WishPart(deed.run[:cut], "test", "when"), WishPart(deed.run[cut:], "deed")]
        return [*parts[:first], *halves, *parts[first + 1 :]]
    before = parts[first - 1]
    # "Door open? Tell me" asks about now.
    is_answered = before.run[0].words[0].is_asked and not (deed.opener and deed.opener.mark.then)
    is_answered &= has(deed.run, "may_ask") and not take_limits(pieces_in(before.run, setting))[0]
    has_a_moment = any(take_timing(part.run, setting, is_strict=False).has_moment for part in parts)
    if first and not (deed.link or is_answered or has_a_moment) and is_a_bare_test(before.run, setting):
        return [*parts[: first - 1], replace(before, role="test", joint="when"), *parts[first:]]
    return parts
