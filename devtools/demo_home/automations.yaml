- id: porch_light_on_at_sunset
  alias: Porch light on at sunset
  triggers:
    - trigger: sun
      event: sunset
  actions:
    - action: light.turn_on
      target:
        entity_id: light.porch
- id: porch_light_off_at_night
  alias: Porch light off at night
  triggers:
    - trigger: time
      at: "23:30:00"
  actions:
    - action: light.turn_off
      target:
        area_id: garden
- id: open_the_bedroom_blinds
  alias: Open the bedroom blinds
  triggers:
    - trigger: time
      at: "07:15:00"
  actions:
    - action: cover.open_cover
      target:
        entity_id: cover.bedroom_blinds
