finding:
  new: Home CoPilot has a new finding.
  none: The check-up has found nothing wrong.
  none_in_scope: The check-up has found nothing wrong with what I may see here. The Home CoPilot panel has the full list.
  no_history: There is no history to check yet.
  none_of_status: No finding has that status.
  waiting: ["1 more finding is waiting.", "{count} more findings are waiting."]
  dismissed: ["1 finding is dismissed.", "{count} findings are dismissed."]
  history_ends: "The history ends on {date}, so this is how things stood then."
  others: "{count} others"
  rhythm: "Its pauses hardly ever used to exceed {longest}."

  undone_title: "{automation} keeps being undone."
  undone: "{automation} has {action} {device} {runs} times, and {reversals} times ({percent}%) someone undid that, usually after {delay}."
  undone_mostly: "That happens mostly {conditions}."
  undone_advice: Change when it runs or what it does, or switch it off.
  undone_restrict: "Keep it from running {conditions}. That would have spared you {prevented} of the {reversals} unwanted runs, and cost {lost}."
  undone_lost: ["1 run that was left alone", "{count} runs that were left alone"]
  undone_lost_none: none of the others
  change_wait: "Let it wait {after} instead of {before}."
  change_above: "Raise its limit for {name} from {before} to {after}."
  change_below: "Lower its limit for {name} from {before} to {after}."
  change_time: "Change its time from {before} to {after}."
  change_spares: "In a replay, that spared you {prevented} of the {reversals} unwanted runs, and cost {lost}."
  change_spares_all: "In a replay, that spared you all {reversals} unwanted runs, and cost {lost}."
  turned_up: turned up
  turned_down: turned down

  opposed_title: "{automations} work against each other."
  opposed: "{second} has reversed what {first} did to {devices} {times}, usually after {delay}."
  opposed_advice: Decide which of the two should win, and give the other a condition that keeps it out of the way.
  loop_title: "{automations} set each other off."
  loop: "{automations} have set each other off in a loop {times}, switching {devices} back and forth."
  loop_advice: Give one of them a condition that ends the loop, or join them into one automation.

  dormant_title: "{automation} has stopped running."
  dormant: "{automation} has not run for {duration}."
  quiet_trigger: "Its trigger, {trigger}, has gone quiet too."
  live_trigger: "Its trigger, {trigger}, still changes."
  quiet_trigger_advice: "Check that {trigger} still works."
  live_trigger_advice: Check whether its conditions, and the state or limit that it waits for, can still be met.
  no_trigger_advice: Check its trigger and its conditions. If it is only out of season, dismiss this.

  gone_title: ["{automations} uses {name}, which is gone.", "{automations} use {name}, which is gone."]
  down_title: ["{automations} uses {name}, which is unavailable.", "{automations} use {name}, which is unavailable."]
  silent_title: ["{names} has gone silent.", "{names} have gone silent."]
  gone: "{name} no longer exists, or is disabled."
  down: "{name} has been unavailable for {duration}."
  quiet: "{name} has reported nothing new for {duration}."
  unavailable: It is now unavailable.
  along: ["{names} has stopped too.", "{names} have stopped too."]
  used_by: "This affects {automations}."
  habits: ["A habit depends on it: {rule}", "{count} habits depend on it, such as: {rule}"]
  device_advice: Check the device's battery or power, and its connection.
  hub_advice: Several devices dropped out together, so check the hub, the network or the integration that they share.
  gone_advice: Choose another entity in its place, or remove the step that uses it.
  renamed: "{old} is now {new} ({new_id}): use that in its place."
  similar_name: "Going by the name, {new} ({new_id}) has probably replaced {old}. If so, use that in its place."
  took_over: "{new} ({new_id}) is new in the same area, and has probably replaced {old}. If so, use that in its place."

finding_paths:
  template: in a template
  area: through an area
  floor: through a floor
  label: through a label
  device: through its device
  group: through a group
