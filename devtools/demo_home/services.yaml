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
