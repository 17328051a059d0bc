"""Capitals, article and number of a name, in a language that lets us work them out."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from copilot_core.language.wording import Plural, Wording, capitalised, read_data
from copilot_core.things.kinds import kinds
from copilot_core.things.spoken.word_sets import folded, is_common, listed
from copilot_core.things.words import keys_of, name_words, product_words

# "the back door"; "Bertha" and "Emma's PC"; “Washer is done”; a person, who has no quotation marks in any
# language; and an automation, whose title is not touched.
Form = Literal["common", "proper", "quoted", "person", "title"]

_MOST_WORDS = 7
_PLAIN = re.compile(r"[^\W_]+(?:[-'\u2019./!&][^\W_]+)*'?|&")
_POSSESSIVE = re.compile(r"['\u2019]s$|s['\u2019]$", re.I)
_PARTICIPLE = re.compile(r"[a-z]{2}[^e]ed$", re.I)


class SpokenName(NamedTuple):
    # As in the middle of a sentence, without an article.
    text: str
    form: Form


class NameGrammar:
    def __init__(self, language: str) -> None:
        self._language, self._wording = language, Wording(language)
        self._article = self._wording.say("name_grammar.article")
        self.has_articles = bool(self._article)

    def name(self, said: Sequence[str]) -> SpokenName:
        """Of words as they stand in Home Assistant."""
        if not self.has_articles:
            return SpokenName(" ".join(said), "common")
        cased = [_cased(word, self._language) for word in said]
        form = self._form(cased)
        has_a_name = any(word.istitle() and word.isalpha() and not self._is_definite(word) for word in cased)
        ends_in_a_kind = any(key in kinds() for key in keys_of(name_words(" ".join(cased))[-1:]))
        if (has_a_name and not ends_in_a_kind) or (form == "proper" and not self._is_definite(said[0])):
            # All of "Bedside Mark" or "Nord Pool" is its name.
            cased = [word if word.istitle() else lowered for word, lowered in zip(said, cased, strict=True)]
        return SpokenName(" ".join(cased), form)

    def typed(self, text: str) -> SpokenName:
        """The user's own words. Only a capital that they have for being the first is lost."""
        if not (self.has_articles and (said := text.split())):
            return SpokenName(text, "common")
        cased = [_cased(word, self._language) for word in said]
        form = self._form(cased)
        if form == "common" and said[1:] == cased[1:] and said[0].istitle():
            text = text.replace(said[0], cased[0], 1)
        return SpokenName(text, form)

    def joined(self, template: str, **parts: SpokenName) -> SpokenName:
        """It takes an article if its first part does."""
        text = self._wording.say(f"naming.{template}", **{key: part.text for key, part in parts.items()})
        first = next(part for part in parts.values() if text.startswith(part.text))
        if any(part.form == "quoted" for part in parts.values()):
            return SpokenName(text, "quoted")
        is_owned = template in ("measured", "of_person", "marked") or self._is_definite(text.split()[0])
        return SpokenName(text, "proper" if is_owned and first.form != "common" else "common")

    def can_own(self, name: SpokenName) -> bool:
        """Whether a possessive would sound right. "Emma's PC's power" does not."""
        is_plain = name.form != "quoted" and name.text[-1].isalpha() and name.text[-1] != "s"
        return is_plain and not any(map(_POSSESSIVE.search, name.text.split()))

    def in_sentence(self, name: SpokenName) -> str:
        if name.form == "person":
            return name.text
        if name.form in ("quoted", "title") or not self.has_articles:
            return self._wording.say("general.name", name=alone(name))
        text = f"{self._article} {name.text}" if name.form == "common" else name.text
        return Plural(text) if self._is_plural(name.text) else text

    def _form(self, cased: Sequence[str]) -> Form:
        if not cased or len(cased) > _MOST_WORDS or not all(map(_PLAIN.fullmatch, cased)):
            return "quoted"
        last = cased[-1]
        is_participle = len(cased) > 1 and _PARTICIPLE.search(last) and last.islower()
        if is_participle or not listed("name_words", "verbal").isdisjoint(map(folded, cased)):
            return "quoted"
        is_counted = len(cased) <= 2 and (last.isdigit() or len(last) == 1)
        is_product = keys_of(product_words(" ".join(cased))) and not cased[0].removesuffix("s").istitle()
        is_somebody = (
            _POSSESSIVE.sub("", last).istitle()
            and not is_common(last, self._language)
            and not keys_of(product_words(last))
        )
        if self._is_definite(cased[0]) or ((is_counted or is_somebody) and not is_product):
            return "proper"
        return "common"

    def _is_definite(self, first: str) -> bool:
        return bool(_POSSESSIVE.search(first)) or folded(first) in listed("name_words", "determiners")

    def _is_plural(self, text: str) -> bool:
        nouns = [word for word in text.partition(" (")[0].split() if not _follows_a_noun(word)]
        last = folded(nouns[-1]) if nouns else ""
        is_singular = last in listed("name_words", "singular") or last.endswith(("ss", " s"))
        return last.endswith("s") and not is_singular and is_common(last[:-1], self._language)


def alone(name: SpokenName) -> str:
    """As in a list or a title."""
    return name.text if name.form in ("person", "title") else capitalised(name.text)


def _follows_a_noun(word: str) -> bool:
    return word.isdigit() or word in ("left", "right", "upstairs", "downstairs")


@lru_cache(8192)
def _cased(word: str, language: str) -> str:
    if acronym := _acronyms(language).get(word.lower()):
        return acronym
    is_capitalised = word.istitle() or (word.isupper() and len(word) > 3)
    is_lowered = (
        len(word) > 1 and is_capitalised and not _POSSESSIVE.search(word) and is_common(word, language)
    )
    return word.lower() if is_lowered else word


@cache
def _acronyms(language: str) -> dict[str, str]:
    entries = (entry.strip() for entry in read_data(language)["name_words"]["acronyms"].split(","))
    return {entry.lower(): entry for entry in entries}
