documents:
  page: "{file}, page {page}"
  section: "{file}, section {section}"
  quote: "{source}: “{quote}”"
  worded: "{answer} (Source: {source})"
  also_explained: "This code is also explained in {source}."
  not_found: That is not in the documents.
  no_documents: No documents have been added yet.
  model_failed: The language model did not answer, so the passage is quoted.
  model_discarded: The language model's wording held a figure that the passages lack, so the passage is quoted.

criteria:
  no_passage: The documents say nothing about this.
  no_date: No date was found that this could be decided by.
  no_number: No figure was found that this could be decided by.
  no_phrase: None of the phrases that would decide this was found.
  needs_model: This needs a language model. The passages are listed for you to judge.
  model_failed: "The language model gave no verdict: {problem}"
  model_unfounded: The language model's verdict is not borne out by the passages, and was discarded.
  disagreement: "The documents disagree. {reasons} Narrow the check to one device or document."
  ambiguous_date: "“{value}” can be read as {meanings}. Set date_order in the rule to dmy or mdy."
  ambiguous_number: "“{value}” can be read as {meanings}. Set decimal_mark in the rule."
  too_vague: "“{value}” names no day, and the day decides."
  day: "{day:%Y-%m-%d}"
  between: "{first} to {second}"
  either: "{first} or {second}"
  says: "{source} says “{value}”."
  says_negated: "{source} denies “{value}”."
  plus: "With “{period}”, that comes to {date}."
  not_before: That is not before {limit}.
  before: That is before {limit}.
  not_after: That is not after {limit}.
  after: That is after {limit}.
  at_least: That is at least {limit}.
  below: That is less than {limit}.
  at_most: That is at most {limit}.
  above: That is more than {limit}.
  within: That is from {lowest} to {highest}.

document_words:
  stop_words: >-
    a, about, after, all, also, am, an, and, any, are, as, at, be, been, before, being, between, both, but, by, can,
    could, did, die, do, does, doing, done, during, each, for, from, had, has, have, he, her, him, his, how, i, if, in, into,
    is, it, its, man, many, may, me, might, much, must, my, no, not, of, on, or, other, our, s, shall, she, should, so,
    some, such, t, than, that, the, their, them, then, there, these, they, this, those, to, us, war, was, we, were, what,
    when, where, which, while, who, whom, whose, why, will, with, would, you, your, don, doesn, isn, won
  # They belong to the asking, and the answer need not have them.
  asking_words: >-
    according, called, document, documents, explain, get, handbook, happen, happens, instructions, kind, know, long, manual,
    manuals, mean, meaning, means, name, need, often, please, say, says, show, showing, shows, stand, stands, tell, type, way
  code_words: error, code, fault, message, display, displays
  contents_titles: contents, table of contents, index, list of tables, list of figures
  endings: s, es, e, ed, ing, ings, er, ers, ion, ions, ation, ations, ly, y, ies, ied, ment, ments, ance
  negations: no, not, never, without, t, cannot, neither, nor, none
  one: one
  years: year, years, yr, yrs
  months: month, months, mo, mos, mths
  weeks: week, weeks
  days: day, days
  today: today
  conjunctions: and, or, with, plus
  range_words: to, until, through, thru
  # What follows one of these, or a word that ends so, numbers an invoice.
  reference_words: no, number, ref
  # What a form may have filled in after a question.
  denials: no, none, nil, not, never
  open_answers: n/a, not applicable, not checked, not tested, yes/no, y/n

unit_spellings:
  euro: €, EUR, euro, euros
  pound: £, GBP
  dollar: $, US$, USD
  celsius: °C, ºC, ℃, deg C
  cubic_metre: m³, m3
  square_metre: m², m2

# A question about one of these is not answered from the manual of another.
appliances:
  dishwasher: dishwasher, dish washer
  washer: washing machine
  dryer: dryer, tumble dryer
  oven: oven, cooker, stove
  hob: hob, cooktop
  microwave: microwave
  fridge: fridge, refrigerator, freezer
  hood: cooker hood, extractor hood, range hood
  coffee_machine: coffee machine, coffee maker, espresso machine
  kettle: kettle
  toaster: toaster
  vacuum: vacuum cleaner, robot vacuum, hoover
  mower: mower, lawnmower
  heating: boiler, furnace, heat pump, heating system
  air_conditioner: air conditioner, aircon
  air_purifier: air purifier
  dehumidifier: dehumidifier
  television: television, tv
  router: router
  printer: printer
  wallbox: wallbox, ev charger
  inverter: inverter
  smoke_alarm: smoke alarm, smoke detector
  car: car
  bicycle: bicycle, bike

# Words for the same thing, tried when a search is not sure of its result.
related_words:
  error: error, fault, malfunction, failure, problem
  warranty: warranty, guarantee
  purchase: purchase, buy, bought
  expiry: expire, expiry, valid, ends
  price: price, cost, paid, total
  service: service, maintenance, inspection
  support: support, hotline, customer service
  phone: phone, telephone, tel, call
  repair: repair, fix, remedy
  clean: clean, rinse, wipe, wash
  descale: descale, limescale, decalcify
  replace: replace, change, renew, swap
  refill: refill, fill, add, top up
  empty: empty, drain, pump out
  reset: reset, factory settings, restore
  install: install, mount, fit, set up
  connect: connect, pair, connection
  start: start, switch on, turn on
  stop: stop, cancel, abort, interrupt
  open: open, unlock, release
  close: close, shut
  remove: remove, take out, detach
  adjust: adjust, set, setting
  dispose: dispose, disposal, recycle, throw away
  transport: transport, move, moving
  blocked: blocked, clogged, jammed, stuck
  leak: leak, drip
  noise: noise, loud, noisy, sound, db
  smell: smell, odour, odor, stink
  flash: flash, blink
  light: light, lamp, led, indicator, bulb
  button: button, key
  display: display, screen
  child_lock: child lock, childproof, child
  filter: filter, strainer, sieve
  hose: hose, pipe, tube
  seal: seal, gasket
  door: door, lid
  tank: tank, reservoir, container
  battery: battery, batteries, rechargeable
  charge: charge, recharge
  detergent: detergent, powder, soap
  salt: salt
  water: water
  hardness: hardness, hard
  pressure: pressure, bar
  temperature: temperature, hot, warm, cold, degrees
  frost: frost, freeze, ice
  defrost: defrost, thaw
  programme: programme, program, cycle, mode
  duration: duration, take, minutes
  interval: interval, every, regularly
  size: size, dimensions, big, large
  width: width, wide
  height: height, high, tall
  depth: depth, deep
  weight: weight, weigh, heavy, kg
  capacity: capacity, load, volume, hold
  consumption: consumption, consume, use
  power: power, energy, electricity, watt
  voltage: voltage, volt
  fuse: fuse, breaker
  network: wifi, wi fi, wireless, network
  password: password, passphrase, pin
  update: update, firmware, upgrade
  serial_number: serial number, serial, rating plate
  maximum: maximum, max, most
  minimum: minimum, min, least
  brush: brush
  basket: basket, rack
  dishes: dishes, crockery
  cutlery: cutlery, knives
  glass: glass
  tablet: tablet, tab
  rinse_aid: rinse aid
  softener: fabric softener
  spray_arm: spray arm
  nozzle: nozzle
  drawer: drawer, dispenser
  drum: drum
  laundry: laundry, clothes
  spin: spin, spinning
  speed: speed, rpm, fast
  dry: dry
  wet: wet, damp
  dirt: dirt, soiled, stain
  dust: dust
  foam: foam, suds
  pump: pump
  valve: valve, tap
  radiator: radiator
  bleed: bleed, vent
  burner: burner, flame
  ignition: ignition, ignite
  fan: fan, blower
  oil: oil, lubricate, grease
  blade: blade
  wheel: wheel, tyre, tire
  belt: belt
  screw: screw, bolt
  cable: cable, wire, cord
  plug: plug, connector
  socket: socket, outlet
  dock: dock, charging station
  remote: remote, remote control
  timer: timer, delay, schedule
  clock: clock
  language: language
  beep: beep, tone
  steam: steam
  milk: milk
  grinder: grinder, grind
  holiday: holiday, vacation
  store: store, storage
  distance: distance, clearance, space, room
  spare_part: spare part, accessory
  safety: safety, danger, warning
  invoice: invoice, receipt, bill
  contract: contract, agreement
  notice: notice, terminate
  insurance: insurance, insured
