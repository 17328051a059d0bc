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
# The rest are for the check-up to find: two that clash, one whose sensor has died, one with an old id.
- id: warm_the_towels
  alias: Warm the towels
  triggers:
    - trigger: time
      at: "05:45:00"
      weekday: [mon, tue, wed, thu, fri]
    - trigger: time
      at: "08:00:00"
      weekday: [sat, sun]
  actions:
    - action: switch.turn_on
      target:
        entity_id: switch.towel_rail
    - delay: "01:00:00"
    - action: switch.turn_off
      target:
        entity_id: switch.towel_rail
- id: save_power_at_night
  alias: Save power at night
  triggers:
    - trigger: state
      entity_id: switch.towel_rail
      to: "on"
      for: "00:00:05"
  conditions:
    - condition: time
      before: "06:00:00"
  actions:
    - action: switch.turn_off
      target:
        entity_id: switch.towel_rail
- id: announce_the_post
  alias: Announce the post
  triggers:
    - trigger: state
      entity_id: binary_sensor.letterbox
      to: "on"
  actions:
    - action: persistent_notification.create
      data:
        message: The post has come.
- id: floor_lamp_off_at_night
  alias: Floor lamp off at night
  triggers:
    - trigger: time
      at: "02:00:00"
  actions:
    - action: switch.turn_off
      target:
        entity_id: switch.floor_lamp
