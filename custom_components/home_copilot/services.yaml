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
    zone_id:
      example: ground_floor
      selector:
        text:
    mood:
      selector:
        select:
          translation_key: mood
          mode: dropdown
          options: [relax, focus, active, sleep, away]
    time_context:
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
    everything: *switch
    keep_learning: *switch
