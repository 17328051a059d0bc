"""Says why some words name nothing here."""

from copilot_core.parsing.mention import Mention
from copilot_core.parsing.question import Doubt, Setting
from copilot_core.parsing.subjects.closest import closest
from copilot_core.parsing.subjects.matching import NameMatch
from copilot_core.parsing.subjects.parts import typed
from copilot_core.parsing.subjects.said import ClauseSaid
from copilot_core.parsing.subjects.series import MeantSeries
from copilot_core.parsing.subjects.wish import Wish
from copilot_core.parsing.words import shown


def nothing_like(match: NameMatch, said: ClauseSaid, wish: Wish, mention: Mention) -> Doubt:
    is_implied = not all(part.words for part in match.naming)
    words = {word for part in match.parts for word in part.words}
    words.update(word for verb in said.verbs if verb.sense.implies and is_implied for word in verb.words)
    name = (shown(sorted(words, key=lambda word: word.place)),) if words else ()
    is_of_use = wish.need == "meter" or wish.consumes
    is_of_a_room = not (match.naming or wish.state) and match.aspect in ("temperature", "humidity")
    if match.place and (is_of_a_room or (wish.state == "occupied" and is_implied)):
        return Doubt("cannot_tell", (match.place.name,))
    if missing := match.missing:
        strange = [part for part in missing if not part.is_of_a_home]
        is_a_name = any(word.place in said.name_places for part in strange for word in part.words)
        if len(missing) < len(match.naming) + len(match.aspects) and strange == missing and not is_a_name:
            return Doubt("unclear", typed(missing))
        return Doubt("unknown_name" if strange else "unknown_thing", name)
    if wish.state in ("home", "away") and not match.kinds:
        return Doubt("unknown_name", name)
    if is_of_use:
        return Doubt("no_meter")
    # It may be there, and only not tell that.
    named = [] if match.is_only_place else match.series(Wish())
    if match.naming and not named:
        named = NameMatch([*match.naming, *match.places], match.setting).series(Wish())
    if len(named := closest(named, match, said, mention)) != 1:
        return Doubt("unknown_thing", name)
    if wish.state in ("low", "high", "on", "running") and named[0].kind == "readings":
        return which_limit(named[0], match.setting)
    return Doubt("cannot_tell", (named[0].item.spoken,))


def which_limit(series: MeantSeries, setting: Setting) -> Doubt:
    """It names the reading, and not the room."""
    return Doubt("which_limit", (setting.names.items[series.entity_ids[0]].spoken,))
