"""Finds the names whose words must not be read as a time or a question: "night light", "first floor"."""

from collections.abc import Sequence

from copilot_core.home.model import AUTOMATION_DOMAINS
from copilot_core.language.lexicon import lexicon, stems
from copilot_core.language.tokens import concept_keys
from copilot_core.language.words import signed_words
from copilot_core.parsing.items import Item, kind_term, kinds_called, name_tokens
from copilot_core.parsing.names import Names
from copilot_core.parsing.phrases import known_phrases
from copilot_core.parsing.subjects.senses import senses
from copilot_core.parsing.words import Word, at

_LONGEST_NAME = 9
# Automations have titles such as "Lights off", which must not swallow a question's words.
_LONG_TITLE = 4
_OF_A_HOME = ("kinds", "places", "things")


def name_at(
    words: Sequence[Word], start: int, language: str, names: Names, *, titles: bool = True
) -> Sequence[Word]:
    """`titles` are the names of automations."""
    for end in range(min(start + _LONGEST_NAME, len(words)), start, -1):
        run = [word.text for word in words[start:end]]
        if f"{run[-1]} {at(words, end).text}" in senses(language).meanings and run[-1] in lexicon().named:
            # "The gas meter reading"
            continue
        if run[1:] and lexicon().entry_for_phrase(run) and senses(language).at(words, start)[0] > len(run):
            # "The feed in credit"
            continue
        if (titles and _is_a_title(words, start, end, language, names)) or (
            run[1:]
            and not any(word.follows_a_pause for word in words[start + 1 : end])
            and _is_a_name(run, language, names)
        ):
            return words[start:end]
    return words[start : start + _is_no_comparative(words, start, language, names)]


def _is_no_comparative(words: Sequence[Word], start: int, language: str, names: Names) -> bool:
    """ "The drier" is a machine, but not in "the drier room"."""
    text, after = words[start].text, at(words, start + 1).text
    if text not in known_phrases(language) or text in senses(language).meanings:
        return False
    before = senses(language).meanings.get(at(words, start - 1).text)
    is_alone = not concept_keys(after, *_OF_A_HOME, "times")
    return bool(before and before.article and names.things.of_kind(*kinds_called(text))) and is_alone


def _ends_as_a_name(run: list[str], language: str) -> bool:
    """And not in a word that a question about a thing may end in."""
    is_known = run[-1] in known_phrases(language) or run[-1] in senses(language).meanings
    return not (is_known or lexicon().entry_for(run[-1]) or concept_keys(run[-1], *_OF_A_HOME))


def _has_in_its_title(item: Item, run: list[str]) -> bool:
    return item.domain in AUTOMATION_DOMAINS and " ".join(run) in " ".join(signed_words(item.spoken))


def _says_a_state(text: str, language: str) -> bool:
    sense = senses(language).meanings.get(text)
    return bool(sense and sense.state and sense.weak)


def _is_a_things_word(text: str, names: Names) -> bool:
    return any(names.items[key].thing for token in name_tokens(text) for key in names.fitting(token))


def _is_a_name(run: list[str], language: str, names: Names) -> bool:
    phrase, known = " ".join(run), known_phrases(language)
    if any(names.items[key].domain not in AUTOMATION_DOMAINS for key in names.called(phrase)):
        # In "gas used today" the last word is the question's, though a sensor is called that.
        return phrase not in known and (run[-1] not in known or bool(concept_keys(run[-1], *_OF_A_HOME)))
    if run[_LONG_TITLE - 1 :]:
        return False
    if kinds_called("".join(run)) and phrase not in known and min(map(len, run)) > 1:
        return True
    if lexicon().phrase_starts.isdisjoint(stems(run[0])):
        return False
    concepts = lexicon().named.get(lexicon().entry_for_phrase(run) or "", ())
    return any(concept.section in _OF_A_HOME for concept in concepts)


def _is_a_title(words: Sequence[Word], start: int, end: int, language: str, names: Names) -> bool:
    run = [word.text for word in words[start:end]]
    if not all(map(names.has_word, run)):
        return False
    before, after = (concept_keys(at(words, n).text, "kinds") & AUTOMATION_DOMAINS for n in (start - 1, end))
    if not any(names.items[key].domain in AUTOMATION_DOMAINS for key in names.called(" ".join(run))):
        # "The night automation" is the one with that word in its title.
        own = [token for text in run for token in name_tokens(text)]
        if len(own) < len(run) or any(word.is_ordinal for word in words[start:end]):
            return False
        if not after:
            # "The frost protection" is in a title, and in no other name.
            keys = set.intersection(*map(names.fitting, own)) if _ends_as_a_name(run, language) else set()
            return bool(keys and run[1:]) and all(_has_in_its_title(names.items[key], run) for key in keys)
        return bool(names.with_terms(map(kind_term, after)).intersection(*map(names.fitting, own)))
    if before or after or len(run) >= _LONG_TITLE - _ends_as_a_name(run, language):
        return True
    if (
        start
        and run[1:]
        and words[start].shown.istitle()
        # "Ist der Stern an?" asks of the star, as any German noun has a capital.
        and not (_says_a_state(run[-1], language) and _is_a_things_word(run[0], names))
        and not concept_keys(" ".join(run), "kinds", "things")
    ):
        return True
    rest = [*words[:start], *words[end:]]
    meanings = (senses(language).meanings.get(word.text) for word in rest)
    is_said_to_run = any(sense and sense.runs for sense in meanings)
    has_another = any(concept_keys(word.text, "kinds", "things") and not word.is_harmless for word in rest)
    return is_said_to_run and not has_another and (bool(run[1:]) or words[start].shown.istitle())
