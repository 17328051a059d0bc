ask:
  fields:
    question:
      required: true
      example: How long was the hall light on yesterday?
      selector:
        text:
    conversation_id:
      selector:
        text:
    area_id: &area
      selector:
        area:
    language: &language
      selector:
        language:
          languages: [en, de]
    spoken: &spoken
      selector:
        boolean:

history:
  fields:
    query:
      required: true
      example: '{"of": {"entity": "light.hall"}, "measure": "duration", "period": "yesterday"}'
      selector:
        object:
    language: *language
    spoken: *spoken

query:
  fields:
    text:
      example: What happens when I enter the kitchen?
      selector:
        text:
    query_type:
      selector:
        select:
          translation_key: query_type
          mode: dropdown
          options: [semantic, structural, causal, temporal, contextual]
    entity_id:
      example: light.kitchen
      selector:
        entity:
    zone_id: &zone_id
      example: ground_floor
      selector:
        text:
    mood:
      selector: &mood
        select:
          translation_key: mood
          mode: dropdown
          options: [relax, focus, active, sleep, away]
    time_context: &time_context
      selector:
        select:
          translation_key: time_context
          mode: dropdown
          options: [morning, day, evening, night, weekday, weekend]
    results:
      collapsed: true
      fields:
        max_results: &max_results
          default: 10
          selector:
            number:
              min: 1
              max: 100
              mode: box
        min_confidence: &min_confidence
          default: 0.5
          selector:
            number:
              min: 0
              max: 1
              step: 0.05
        include_evidence: &switch
          default: false
          selector:
            boolean:
        max_hops:
          default: 2
          selector:
            number:
              min: 1
              max: 5

related_patterns:
  fields:
    entity_id:
      required: true
      example: light.kitchen
      selector:
        entity:
    max_results: *max_results
    min_confidence: *min_confidence
    include_evidence: *switch

list_suggestions:
  fields:
    status:
      selector: &suggestion_status
        select:
          translation_key: suggestion_status
          mode: dropdown
          options: [open, trial, accepted, snoozed, dismissed]
    limit: &limit
      default: 20
      selector:
        number:
          min: 1
          max: 100
          mode: box
    offset: &offset
      default: 0
      selector:
        number:
          min: 0
          max: 10000
          mode: box

update_suggestion:
  fields:
    suggestion_id:
      required: true
      selector:
        text:
    status:
      required: true
      selector: *suggestion_status
    days:
      selector:
        number:
          min: 1
          max: 365
          mode: box

get_mood:
  fields:
    zone_id: *zone_id

set_mood:
  fields:
    mood: &required_mood
      required: true
      selector: *mood
    zone_id: *zone_id

mood_entities:
  fields:
    mood: *required_mood
    zone_id: *zone_id
    time_context: *time_context
    max_results: *max_results
    min_confidence: *min_confidence

remember:
  fields:
    text:
      required: true
      example: I like it cosy in the evening
      selector:
        text:

learn:

set_zone:
  fields:
    name:
      required: true
      example: Living space
      selector:
        text:
    areas:
      selector:
        area:
          multiple: true
    zone_id:
      example: living_space
      selector:
        text:

import_patterns:
  fields:
    path:
      required: true
      example: /media/rules.json
      selector:
        text:

replay_automation:
  fields:
    entity_id:
      selector:
        entity:
          filter:
            domain: automation
    config:
      selector:
        object:
    days:
      default: 28
      selector:
        number:
          min: 1
          max: 366
          mode: box
    start:
      selector:
        datetime:
    end:
      selector:
        datetime:

merge_entity:
  fields:
    # Text, because a picker cannot offer an entity that was deleted.
    old_entity_id:
      required: true
      example: light.old_desk_lamp
      selector:
        text:
    new_entity_id:
      required: true
      example: light.desk_lamp
      selector:
        entity:

forget:
  fields:
    entity_id:
      selector:
        entity:
          multiple: true
    device_id:
      selector:
        device:
          multiple: true
    area_id:
      selector:
        area:
          multiple: true
    preference_id:
      selector:
        text:
          multiple: true
    everything: *switch
    keep_learning: *switch
    damaged_copies: *switch

list_findings:
  fields:
    status:
      selector:
        select:
          translation_key: finding_status
          mode: dropdown
          options: [open, waiting, dismissed]
    limit: *limit
    offset: *offset
    spoken: *spoken

dismiss_finding:
  fields:
    finding_id:
      required: true
      example: 3f2a9c01b7de
      selector:
        text:
    undo: *switch

list_things:
  fields:
    text:
      example: washing machine
      selector:
        text:
    category:
      selector:
        select:
          translation_key: thing_category
          mode: dropdown
          options: [appliances, climate, energy, rooms, media, people, lights, openings, sensors, other]
    kind: &kind
      example: washer
      selector:
        text:
    area_id: *area
    unsure: *switch
    language: *language
    limit: *limit
    offset: *offset

set_thing:
  fields:
    thing_id:
      required: true
      example: switch.utility_plug
      selector:
        text:
    kind: *kind
    name:
      example: Old washer
      selector:
        text:
    sources:
      example:
        power: [sensor.utility_plug_power]
      selector:
        object:
    detach:
      selector:
        entity:
          multiple: true
    dismissed:
      selector:
        boolean:
    reset: *switch

add_document:
  fields:
    path:
      required: true
      example: /media/manuals/dishwasher.pdf
      selector:
        text:
    collection: &collection
      example: manuals
      selector:
        text:
    device_id: &device
      selector:
        device:
    area_id: *area
    shared:
      selector:
        boolean:
    replace:
      selector:
        boolean:

remove_document:
  fields:
    document: &document
      example: dishwasher.pdf
      selector:
        text:
    collection: *collection
    whole_collection: *switch

check_documents:
  fields:
    checklist:
      required: true
      example: warranty
      selector:
        text:
          multiline: true
    document: *document
    collection: *collection
    device_id: *device
    area_id: *area
