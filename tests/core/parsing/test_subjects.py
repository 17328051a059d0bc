"""What the words of a question are taken to be about."""

import random
from contextlib import suppress
from functools import partial

import pytest

from copilot_core.copilot import Copilot, Scope
from copilot_core.figures.members import members
from copilot_core.figures.query import Bounds
from copilot_core.parsing.cues import pieces_of, subject_words
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.question import Doubt
from copilot_core.parsing.reading import read_words
from copilot_core.parsing.subjects import loosely, meant_by, of_entities, sort_of
from copilot_core.parsing.subjects.senses import senses
from copilot_core.parsing.understanding import understand
from tests.core.parsing import messy_home
from tests.core.things.homes import PLUG, THERMOMETER, binary, described, device, helper, part, sensor

WINDOWS = "binary_sensor.bedroom_window, binary_sensor.kuchenfenster"
DOORS = "binary_sensor.back_door_contact, binary_sensor.front_door_contact"
RAIN = "weather.home is=rainy+pouring+lightning-rainy+snowy-rainy"
DRYING = "Dryer running is=True"
OTHERS_AWAY = "while person.max, person.nora is=False every=True"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    with Copilot(tmp_path_factory.mktemp("messy")) as copilot:
        yield messy_home.fill(copilot)


@pytest.fixture
def check(home):
    """A follow-up stands after a plus."""

    def check(expected, **asker):
        about = partial(messy_home.about, home, **asker)
        assert {text: about(*text.split(" + ")) for text in expected} == expected

    return check


def words_of(text, setting):
    words = read_words(text, setting.language, setting.names)
    return subject_words(pieces_of(words, setting.language, setting.names))


def test_an_appliance_is_meant_by_its_running_unless_a_part_is_named(check):
    check(
        {
            "Has the washing finished?": "Washer running is=False",
            "Ist der Geschirrspüler durch?": "Dishwasher running is=False",
            "How many loads of laundry did we do this week?": "Washer running is=True",
            "Is the oven still on?": "Oven running is=True",
            "Did we use the oven yesterday?": "Oven running is=True",
            "How much did the oven use yesterday?": "Oven energy",
            "How much energy did the last wash use?": "Washer energy",
            "How many watts is the freezer pulling?": "Freezer power",
            "Did the dryer go above 2000 W yesterday?": "Dryer power above=2000.0 unit=W",
            "Is the washer plug on?": "switch.washer_plug is=True",
            "Is the oven switch on?": "switch.oven is=True",
            "Is switch.dryer running?": "Dryer running is=True",
            "Is the dishwasher open?": "binary_sensor.dishwasher_door is=True",
            "When did the car finish charging?": "Wallbox running is=False",
            "When did we last vacuum?": "Dusty running is=True",
            "When did Dusty last clean?": "vacuum.dusty is=True",
            "Is the robot stuck?": "vacuum.dusty is=error",
        }
    )


def test_heating_rooms_and_weather(check):
    check(
        {
            "Is the furnace running?": "Heating running is=True",
            "Is the heating on in the guest room?": "Guest TRV heating is=True",
            "What temperature is the heating set to?": "Hallway thermostat set_point",
            "What is the target temperature in the guest bedroom?": "Guest TRV set_point",
            "Auf wie viel Grad steht die Heizung?": "Hallway thermostat set_point",
            "How warm is the kitchen?": "Kitchen temperature",
            "How warm is the bedroom?": "Master Bedroom temperature",
            "What's the indoor temperature?": "kind=room temperature",
            "Wie kalt ist es draußen?": "Outdoors temperature",
            "How stuffy is the bedroom?": "sensor.aranet_co2",
            "Has anybody been in the hallway today?": "Hallway occupied is=True",
            "Was there motion upstairs last night?": "binary_sensor.0x00cc33dd44_occupancy is=True",
            "Hat es gestern geregnet?": RAIN,
            "When did it stop raining?": f"{RAIN} not=True",
            "How much did it rain yesterday?": "sensor.rain_gauge_total",
            "When did it get dark yesterday?": "sun.sun is=False",
        }
    )


def test_the_house_as_a_whole(check):
    check(
        {
            "How much power did we use yesterday?": "Electricity use",
            "What's our current consumption?": "Electricity power",
            "What was the peak power draw yesterday?": "Electricity power",
            "How much did we draw from the grid yesterday?": "Electricity import",
            "Wie viel haben wir gestern eingespeist?": "Electricity export",
            "How much did the solar panels generate yesterday?": "Electricity solar",
            "How much of our consumption was covered by solar yesterday?": "Electricity solar_share",
            "What is our standby load?": "Electricity base_load",
            "Wie hoch war der Gasverbrauch gestern?": "Gas use",
            "How many litres did we use yesterday?": "Water use",
            "How much did we use yesterday?": "which: [Electricity] [Gas] [Water]",
            "What is the water meter reading?": "sensor.water_meter",
            "What uses the most energy in the laundry?": "area=laundry energy",
        }
    )


def test_health(check):
    check(
        {
            "Is anything offline?": "online is=False",
            "Is the front door sensor still working?": "Front door online is=True",
            "Welche Batterien müssen gewechselt werden?": "battery_low is=True",
            "What's the battery on the front door?": "Front door battery",
            "When did I replace the kitchen sensor's battery?": "Kitchen sensor battery_change",
            "Which battery will die next?": "battery_days",
        }
    )


def test_states_of_plain_entities(check):
    check(
        {
            "Is the front door shut?": "binary_sensor.front_door_contact is=False",
            "Did we lock the front door?": "lock.front_door_lock is=False",
            "When did the front door lock yesterday?": "lock.front_door_lock is=False",
            "Is the house locked?": "lock.front_door_lock is=False",
            "Is the garage closed?": "cover.garage_door is=False",
            "Ist der Rollladen unten?": "cover.blind is=False",
            "Is the alarm armed in night mode?": "alarm_control_panel.alarm is=armed_night",
            "Is the dishwasher paused?": "sensor.dishwasher_operation_state is=pause",
            "How long was the house mode away yesterday?": "input_select.house_mode is=Away",
            "How long did we watch Netflix yesterday?": "TV app is=Netflix",
            "How long did music play yesterday?": "Sonos running is=True",
            "Wann ging gestern die Musik aus?": "Sonos running is=False",
            "Was anyone at the door yesterday?": "event.doorbell_ding",
            "Ist der Gästemodus an?": "input_boolean.guest_mode is=True",
        }
    )


def test_a_title_is_meant_only_where_an_automation_is(check):
    check(
        {
            "Is the porch light off?": "light.porch_light is=False",
            "When did Porch light off last run?": "automation.porch_light_off",
            "When was the washer finished?": "Washer running is=False",
            "When did the washer finished automation run?": "automation.washer_finished",
            "Did the good night automation fire?": "automation.good_night",
            "Is Good night enabled?": "automation.good_night is=True",
            "When did the movie scene last run?": "scene.movie_time",
            "Which automations fired last night?": "domain=automation",
        }
    )


def test_people_at_home(check):
    check(
        {
            "Ist jemand zu Hause?": "Household home is=True",
            "How long was the house empty yesterday?": "Household home is=False",
            "Sind alle zu Hause?": "domain=person is=True every=True",
            "Did anyone come home last night?": "domain=person is=True",
            "Wann bin ich gestern nach Hause gekommen?": "person.nora is=True",
            "Wie lange war Max gestern weg?": "person.max is=False",
            "War Ben gestern allein zu Hause?": f"person.ben is=True {OTHERS_AWAY}",
            "How long was only Ben at home yesterday?": f"person.ben is=True {OTHERS_AWAY}",
            "How long were Ben and I both home yesterday?": "person.ben, person.nora is=True every=True",
            "Was the TV on while Max and Nora were away yesterday?": f"TV running is=True {OTHERS_AWAY}",
        }
    )


def test_a_person_is_the_doer_or_the_owner(check):
    check(
        {
            "Did Ben turn the hall light off yesterday?": "light.hallway is=False by=person.ben",
            "Wurde das Flurlicht gestern von Ben eingeschaltet?": "light.hallway is=True by=person.ben",
            "Did Ben turn on the kitchen light today? + island": "light.island is=True by=person.ben",
            "Did I switch the hall light off today?": "light.hallway is=False by=person.nora",
            "How often was the hall light turned off by hand, rather than by an automation?": (
                "light.hallway is=False by=hand"
            ),
            "Did I leave the iron on?": "Iron running is=True",
            "Did Ben leave the porch light on?": "light.porch_light is=True",
            "Ist Bens Lampe an?": "light.desk_lamp_2 is=True",
            "Ist die Schreibtischlampe von Ben an?": "light.desk_lamp_2 is=True",
            "Is the light in my office on?": "light.desk_lamp is=True",
        }
    )


def test_who_may_not_see_the_others_learns_nothing_of_them(check):
    check(
        {
            "When did I get home?": "person.nora is=True",
            "Is anyone home?": "presence",
            "Was I home alone yesterday?": "presence",
            "When did Ben get home?": "unknown_name: Ben",
        },
        scope=Scope(user_id="nora"),
    )


def test_sets(check):
    check(
        {
            "Sind Fenster offen?": f"{WINDOWS} is=True",
            "Are all windows closed?": f"{WINDOWS} is=False every=True",
            "Which doors are open?": f"{DOORS}, cover.garage_door is=True",
            "Which door was opened least yesterday, front or back?": f"{DOORS} is=True",
            "Are the kitchen lights on?": "domain=light area=kitchen is=True",
            "Ist in der Küche noch Licht an?": "domain=light area=kitchen is=True",
            "Are any outside lights on?": "light.porch_light is=True",
            "Is anything running in the laundry?": "Dryer, Iron, Washer running is=True",
            "Which rooms are occupied?": "kind=room occupied is=True",
            "How much did the washer and dryer use yesterday?": "Dryer, Washer energy",
        }
    )


def test_it_asks_back_only_where_a_person_would(check):
    check(
        {
            "Is the hall light on?": "light.hallway is=True",
            "Ist das Flurlicht aus?": "light.hallway is=False",
            "Is the light on the landing on?": "light.landing_light is=True",
            "Is the kitchen door open?": "binary_sensor.back_door_contact is=True",
            "Is the kitchen light on?": "which: [Island light] [Under cabinet]",
            "Is the door open?": "which: [Back door] [Front door] [Garage door]",
        }
    )
    check({"Is the window open?": "binary_sensor.kuchenfenster is=True"}, area_id="kitchen")


def test_all_in_a_place_are_named_whatever_their_series(home):
    setting = messy_home.setting_of(home)
    meant = meant_by(Mention(words_of("in the kitchen", setting), takes_many=True), setting)
    assert {"light.island", "media_player.sonos", "sensor.atc_9a0b_temperature"} <= set(meant.entity_ids)


def test_what_changed_last_is_offered_first(home):
    assert messy_home.about(home, "Is the lamp on?").startswith("which: [Landing light] [")


def test_no_other_thing_stands_in(check):
    check(
        {
            "Is the attic light on?": "unknown_thing: attic light",
            "How warm is the landing?": "cannot_tell: Landing",
            "Is the toaster on?": "unknown_thing: toaster",
            "Is the AC running?": "unknown_thing: AC",
            "How warm is the garage?": "cannot_tell: Garage",
            "When was the oven last cleaned?": "unknown_thing: oven cleaned",
            "Is the back door locked?": "cannot_tell: Back door",
            "Did Ben do the laundry yesterday?": "cannot_tell: Ben",
            "Did Ben open the back door yesterday?": "cannot_tell: Ben",
            "Is Ben in the kitchen?": "cannot_tell: Ben",
            "When did Ben leave work yesterday?": "unclear: work",
            "Did the good night automation fail?": "unclear: fail",
            "How much water did the washer use yesterday?": "no_meter",
            "How long was the kitchen temperature high?": "which_limit: Kitchen temperature",
        }
    )


def test_a_follow_up_keeps_what_it_leaves_open(check):
    check(
        {
            "How warm is the kitchen? + and the humidity? + and in the bedroom?": "Master Bedroom humidity",
            "Is the hall light on? + and the landing?": "light.landing_light is=True",
            "Is the front door open? + and the back?": "binary_sensor.back_door_contact is=True",
            "Is the front door open? + is it locked?": "lock.front_door_lock is=False",
            "When did the front door close? + and the garage?": "cover.garage_door is=False",
            "Is the dryer running? + how much energy did it use yesterday?": "Dryer energy",
            "How much water did we use yesterday? + and the dryer?": "Dryer energy",
            "How much gas did we use yesterday? + and solar?": "Electricity solar",
            "Did Ben turn the hall light off today? + and the island?": "light.island is=False by=person.ben",
            "Did Ben turn the hall light off today? + is it on now?": "light.hallway is=True",
            "Is the washer offline? + and the dryer?": "Dryer online is=False",
            "When did Nora leave yesterday? + and Ben? + when did he come back?": "person.ben is=True",
        }
    )


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_name_of_each_thing_and_title_finds_it(home, language):
    setting = messy_home.setting_of(home, language)
    for item in setting.names.items.values():
        if (item.thing and item.entity) or item.domain in ("automation", "scene", "input_boolean"):
            meant = meant_by(Mention(words_of(item.spoken, setting)), setting)
            own = item.thing.entity_ids if item.thing else [item.key]
            assert not meant.is_set and set(own) & set(meant.entity_ids), item.spoken


def test_a_sensor_called_temperature_is_not_the_weather(empty):
    empty.set_home(described(helper("sensor", "Temperature", "temperature"), helper("weather", "Home")))
    assert messy_home.about(empty, "What is the temperature?") == "sensor.temperature"


def test_a_neighbour_tells_what_the_named_thing_cannot(empty):
    camera = device("Side Door Camera", part("camera"), binary("Person", "occupancy"))
    car = device("Car", sensor("Odometer", unit="km"), sensor("Battery", "battery"), part("device_tracker"))
    entry = [
        device("Side Door", binary("", "door"), area="Entry"),
        device("Schlage", part("lock"), area="Entry"),
    ]
    rate = helper("sensor", "Rain rate", "precipitation_intensity", unit="mm/h")
    covers = [helper("cover", name, name.lower()) for name in ("Shutter", "Awning")]
    empty.set_home(described(camera, car, rate, *entry, *covers, device("Tank", sensor("Level", unit="%"))))
    expected = {
        "Are the blinds down?": "cover.shutter is=False",
        "How full is the tank?": "sensor.tank_level",
        "Is the side door locked?": "lock.schlage is=False",
        "Did the camera see anyone yesterday?": "binary_sensor.side_door_camera_person is=True",
        "Is the car home?": "device_tracker.car is=True",
        "Is it raining?": "sensor.rain_rate above=0",
    }
    assert {text: messy_home.about(empty, text) for text in expected} == expected


def test_a_first_name_that_is_also_a_word(empty):
    people = (helper("person", name) for name in ("Mark Jones", "Max Jones", "Thomas Jones"))
    empty.set_home(described(*people, helper("light", "Lamp")))
    assert messy_home.about(empty, "when did mark get home") == "person.mark_jones is=True"
    assert messy_home.about(empty, "Is Max home?") == "person.max_jones is=True"
    for name in ("Thomas", "Thomas Jones"):
        assert messy_home.about(empty, f"Did {name} turn on the lamp today?").endswith(
            "by=person.thomas_jones"
        )


def test_a_thing_comes_before_the_room_that_is_called_after_it(empty):
    empty.set_home(
        described(device("Sauna", *PLUG, area="Sauna"), device("Bulb", part("light"), area="Sauna"))
    )
    assert messy_home.about(empty, "Is the sauna on?") == "Sauna running is=True"
    assert messy_home.about(empty, "Is the sauna light on?") == "light.bulb is=True"


def test_a_monitor_is_meant_by_the_reading_that_it_is_called_after(empty):
    empty.set_home(described(device("CO2", *THERMOMETER, sensor("Level", "carbon_dioxide", unit="ppm"))))
    assert messy_home.about(empty, "What is the CO2?") == "sensor.co2_level"


def test_things_with_one_name_are_offered_apart(empty):
    empty.set_home(described(*(device("Probe", THERMOMETER[0]) for _ in range(2))))
    setting = messy_home.setting_of(empty)
    with pytest.raises(Doubt) as raised:
        meant_by(Mention(words_of("the probe", setting)), setting)
    assert len({option.label for option in raised.value.options}) == 2


def test_a_glance_and_a_loose_reading_never_doubt(home):
    setting = messy_home.setting_of(home)
    words = words_of("the dishwasher gurgles in the kitchen", setting)

    glance, meant = sort_of(words, setting), loosely(words, setting)

    assert (glance.names_something, glance.says_state) == (True, False)
    assert [word.shown for word in glance.strange] == ["gurgles"]
    assert (meant.place.area_id, meant.entity_ids[0]) == ("kitchen", "sensor.dishwasher_operation_state")
    assert loosely(words_of("gurgles", setting), setting) is None
    assert of_entities(["light.island", "light.gone"], setting).subject.entity == "light.island"


@pytest.mark.parametrize("language", ["en", "de"])
def test_any_words_give_a_subject_or_a_doubt_and_no_strange_word_is_lost(home, language):
    setting, dice = messy_home.setting_of(home, language), random.Random(1)
    pools, like = [sorted(senses(language).meanings), sorted(setting.names.words)], None
    for _ in range(300):
        said = [dice.choice(dice.choice(pools)) for _ in range(dice.randint(0, 4))]
        has_a_strange_word = dice.random() < 0.2
        said.insert(dice.randint(0, len(said)), "quuxle" * has_a_strange_word)
        words = words_of(" ".join(said), setting)
        mention = Mention(
            words,
            dice.choice(["any", "any", "states", "readings", "meter"]),
            dice.choice([None, None, None, None, "temperature", "energy", "battery"]),
            dice.choice([None] * 5 + [Bounds(above=3)]),
            takes_many=dice.random() < 0.3,
            like=dice.choice([None, like]),
        )
        sort_of(words, setting), loosely(words, setting)
        with suppress(Doubt):
            like = meant_by(mention, setting)
            assert not has_a_strange_word, said
            assert members(setting.readers, like.subject), said


def test_everyday_verbs_tell_the_state_and_runs_are_no_energy(check):
    check(
        {
            "How often did the dryer cut in yesterday?": "Dryer running is=True",
            "Did we shut the oven off yesterday?": "Oven running is=False",
            "How many loads went through the dryer last week?": "Dryer running is=True",
            "Wie lange braucht der Trockner?": "Dryer running is=True",
            "How much did the last load of laundry cost?": "Washer energy",
            "When did the dryer stop reporting?": "Dryer online is=False",
            "Seit wann meldet sich der Trockner nicht mehr?": "Dryer online is=False",
            "When did the dryer drop off the wifi?": "Dryer online is=False",
            "When did the dryer come back online?": "Dryer online is=True",
            "When did the dryer last check in?": "unclear: did the dryer check in",
            "Is the dryer plugged in?": "cannot_tell: Dryer",
            "Did it freeze last night?": "Outdoors temperature below=0.0 unit=°C",
            "What does the dryer draw on standby?": "Dryer power while Dryer running is=False",
            "Why is the hallway thermostat at 23?": "Hallway thermostat set_point above=22.75 below=23.25",
            "Auf wie viel Grad steht das Gästezimmer?": "Guest TRV set_point",
            "Lief der Trockner, während ein Fenster offen war?": f"{DRYING} while {WINDOWS} is=True",
        }
    )


def test_other_places_say_only_home_or_away_and_family_words_name_nobody(check):
    check(
        {
            "When did Ben get back from the pub yesterday?": "person.ben is=True",
            "Wann ist Ben gestern zum Training gefahren?": "person.ben is=False",
            "When did Ben get back from the pub?": "unclear: pub",
            "Wann ist Ben gestern von der Arbeit weggefahren?": "unclear: Arbeit",
            "When did Dad get home? + Dad is Ben": "person.ben is=True",
            "When did Ben arrive at school?": "unclear: school",
            "Is Ben at school?": "unknown_name: school",
            "Did the dryer run while we were in Cornwall?": f"{DRYING} while Household home is=False",
            "Did the dryer run while we were in bed?": "unknown_thing: bed",
            "When did Dad get home?": "which: [Nora] [Ben] [Max]",
            "Did Mum turn on the landing light yesterday?": "which: [Nora] [Ben] [Max]",
            "How often did the kids run the dryer last week?": DRYING,
            "Who was in the kitchen yesterday?": "cannot_tell: Kitchen",
        }
    )


def test_the_words_about_another_place_are_reported(home):
    turn = understand("When did Ben get back from the pub yesterday?", messy_home.setting_of(home), None)

    assert turn.question.passed_over == ("from the pub",)


def test_a_share_is_only_that_of_the_house(home):
    def asked(whole):
        text = f"What share of {whole} electricity went into the oven last week?"
        return understand(text, messy_home.setting_of(home), None).question

    assert asked("our").query.measure == "share"
    assert asked("the kitchen's").doubt.reason == "unclear"
