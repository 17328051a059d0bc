"""Sorts the words of a clause into names, states and the rest. Nothing is looked up but names."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from typing import NamedTuple

from msgspec import structs

from copilot_core.language.lexicon import lexicon
from copilot_core.language.tokens import Token, concept_keys
from copilot_core.language.words import fold
from copilot_core.parsing.names import Names
from copilot_core.parsing.phrases import Phrases
from copilot_core.parsing.question import Setting
from copilot_core.parsing.subjects.parts import NamePart, of_aspect, parts_of
from copilot_core.parsing.subjects.senses import Sense, senses
from copilot_core.parsing.words import Word, at, shown

_NOTHING = Sense()
_COVERS = frozenset({"cover", "blind", "curtain", "awning"})
_ELECTRIC = frozenset({"electricity", "energy", "power"})
_PEOPLE_FIRST = (None, "they", "we", "me", "any", "every", "none")


class SensedWords(NamedTuple):
    words: tuple[Word, ...]
    sense: Sense = _NOTHING
    is_naming: bool = False

    def adjoins(self, following: "SensedWords") -> bool:
        if not (self.words and following.words) or following.words[0].follows_a_pause:
            return False
        return self.words[-1].place + 1 == following.words[0].place


_NO_PIECE = SensedWords(())


@dataclass(frozen=True)
class ClauseSaid:
    words: tuple[Word, ...] = ()
    # Several where "and" or "or" joins them.
    names: tuple[tuple[NamePart, ...], ...] = ()
    entity_ids: tuple[str, ...] = ()
    # What stands after "by".
    doer: tuple[NamePart, ...] = ()
    # Aspects that phrases ask for, and the phrases that tell a state or the thing.
    aspects: tuple[NamePart, ...] = ()
    verbs: tuple[SensedWords, ...] = ()
    # All the rest, in one.
    sense: Sense = _NOTHING
    # Of the words that follow an article or a preposition, or come before a name.
    name_places: frozenset[int] = field(default_factory=frozenset)
    # Of the names that follow "the" or "my".
    definite_places: frozenset[int] = field(default_factory=frozenset)
    # Whether "and" or "or" stands between two states.
    has_two_states: bool = False

    @property
    def parts(self) -> tuple[NamePart, ...]:
        return tuple(part for name in self.names for part in name)

    @property
    def states(self) -> list[Sense]:
        return [verb.sense for verb in self.verbs if verb.sense.state]

    @property
    def is_quoted(self) -> bool:
        return any(word.is_name and word.lead.strip(" ,:")[-1:] in set('"“„«»') for word in self.words)


def read(words: Sequence[Word], setting: Setting) -> ClauseSaid:
    whole = _whole_name(words, setting)
    words = [
        replace(word, is_name=True) if position in whole else word for position, word in enumerate(words)
    ]
    pieces = _settled(list(_pieces(words, setting)), setting.names)
    names: list[list[NamePart]] = [[]]
    doer, aspects, verbs, sense = list[NamePart](), list[NamePart](), list[SensedWords](), _NOTHING
    is_listed, has_two_states, before = any(piece.sense.joins for piece in pieces), False, list[SensedWords]()
    definite: set[int] = set()
    for is_naming, group in groupby(pieces, lambda piece: piece.is_naming):
        found = list(group)
        for run in _runs(found) if is_naming else ():
            led_by = next((piece.sense for piece in reversed(before) if not piece.sense.article), _NOTHING)
            is_definite = before and before[-1].sense.article and not before[-1].sense.weak
            definite.update(word.place for word in run if is_definite)
            names += [[]] * (
                is_listed and any(w.follows_a_pause for w in (run[0], *(before[-1].words if before else ())))
            )
            (doer if led_by.agent else names[-1]).extend(
                _with_people(part, setting.names) for part in parts_of(run)
            )
        for piece in () if is_naming else found:
            own = piece.sense
            if own.joins:
                names.append([])
                told = [each.sense.state for each in found if each.sense.state]
                has_two_states |= len(set(told)) > 1
            aspects += [of_aspect(own.aspect, piece.words)] if own.aspect else []
            verbs += [piece] if own.state or own.implies else []
            sense = _joined(sense, own)
        before = found
    # "When did the door lock?"
    last = senses(setting.language).meanings.get(names[-1][-1].words[-1].text) if names[-1] else None
    verbs += (
        [SensedWords((), structs.replace(last, weak=True, implies=None))]
        if last and last.noun and last.change
        else []
    )
    if not (any(names) or doer) and (bare := [w for w in words if w.is_name and w.form == "word"]):
        names = [[NamePart(Token(word.text), (word,)) for word in bare]]
    pairs = zip([_NO_PIECE, *pieces], pieces, [*pieces[1:], _NO_PIECE], strict=False)
    name_places = frozenset(
        word.place
        for earlier, piece, later in pairs
        for word in piece.words
        if (earlier.adjoins(piece) and (earlier.sense.article or _leads_to_a_place(earlier)))
        or (later.is_naming and piece.adjoins(later))
    )
    entity_ids = tuple(dict.fromkeys(word.text for word in words if word.form == "entity"))
    named = tuple(tuple(name) for name in names if name)
    return ClauseSaid(
        (*words,),
        named,
        entity_ids,
        (*doer,),
        (*aspects,),
        (*verbs,),
        sense,
        name_places,
        frozenset(definite),
        has_two_states,
    )


def _with_people(part: NamePart, names: Names) -> NamePart:
    # In German a possessive has no apostrophe.
    if any(part.token.stem == f"{word}s" for each in names.people for word in each.wordings[0]):
        part = replace(part, token=Token(part.token.stem[:-1]))
    text = part.words[0].text
    called = [each for each in names.people if any({text, part.token.stem} & name for name in each.wordings)]
    if not (called or part.is_of_a_home):
        for short in dict.fromkeys((text, text.removesuffix("s"))):
            is_known = names.has_word(short)
            if (is_known or part.words[0].shown.istitle()) and (person := names.nicknamed(short)):
                # Things may bear either name.
                return replace(part, token=Token(short) if is_known else person.names[0][0], people=(person,))
    return part if part.kinds else replace(part, people=tuple(called))


def _leads_to_a_place(piece: SensedWords) -> bool:
    return piece.sense.preposition and not piece.sense.state


def _runs(pieces: Sequence[SensedWords]) -> Iterator[list[Word]]:
    run = list(pieces[0].words)
    for before, piece in pairwise(pieces):
        if not before.adjoins(piece):
            yield run
            run = []
        run += piece.words
    yield run


def _joined(sense: Sense, other: Sense) -> Sense:
    """A weak word's fields are left to its verb, but for "a" and "only"."""
    if other == _NOTHING:
        return sense
    left_out = ("change", "noun") if other.weak else ()
    given = {name: value for name, value in structs.asdict(other).items() if value and name not in left_out}
    given = {name: value for name, value in given.items() if getattr(sense, name) in (None, False, "any")}
    given["people"] = max(sense.people, other.people, key=_PEOPLE_FIRST.index)
    return structs.replace(sense, **given)


def _pieces(words: Sequence[Word], setting: Setting) -> Iterator[SensedWords]:
    known, position, is_unmeant = senses(setting.language), 0, False
    while position < len(words):
        length, sense = known.at(words, position)
        if length > 1 and _is_a_noun_here(words, position, known):
            length, sense = 1, known.meanings.get(words[position].text)
        own = tuple(words[position : position + (length or 1)])
        position += len(own)
        # "By hand, rather than by an automation" says no more than "by hand".
        if (
            sense
            and sense.instead
            and (is_unmeant := (known.at(words, position)[1] or _NOTHING).by is not None)
        ):
            continue
        if sense and not is_unmeant:
            yield SensedWords(own, sense)
        elif not sense:
            word = own[0]
            # The "D" of "3D"
            is_glued = not word.lead and at(words, position - 2).form == "digits"
            is_naming = word.is_name or is_glued or not word.is_harmless
            yield SensedWords(own, is_naming=is_naming or _is_called_so(word, setting.names))
        is_unmeant = False


def _is_a_noun_here(words: Sequence[Word], position: int, known: Phrases[Sense]) -> bool:
    """As in "is the switch on?", against "did it switch on?"."""
    own, first = (known.meanings.get(words[n].text, _NOTHING) for n in (position, 0))
    # "Turn the heat up" and "put the fire on" have no verb at their end.
    is_led = known.meanings.get(at(words, position - 1).text, _NOTHING).article
    last = known.meanings.get(words[position + 1].text, _NOTHING)
    is_a_thing = is_led and last.weak and last.state and concept_keys(words[position].text, "kinds")
    return bool(is_a_thing) or (own.noun and own.acts and first.passive)


def _whole_name(words: Sequence[Word], setting: Setting) -> range:
    """Where all the words are one name, as in a reply, none of them has another meaning."""
    start = int((senses(setting.language).at(words, 0)[1] or _NOTHING).article)
    for first in dict.fromkeys((0, start)):
        called = setting.names.called(" ".join(word.text for word in words[first:]))
        # "Porch light off" is a title only as it is written.
        typed, items = shown(words[first:]), (setting.names.items[key] for key in called)
        if words[first + 1 :] and any(item.domain != "automation" or item.spoken == typed for item in items):
            return range(first, len(words))
    return range(0)


def _is_called_so(word: Word, names: Names) -> bool:
    """A person may be called Mark, and a room Studio."""
    if word.text in lexicon().fillers or not (called := names.called(word.text)):
        return False
    return any(names.items[key].domain == "person" for key in called) or word.shown.istitle()


def _settled(pieces: list[SensedWords], names: Names) -> list[SensedWords]:
    """Words with two meanings get one, by their neighbours."""
    kinds = {key for piece in pieces if piece.is_naming for key in concept_keys(piece.words[0].text, "kinds")}
    called = (concept_keys(piece.words[0].text, "kinds", "things") for piece in pieces if piece.is_naming)
    has_a_thing = any(keys and keys.isdisjoint(_ELECTRIC) for keys in called)
    has_a_state = any(piece.sense.state and not piece.sense.or_place for piece in pieces)
    for position in reversed(range(len(pieces))):
        piece = pieces[position]
        before = pieces[position - 1] if position and pieces[position - 1].adjoins(piece) else _NO_PIECE
        after = next(filter(piece.adjoins, pieces[position + 1 : position + 2]), _NO_PIECE)
        sense, word = piece.sense, piece.words[0]
        if piece.is_naming:
            continue
        is_a_place = sense.or_place and (has_a_state or kinds.isdisjoint(_COVERS))
        is_a_verb = before.sense.people or after.sense.article or after.sense.refers
        is_a_noun = sense.noun and (
            after.is_naming
            or (before.is_naming and not sense.state and names.has_word(word.text))
            or ((sense.change or sense.acts) and not is_a_verb)
            or (sense.implies and not sense.state and (has_a_thing or _is_a_room(pieces[:position])))
        )
        is_a_noun = is_a_noun or (sense.feeds and not any(each.sense.aspect == "export" for each in pieces))
        if is_a_place or is_a_noun or _says_which(before, piece, after, names):
            pieces[position] = SensedWords(piece.words, is_naming=True)
        elif sense.weak and _is_a_small_word(piece, after):
            of_set = "any" if sense.article else sense.of_set
            small = structs.replace(sense, state=None, alone=False, of_set=of_set)
            pieces[position] = SensedWords(piece.words, small)
        elif sense.state == "empty" and before.sense.article and not after.is_naming:
            # "The flat"
            pieces[position] = SensedWords(piece.words)
        elif sense.implies == "console" and not names.things.of_kind("console"):
            pieces[position] = SensedWords(piece.words, structs.replace(sense, implies="computer"))
        elif sense.if_last and piece is pieces[-1] and pieces[0].sense.passive and before.is_naming:
            pieces[position] = SensedWords(piece.words, Sense(state=sense.if_last, weak=True))
        elif sense.standby and any(each.sense.consumes for each in pieces):
            pieces[position] = SensedWords(piece.words, Sense(aspect="base_load"))
        elif sense.standby:
            pieces[position] = SensedWords(piece.words[1:], is_naming=True)
        elif sense.state == "dead" and sense.aspect:
            # A battery has yet to die, and a sensor has died.
            is_ahead = "battery" in kinds or not has_a_thing
            pieces[position] = SensedWords(
                piece.words, Sense(aspect=sense.aspect) if is_ahead else Sense(state="dead")
            )
        elif sense.owner == "they" and fold(word.shown) == "s" and not before.is_naming:
            pieces[position] = SensedWords(piece.words)
    return pieces


def _is_a_room(before: Sequence[SensedWords]) -> bool:
    return any(piece.sense.preposition for piece in before[-2:-1]) and before[-1].sense.article


def _is_a_small_word(piece: SensedWords, after: SensedWords) -> bool:
    """The "on" of "on the balcony", the "ein" of "ein Fenster", and "only" before no name."""
    if piece.sense.alone:
        return not (after.is_naming or after.sense.people == "me")
    if piece.sense.article:
        return after.is_naming
    return piece.sense.preposition and after.sense.article


def _says_which(before: SensedWords, piece: SensedWords, after: SensedWords, names: Names) -> bool:
    """As "back" does in "the back door" and "front or back", but "left" does not in "Kim left"."""
    word, sense = piece.words[0], piece.sense
    is_grammar = sense.article or sense.preposition or sense.joins or sense.passive
    if piece.words[1:] or is_grammar or sense.owner or sense.people:
        return False
    is_led = before.sense.article or bool(before.sense.joins or before.sense.owner)
    if not lexicon().qualifiers.isdisjoint(concept_keys(word.text, "things")):
        return is_led or bool(after.sense.joins) or (after.is_naming and not before.words)
    if before.sense.owner and sense.implies and names.has_word(word.text):
        # "Leo's watch"
        return True
    # "The reading lamp", "the away switch". A word that the home has in no name cannot be meant so.
    if not (after.is_naming and (is_led or not before.words) and names.has_word(word.text)):
        return False
    own = [part.token for part in parts_of([replace(word, is_harmless=False), at(after.words, 0)])]
    return len(own) > 1 and not sense.aspect and bool(set.intersection(*map(names.fitting, own)))
