"""Entities, states and owners on which the integration's filter and the sidecar's must agree."""

PRIVATE = [
    *(
        (f"sensor.{name}", "Berlin")
        for name in ("alex_ort", "alex_place", "car_geolocation", "phone_location")
    ),
    *((f"sensor.{name}", "Elmnet") for name in ("wifi_connection", "wlan_name", "api_key", "standort")),
    *((f"sensor.{name}", "52.37311") for name in ("car_latitude", "lat", "langengrad")),
    *(
        ("select.source", state)
        for state in ("a4c138f0e9b2", "00:00:5E:00:53:01", "192.0.2.1", "2001:db8::1")
    ),
    *(
        ("select.source", state)
        for state in ("52.3731, 4.8922", "rtsp://example.org/a", "someone@example.org")
    ),
    ("select.source", "eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9"),
    ("sensor.parked_at", "Elm Road 12, Elmtown"),
    ("input_text.note", "Elm"),
    ("sensor.alex_whereabouts", "Elm Clinic"),
    ("sensor.kim_aufenthaltsort", "Schule"),
    *((f"input_number.{name}", "4711") for name in ("alarm_code", "turcode", "safe_pin", "passcode")),
    *((f"input_number.{name}_code", "4711") for name in ("haustor", "storage_door", "default_alarm")),
    ("sensor.guest_password", "47114711"),
    ("select.source", "ab12cd34-ef56gh78-ij90kl12"),
    *(
        ("sensor.car", state)
        for state in ("12 Elm Road", "Elmstraße 12", "Am Markt 10-20", "Elm Road", "SW1A 1AA", "10115 Berlin")
    ),
    *(("sensor.car", state) for state in ("Main St A1", "Baker St 21 h", "Lindenweg A 12")),
    ("sensor.message", "this is a whole private message"),
]
HARMLESS = [
    *(
        (f"sensor.{name}", "high")
        for name in ("memory_allocation", "fireplace_mode", "comfort", "keypad_action")
    ),
    *(("sensor.washer", state) for state in ("Washing done", "button_1_single", "-3.5", "123456789012")),
    *(("select.source", state) for state in ("HDMI 1", "Eco 40-60", "2026-12-25T08:00:00.123456+00:00")),
    *(
        ("sensor.washer_program", state)
        for state in (
            *(
                "Eco 40-60",
                "Cotton 40°",
                "Baumwolle 60 °C",
                "Quick 45",
                "Mix 30 min",
                "Rinse & spin",
                "Läuft",
            ),
            *(
                "Wool/Silk",
                "Auto 45-65°",
                "Cotton (eco)",
                "clear-night",
                "07:30",
                "2026-12-25T08:00:00+00:00",
            ),
        )
    ),
    *((f"sensor.{name}", "E24") for name in ("dishwasher_error_code", "heizung_fehlercode")),
    *(
        ("sensor.washer_program", state)
        for state in ("Eco 50°C", "Pflegeleicht 40", "Koch-/Buntwäsche", "Super 15'/30'", "Cottons Eco 60")
    ),
    ("sensor.dishwasher_program", "Dishcare.Dishwasher.Program.Eco50"),
    *(("sensor.waste", state) for state in ("Restmüll in 2 Tagen", "in 3 days", "Bio, Papier")),
    *((f"sensor.{name}", "163") for name in ("plex_transcodes", "heat_pump_alarm_code", "wallbox_code")),
    *((f"sensor.{name}", "hoch") for name in ("wetter_stadt", "pollen_stadt")),
    ("sensor.cape_town_uv_index", "3"),
    ("light.street_light", "on"),
]

PEOPLE = {
    "person.alex": "Alex Winter",
    "person.alex_2": "Alex Summer",
    "person.robin": "Robin",
    "person.jurgen": "Opa Jürgen",
    "person.max": "Max",
    "person.zoe": "Zoe",
    "person.tablet": "Kitchen tablet",
    "person.kuche_wandtablet": "Küche Wandtablet",
}
# An entity's id, name, class and unit; and the people whose it is.
_THEIRS = [
    ("input_boolean.a", "Robin at work", None, None, {"person.robin"}),
    ("sensor.a", "Robin room", None, None, {"person.robin"}),
    ("binary_sensor.a", "iPhone von Robin", "presence", None, {"person.robin"}),
    ("binary_sensor.a", "iPhone von Max", "connectivity", None, {"person.max"}),
    ("binary_sensor.a", "RobinsiPhone", "connectivity", None, {"person.robin"}),
    ("device_tracker.a", "Robins Apple Watch", None, None, {"person.robin"}),
    ("binary_sensor.robin_gym", "At the gym", None, None, {"person.robin"}),
    ("sensor.a", "Robin's distance", "distance", "km", {"person.robin"}),
    ("input_number.a", "Robin distance from home", None, "km", {"person.robin"}),
    ("sensor.a", "Robin presence confidence", None, "%", {"person.robin"}),
    ("sensor.a", "Juergen Schritte", None, "steps", {"person.jurgen"}),
    *(
        ("switch.a", name, None, None, {"person.robin"})
        for name in ("Robin is away", "Robin im Büro", "Robin ist da", "Robin schläft", "Robin at the office")
    ),
    ("event.a", "Robin fingerprint", None, None, {"person.robin"}),
    ("automation.a", "Robin in bed", None, None, {"person.robin"}),
    ("automation.a", "Jürgen kommt heim", None, None, {"person.jurgen"}),
    ("input_boolean.a", "Robin and Max asleep", None, None, {"person.robin", "person.max"}),
    ("input_boolean.alex_summer_out", "Alex Summer out", None, None, {"person.alex_2"}),
    ("input_boolean.a", "Alex out", None, None, {"person.alex", "person.alex_2"}),
]
# These only tell of someone, if at all.
_NOT_THEIRS = [
    ("binary_sensor.a", "Robins Bett", "occupancy", None, {"person.robin"}),
    ("binary_sensor.a", "Kinderzimmer Max Bewegung", "motion", None, {"person.max"}),
    ("sensor.a", "Robin Stundenplan", None, None, {"person.robin"}),
    ("sensor.a", "UV index max", None, None, set()),
    ("sensor.a", "Wind speed max", None, "km/h", set()),
    ("sensor.a", "ID.4 max range", "distance", "km", set()),
    ("sensor.a", "Roborock S8 Max Status", None, None, set()),
    ("binary_sensor.a", "Nest Hub Max motion", "motion", None, set()),
    ("media_player.a", "Google Home Max", None, None, set()),
    ("switch.a", "Arbeitszimmer Max Drucker", None, None, set()),
    ("input_boolean.a", "Max night light", None, None, set()),
    ("sensor.a", "Renault Zoe mileage", "distance", "km", set()),
    ("sensor.a", "Robins vacuum status", None, None, set()),
    ("binary_sensor.a", "Küche Bewegung", "motion", None, set()),
    ("light.a", "Robin bed", None, None, set()),
    ("switch.a", "Robin's room", None, None, set()),
    ("switch.a", "Robin's phone charger", None, None, set()),
    ("cover.a", "Robin's blind", None, None, set()),
    ("binary_sensor.a", "Robin's window", "window", None, set()),
    ("sensor.a", "Robin's room", "temperature", "°C", set()),
    ("sensor.a", "Max temperature", None, "°C", set()),
    ("input_boolean.a", "Winter mode", None, None, set()),
    ("input_boolean.a", "Robinson at home", None, None, set()),
    ("binary_sensor.a", "Kitchen motion", "motion", None, set()),
]
# The same, but ending in each person, and whether it is theirs.
NAMED = [
    (*case, dict.fromkeys(people, are_theirs))
    for cases, are_theirs in ((_THEIRS, True), (_NOT_THEIRS, False))
    for *case, people in cases
]
