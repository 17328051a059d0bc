"""Who is at home, and who did something."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from copilot_core.figures.query import Condition, Subject, one_or_many
from copilot_core.parsing.items import Item
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.question import Doubt, Meant, Setting
from copilot_core.parsing.subjects.closest import which
from copilot_core.parsing.subjects.said import ClauseSaid, read
from copilot_core.parsing.subjects.series import MeantSeries
from copilot_core.parsing.subjects.sets import meant_of
from copilot_core.parsing.subjects.wish import Wish

# "Set off" and "went out" are also said of people.
_AT_HOME = {"home": True, "away": False, "off": False, "triggered": False, "went_off": False, "empty": False}


def is_at_home(wish: Wish) -> bool | None:
    """None where the words do not say."""
    if wish.state:
        return _AT_HOME.get(wish.state)
    # "Kim ging nach Hause" says more with its last word.
    told = [each.state for each in wish.maybe if each.state in _AT_HOME]
    return ("home" in told) if told else None


def of_people(said: ClauseSaid, wish: Wish, mention: Mention, setting: Setting) -> Meant | None:
    """None where the words are about something else."""
    sense, names, at_home = said.sense, setting.names, is_at_home(wish)
    if wish.state == "empty" and not (said.names or said.entity_ids or sense.people or mention.like):
        # "The house" is no name, so that is what was empty.
        sense = structs.replace(sense, people="we")
    says_where = wish.state in ("home", "away") or (at_home is not None and not wish.state)
    if sense.refers and sense.plural and says_where and not (sense.people or mention.like):
        # Who asks about another's home calls its people "they".
        sense = structs.replace(sense, people="we")
    # "Was Kim's lamp on while she was out?"
    named = list(
        dict.fromkeys(each for part in read(mention.main_words, setting).parts for each in part.people)
    )
    if named and says_where and sense.may_be_one and not (sense.plural or sense.people):
        sense = structs.replace(sense, people="they")
    own = [[part for part in name if "person" not in part.kinds] for name in (*said.names, said.doer)]
    called = [
        [each for each in name[0].people if all(each in part.people for part in name)] for name in own if name
    ]
    called += [[names.items[key]] if key.startswith("person.") else [] for key in said.entity_ids]
    has_more = said.aspects or mention.quantity or wish.bounds or wish.consumes or sense.devices
    if (
        not all(called)
        or has_more
        or (wish.state and at_home is None)
        or any(v.sense.implies for v in said.verbs)
    ):
        return None
    is_of_all = mention.asks_who or sense.of_set == "all" or said.parts
    is_of_a_thing = mention.like and not "".join(mention.like.entity_ids[:1]).startswith("person.")
    if not called and not sense.alone:
        says_presence = at_home is not None and (wish.state in ("home", "away", "empty") or not wish.state)
        is_of_no_state = (
            not wish.state and not wish.maybe and not wish.changes and sense.people in ("none", "any")
        )
        if not (((sense.people or is_of_all) and says_presence) or (is_of_no_state and not is_of_a_thing)):
            return None
        if (
            is_of_a_thing
            and sense.people in ("me", "we")
            and any(v.state in ("on", "open") for v in wish.maybe)
        ):
            return None
    if at_home is None and mention.like and not is_of_a_thing:
        at_home = mention.like.subject.is_ is not False
        wish = replace(wish, says_change=wish.says_change or mention.like.says_change)
    is_home = (at_home is not False) != sense.negates

    def made(found: Sequence[MeantSeries]) -> Meant:
        meant = meant_of(found, setting)
        is_change = wish.says_change or any(each.change for each in wish.maybe if each.state in _AT_HOME)
        meant = replace(
            meant, place=None, says_state=at_home is not None or sense.alone, says_change=is_change
        )
        return replace(meant, conditions=_others_away(meant.entity_ids, setting)) if sense.alone else meant

    def series(people: Sequence[Item], *, is_home: bool = is_home, every: bool = False) -> list[MeantSeries]:
        return [
            MeantSeries(each, Subject(entity=each.key, is_=is_home, every=every), "states", (each.key,))
            for each in people
        ]

    if sense.people == "me" and (not called or sense.joins):
        if not (me := names.asker) and (setting.readers.home.hides_people or not names.people):
            raise Doubt("presence")
        called.append([me] if me else names.people)
    if sense.people == "they" and not called and named:
        called = [named]
    elif sense.people == "they" and not called:
        if not mention.like or is_of_a_thing:
            raise Doubt("which_device")
        called = [[names.items[key]] for key in mention.like.entity_ids]
    if called:
        if several := next((people for people in called if people[1:]), None):
            raise which(series(several), made, mention, setting)
        are_both = sense.of_set in ("all", "none") or (
            sense.joins == "and" and (mention.is_condition or sense.alone)
        )
        people = [each[0] for each in called]
        return made(
            series(people, is_home=is_home != (sense.of_set == "none"), every=are_both and len(people) > 1)
        )
    # Whether the home was empty tells where everybody was.
    household = names.things.get("household")
    if at_home is None and not (setting.readers.home.hides_people or names.people or household):
        # Motion may tell.
        return None
    if setting.readers.home.hides_people or not (names.people or household):
        raise Doubt("presence")
    everyone = sense.people in ("every", "none") or sense.of_set == "all"
    is_home = is_home != (sense.people == "none" or sense.of_set == "none")
    is_joint = (is_home and not everyone) or (not is_home and (everyone or sense.people == "we"))
    is_an_arrival = (
        sense.people == "any" and made(series(names.people[:1])).says_change if names.people else False
    )
    if is_joint and household and not (mention.asks_who or mention.takes_many or is_an_arrival):
        sources = tuple(source.entity_id for source in household.sources("home"))
        whole = MeantSeries(
            names.items["household"],
            Subject(thing="household", aspect="home", is_=is_home),
            "states",
            sources,
        )
        return made([whole])
    if not names.people:
        raise Doubt("presence")
    every = not mention.asks_who and (everyone or (is_joint and not is_home))
    meant = made(series(names.people))
    return replace(meant, subject=Subject(domain="person", is_=is_home, every=every), is_set=True)


def _others_away(entity_ids: Sequence[str], setting: Setting) -> tuple[Condition, ...]:
    if setting.readers.home.hides_people:
        raise Doubt("presence")
    others = [each.key for each in setting.names.people if each.key not in entity_ids]
    return (Condition(entity=one_or_many(others), is_=False, every=len(others) > 1),) if others else ()
