blueprint:
  name: "Home CoPilot: regular question"
  description: Asks Home CoPilot a question at a set time, and sends you the answer.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    question:
      name: Question
      description: In English or German, such as "How much gas did we use last week?"
      selector:
        text:
    at:
      name: Time
      default: "08:00:00"
      selector:
        time:
    days:
      name: Days
      default: [mon]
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
    deliver:
      name: Delivery
      description: >-
        The answer is in the variable `message`, and all its fields are in `reply`. Where Markdown is shown,
        use `markdown` for the answer.
      default:
        - action: persistent_notification.create
          data:
            title: Home CoPilot
            message: "{{ markdown }}"
      selector:
        action:

triggers:
  - trigger: time
    at: !input at
    weekday: !input days
actions:
  - action: home_copilot.ask
    data:
      question: !input question
    response_variable: reply
  - variables:
      message: "{{ reply.answer }}"
      # A name or a quotation may hold what Markdown takes for a link, a picture or emphasis.
      markdown: >-
        {{ message | regex_replace('(?mi)(^ *\\d+(?=[.)] )|^ *(?=[-+=])|www(?=[.])|(?=[][\\\\`*<>~|#&@]|://|\\b_|_\\b))', '\\1\\\\') }}
  - sequence: !input deliver
