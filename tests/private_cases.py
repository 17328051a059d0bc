"""Entities and states on which the integration's filter and the sidecar's must agree."""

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
]
HARMLESS = [
    *(
        (f"sensor.{name}", "high")
        for name in ("memory_allocation", "fireplace_mode", "comfort", "keypad_action")
    ),
    *(("sensor.washer", state) for state in ("Washing done", "button_1_single", "-3.5", "123456789012")),
    *(("select.source", state) for state in ("HDMI 1", "Eco 40-60", "2026-12-25T08:00:00.123456+00:00")),
    ("light.street_light", "on"),
]
