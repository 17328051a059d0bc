blueprint:
  name: "Home CoPilot: spoken check-up"
  description: >-
    Announces the three most important open findings on a voice satellite, and is silent when there are none.
    Anyone in the room hears them, so it keeps to the automations and devices that are exposed to Assist.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    satellites:
      name: Voice satellites
      selector:
        target:
          entity:
            domain: assist_satellite
    at:
      name: Time
      default: "10:00:00"
      selector:
        time:
    days:
      name: Days
      default: [sat]
      selector:
        select:
          multiple: true
          mode: list
          options:
            - { value: mon, label: Monday }
            - { value: tue, label: Tuesday }
            - { value: wed, label: Wednesday }
            - { value: thu, label: Thursday }
            - { value: fri, label: Friday }
            - { value: sat, label: Saturday }
            - { value: sun, label: Sunday }

triggers:
  - trigger: time
    at: !input at
    weekday: !input days
actions:
  - action: home_copilot.list_findings
    data:
      limit: 3
      spoken: true
    response_variable: checkup
  - condition: template
    value_template: "{{ checkup.total > 0 }}"
  - action: assist_satellite.announce
    target: !input satellites
    data:
      message: "{{ checkup.findings | map(attribute='title') | join(' ') }}"
