report:
  name: Report a state
  description: Lets a demo device report a state by itself, as a motion sensor or a wall switch would.
  fields:
    entity_id:
      name: Entity
      required: true
      selector:
        entity:
          integration: demo_home
    state:
      name: State
      required: true
      example: "on"
      selector:
        text:
    attributes:
      name: Attributes
      description: >-
        Those that change too: hvac_action, current_temperature and temperature of a thermostat, temperature
        and humidity of the weather, app_name of a player, installed_version and latest_version of an update.
      example: '{"hvac_action": "heating"}'
      selector:
        object:
