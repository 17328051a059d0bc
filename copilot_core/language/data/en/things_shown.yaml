# How things are shown in lists. A key with a dot is for one kind or category, and goes before the plain one.

kind_reasons:
  user: An administrator said what it is.
  dismissed: An administrator said that it is not what it was taken for.
  dismissed_whole: An administrator said that this home has no such thing.
  dashboard: Its name in the Energy dashboard says what it is.
  dashboard_supply: It is set up in the Energy dashboard.
  entity: Its entities are those of such a device.
  unknown: Neither its name nor its entities say what it is.
  unknown_load: Nothing says what is connected to it.
  name: It was recognised only by its name.
  name_room: It is no area in Home Assistant, and is taken only from the names of entities.
  name_supply: It is not set up in the Energy dashboard, so its meters are taken only from their names and classes.
  product: Its maker and model say what it is.
  area: It is an area in Home Assistant.
  home: It stands for the whole home, and is made of the entities that tell of it.
  gathered: It runs whenever one of its machines or zones does.
  guess_by_power: Its name does not say so, but its power looks like it.
  guess_by_id: Its name does not say so, but the id of one of its entities does.

source_reasons:
  user: Chosen by an administrator
  dashboard: Set in the Energy dashboard
  area: Set as the area's sensor
  power: Worked out from its power
  state: Reported by the device itself
  switch: Only its switch, as nothing better tells
  availability: Whether this entity is available
  room: Fits best among the room's sensors
  name: Taken from the entity's name
  class: Its device class or unit fits
  entity: This type of entity tells it

thing_questions:
  usual: Is this {kind}?
  bare: "Is this right: {kind}?"

guessed_kinds:
  washer: a washing machine
  dryer: a dryer
  dishwasher: a dishwasher
  oven: an oven
  hob: a hob
  microwave: a microwave
  coffee_machine: a coffee machine
  kettle: a kettle
  small_appliance: a small appliance
  printer_3d: a 3D printer
  vacuum: a vacuum cleaner
  mower: a mower
  car_charger: a car charger
  charger: a charger
  pump: a pump
  fridge: a fridge
  freezer: a freezer

aspect_names:
  running: Running
  lamp.running: "On"
  switch: Switch
  power: Power
  energy: Energy meter
  door: Door
  window.door: Window
  contact.door: Contact
  # Of the time for which it was so.
  time.door: Open
  heating: Heating
  cooling: Cooling
  temperature: Temperature
  humidity: Humidity
  set_point: Set point
  mode: Mode
  level: Charge level
  charging: Charging
  charge: Battery charge meter
  discharge: Battery discharge meter
  solar: Solar meter
  gas: Gas meter
  water: Water meter
  import: Grid import meter
  gas.import: Meter
  water.import: Meter
  export: Grid export meter
  use: Consumption meter
  grid_power: Grid power
  solar_power: Solar power
  battery_power: Battery power
  price: Price
  cost: Cost meter
  app: App
  position: Position
  brightness: Brightness
  ring: Ring
  occupied: Occupied
  weather: Weather
  home: At home
  online: Connection
  battery: Battery
  update: Update

aspect_states:
  "on": "on"
  "off": "off"
  appliances.running.on: running
  appliances.running.off: not running
  climate.running.on: running
  climate.running.off: not running
  heating.on: heating
  heating.off: not heating
  cooling.on: cooling
  cooling.off: not cooling
  charging.on: charging
  charging.off: not charging
  door.on: open
  door.off: closed
  occupied.on: occupied
  occupied.off: clear
  home.on: home
  home.off: away
  online.on: online
  online.off: offline
  battery.on: low
  battery.off: fine
  update.on: available
  update.off: up to date

amount_names:
  use: Used
  import: From the grid
  export: To the grid
  solar: Solar yield
  charge: Into the battery
  discharge: From the battery
  cost: Cost
  earned: Earned
  net_cost: Cost less earnings
  self_sufficiency: Self-sufficiency
  solar_share: Solar's share
  solar_self_use: Self-consumed solar
  untracked: Untracked
  base_load: Base load
