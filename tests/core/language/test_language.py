from string import Formatter

import pytest

from copilot_core.habits.levels import VALUE
from copilot_core.home.privacy import SETTINGS
from copilot_core.language.tokens import concept_keys, tokens
from copilot_core.language.wording import Wording, read_data, supported_language


def placeholders(template):
    # English has no word after a time of day.
    return {field for _, field, _, _ in Formatter().parse("".join(template)) if field} - {"o_clock"}


def test_german_has_every_english_template_with_the_same_fields():
    english, german = read_data("en"), read_data("de")
    assert english.keys() == german.keys()
    for section in (name for name, entries in english.items() if isinstance(entries, dict)):
        # Each language has phrases for meanings of its own.
        for key, template in (
            {} if section.startswith(("phrases_", "wish_rewordings")) else english[section]
        ).items():
            assert placeholders(german[section][key]) == placeholders(template), f"{section}.{key}"
    assert english["settings"].keys() == SETTINGS | {VALUE}


def test_a_value_is_never_read_as_a_template():
    assert Wording("en").say("general.name", name="{name.__class__} {0}") == "“{name.__class__} {0}”"


@pytest.mark.parametrize(("code", "language"), [("de-CH", "de"), ("DE", "de"), ("fr", "en"), (None, "en")])
def test_other_languages_get_english(code, language):
    assert supported_language(code) == language


@pytest.mark.parametrize(
    ("text", "concepts"),
    [
        ("the kitchen lights", {"kitchen", "light"}),
        ("Küchenlicht", {"kitchen", "light"}),
        ("KUECHENLICHTER", {"kitchen", "light"}),
        ("Wohnzimmerdeckenlampe", {"living_room", "ceiling", "light"}),
        ("die Rollläden im ersten Stock", {"blind", "first_floor"}),
        ("Haustür", {"front", "door"}),
        ("Aquariumpumpe", {"pump"}),
        ("carpet", set()),
    ],
)
def test_spellings_compounds_and_languages_meet_in_concepts(text, concepts):
    assert concept_keys(text, "kinds", "places", "things") == concepts


def test_an_unknown_part_of_a_compound_is_kept():
    assert tokens("Aquariumpumpe")[0] == tokens("aquariums")[0]


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", ["", "a", "a and b", "a, b and c", "0", "-12345.6", "0.3333333333", "1 hour", "0 hours"]),
        (
            "de",
            ["", "a", "a und b", "a, b und c", "0", "-12345,6", "0,3333333333", "einer Stunde", "0 Stunden"],
        ),
    ],
)
def test_lists_numbers_and_plurals_follow_the_language(language, said):
    wording = Wording(language)
    assert said == [
        *(wording.listing(["a", "b", "c"][:length]) for length in range(4)),
        *map(wording.number, (0, -12345.6, 1 / 3)),
        *(wording.say("duration.hours", count=count) for count in (1.0, 0)),
    ]
