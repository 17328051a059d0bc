blueprint:
  name: "Home CoPilot: notice on news"
  description: Tells you when Home CoPilot has a new suggestion or finding, or when a trial has ended.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    kinds:
      name: News
      default: [suggestion, finding, trial_finished]
      selector:
        select:
          multiple: true
          options:
            - { value: suggestion, label: A new suggestion }
            - { value: finding, label: A new finding }
            - { value: trial_finished, label: The end of a trial }
    deliver:
      name: Delivery
      description: >-
        The text is in the variable `message`, and the path of the inbox in `inbox`. Where Markdown is shown,
        use `markdown` for the text.
      default:
        - action: persistent_notification.create
          data:
            title: Home CoPilot
            message: "{{ markdown }} [Inbox]({{ inbox }})"
      selector:
        action:

# Several items can arrive at once.
mode: queued
triggers:
  - trigger: event.received
    target:
      entity_id: event.home_copilot_news
    options:
      event_type: !input kinds
variables:
  message: "{{ trigger.to_state.attributes.title }}"
  # A name may hold what Markdown takes for a link, a picture or emphasis.
  markdown: >-
    {{ message | regex_replace('(?mi)(^ *\\d+(?=[.)] )|^ *(?=[-+=])|www(?=[.])|(?=[][\\\\`*<>~|#&@]|://|\\b_|_\\b))', '\\1\\\\') }}
  inbox: /home-copilot/suggestions
actions: !input deliver
