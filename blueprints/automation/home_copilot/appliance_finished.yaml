blueprint:
  name: "Home CoPilot: appliance finished"
  description: Notifies a phone when the washing machine or another appliance has finished.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    kinds:
      name: Appliances
      default: [washer, dryer, dishwasher]
      selector:
        select:
          multiple: true
          options:
            - { value: washer, label: Washing machine }
            - { value: dryer, label: Dryer }
            - { value: dishwasher, label: Dishwasher }
            - { value: oven, label: Oven }
            - { value: hob, label: Hob }
            - { value: microwave, label: Microwave }
            - { value: coffee_machine, label: Coffee machine }
            - { value: kettle, label: Kettle }
            - { value: small_appliance, label: Other small appliance }
            - { value: appliance, label: Other appliance }
            - { value: printer_3d, label: 3D printer }
            - { value: car_charger, label: Car charger }
            - { value: charger, label: Other charger }
            - { value: vacuum, label: Robot vacuum }
            - { value: mower, label: Robot mower }
    phones:
      name: Phones
      selector:
        entity:
          multiple: true
          filter:
            domain: notify
    text:
      name: Text
      description: It can use `name`, `minutes`, `energy` (in kWh) and `cost`. The last three may be none.
      default: "{{ name }} has finished{{ ' after %d min' % minutes if minutes is not none }}."
      selector:
        template:

# Several appliances can finish at once.
mode: queued
max: 50
triggers:
  - trigger: event.received
    target:
      entity_id: event.home_copilot_run
    options:
      event_type: finished
variables:
  kinds: !input kinds
  name: "{{ trigger.to_state.attributes.name }}"
  # Of a run that was only partly seen, the length is not known.
  minutes: >-
    {{ (trigger.to_state.attributes.duration / 60) | round | int if trigger.to_state.attributes.complete else none }}
  energy: "{{ trigger.to_state.attributes.energy }}"
  cost: "{{ trigger.to_state.attributes.cost }}"
conditions:
  - condition: template
    value_template: "{{ trigger.to_state.attributes.kind in kinds }}"
actions:
  - action: notify.send_message
    target:
      entity_id: !input phones
    data:
      message: !input text
