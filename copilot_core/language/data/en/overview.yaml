time_names:
  morning: Morning
  day: Daytime
  evening: Evening
  night: Night
  weekday: Workdays
  weekend: Weekend
  sunrise: Sunrise
  sunset: Sunset

clock:
  am: "{time} AM"
  pm: "{time} PM"
  # What follows a time on the 24-hour clock.
  o_clock: ""

node_counts:
  area: ["1 area", "{count} areas"]
  entity: ["1 entity", "{count} entities"]
  automation: ["1 automation", "{count} automations"]
  pattern: ["1 habit", "{count} habits"]
  device: ["1 device", "{count} devices"]
  document: ["1 document", "{count} documents"]
  event: ["1 event", "{count} events"]

edge_titles:
  belongs_to: "{source} belongs to {target}."
  has_cap: "{source} has the capability {target}."
  has_tag: "{source} has the label {target}."
  active_during: "{source} is mostly active {target}."
  relates_mood: "{source} goes with the mood {target}."
  preferred_by: "{source} is preferred by {target}."
  avoided_by: "{source} is avoided by {target}."
  controls: "{source} controls {target}."
  reads: "{source} reads {target}."
  documents: "{source} describes {target}."

automation_use:
  both: "{name} reads {reads}, and controls {controls}."
  reads: "{name} reads {reads}."
  controls: "{name} controls {controls}."
  neither: "No entity is known that {name} reads or controls."
  more: "{count} more"

evidence:
  days: ["It was seen on 1 day.", "It was seen on {count} days."]
  expected: "By chance it would happen in about {percent}% of the cases."
  delay: "It usually follows after {delay}."
  by_hand: ["It was done by hand once.", "It was done by hand {count} times."]
  by_hand_always: It was always done by hand.
  automated: ["An automation did it once.", "An automation did it {count} times."]
  automated_always: It was always done by an automation.
  habit_times: "It mostly happens {times}."
  habit_of: "The habit for {name}"
  thing: "It is part of {name} ({kind})."
  source_of: "It is a source for {name}."
  in_habits: ["It is part of 1 habit.", "It is part of {count} habits."]
  in_no_habit: It is not part of any habit so far.
  no_history: No history of it is stored yet.
  only_statistics: It is a series of hourly statistics, with no entity in Home Assistant.
  not_streamed: It is a setting or a diagnostic value, so its history is not stored.
  gathers: "Linked to it: {things}."
  gathers_nothing: Nothing is linked to it yet.
  habits_here: ["1 habit acts here.", "{count} habits act here."]
  no_habit_here: No habit has been found here so far.
  uses: "{uses} of {total} uses were {time}."
  share: "{percent}% of its cases are {time}."
  operates: "{user} operated {name} {count} times."
  undoes: "{user} undid what an automation did to {name} {count} times."
  accepted: "{user} accepted the suggestion."
  dismissed: "{user} dismissed the suggestion."
  via: "Its configuration names it {ways}."
  document: The document is filed under it.
  own_zone: The zone was defined in Home CoPilot.
  set_up: That is how the home is set up.

reached_via:
  entity: directly
  device: by its device
  area: by its area
  floor: by its floor
  label: by a label
  template: in a template
  other: indirectly

mood_reasons:
  label: This is a guess from one of its labels.
  name: This is a guess from its name.
  kind: This is a guess from the kind of device.
  kind_and_room: This is a guess from the kind of device and where it is.
  habit: It is put to use in a habit that goes with this mood.
  taught: It was in use when someone set this mood.
  remembered: A remembered preference names it with this mood.
  leaving: The habit follows when someone leaves.
  devices: The habit's devices go with this mood.
  use: The zone's habits, and the moods set for it, speak for this.

seen_so_far:
  history: ["Seen so far: {events} of {entities} in {days} day.", "Seen so far: {events} of {entities} in {days} days."]
  first_hour: "Seen so far: {events} of {entities}."
  habits: ["1 habit has been found.", "{count} habits have been found."]

still_missing:
  home: The home has not been described yet. That happens as soon as Home Assistant connects.
  history: No history has arrived yet. It is read from the recorder, and then as things happen.
  days: ["A daily habit needs about 1 more day to show.", "A daily habit needs about {count} more days to show."]
  run: Learning has not run yet. It runs every night, or when you press the Learn button.
  actions: There is no history of a light, switch or other device, so there is nothing to learn from.
  repetition: Nothing has repeated often and regularly enough to count as a habit.
  sensors: No motion, presence or door sensor reports. With one, habits can follow where people are.
  areas: ["1 device has no area, so it is missing from rooms and zones.",
          "{count} devices have no area, so they are missing from rooms and zones."]
  causes: Most of the history does not say who acted, so an automation's work may look like a habit.
