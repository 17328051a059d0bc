# What is said of a thing, and who is meant. parsing/subjects/senses.py explains the fields.
phrases_subjects:
  # States
  state=on: >-
    lit, alight, burning, blazing, shining, glowing, powered, active, ontime, on time, (left|leave|stuck|kept) on
  state=on runs: enabled
  state=off runs: disabled
  state=on change: >-
    lit up, light up, powered (up|on), activations, activation, switch ons,
    (switched|switch|switches|turned|turn|turns|came|come|comes|put|flicked|flipped|click|clicked) on, (turning|switching|coming) on
  state=on weak: on
  state=off: off, inactive
  state=off change: >-
    deactivated, (went|go|goes|gone|turned|turn|switched|put) out, shut (off|down), powered (down|off),
    (switched|switch|switches|turned|turn|turns|turning|switching|flicked|flipped) off
  state=off weak: out
  state=running: >-
    running, operate, operated, operating, in operation, going, whirr, whirring, whirred, humming, chug, chugging, spin, spinning,
    blaring, on the go, runtime, (run|running|usage|operating|burn) time, cycle, cycles, session, sessions, working, busy
  state=running runs: run, runs, ran, execute, executed, executes
  state=running change: start, started, starts, began, begin, begins, (kick|kicked|kicks|fire|fired|fires) (in|up|on), cycled
  state=running noun: loads, load
  state=stopped change: stop, stopped, stops, finish, finishes, finished, end, ended, ends, completed, (cut|cuts) out
  state=stopped: idle
  state=stopped weak: done, ready, through, complete
  state=open: extended, open, ajar, tilted, cracked, wide open, on the latch, open time
  state=open change: opened, opens, opening, openings, raised, raise, (swung|swing|swings) open, (pulled|rolled|wound) up
  state=closed: retracted, closed, shut, drawn
  state=closed change: close, closes, closing, closings, lowered, (pulled|rolled|wound) down, slammed
  state=up weak: up
  state=down weak: down, drop, dropped, dropping, drops
  state=up weak change: rise, rose, rises, risen, (came|come|comes|go|goes|went|gone) up
  state=down weak change: (go|goes|went|gone|came|come|comes) down, set, sets
  state=locked change noun implies=lock: lock, locks
  state=locked implies=lock: locked, locked up, secured, bolted
  state=locked change: locking
  state=unlocked implies=lock: unlocked
  state=unlocked change: unlock, unlocks, unlocking
  state=playing: play, plays, played, playing, streaming, streamed
  state=paused: pause, paused
  state=docked: dock, docks, docked, (in|on|at) (the|its) (dock|base), (return|returned|go|went|back) to (the|its|) (dock|base)
  state=stuck: stuck, jammed, jam, trapped, in error, (have|had) an error, errored, errors
  state=heating: heated, heats, calling for heat, (call|called) for heat
  state=cooling: cooled, cools
  state=armed: armed, arm, arms, arming
  state=disarmed: disarmed, disarm, disarms, disarming, unarmed
  state=armed literal=armed_away: armed (in|for|to|as|) away (mode|)
  state=armed literal=armed_home: armed (in|for|to|as|) (home|stay) (mode|)
  state=armed literal=armed_night: armed (in|to|as|) night (mode|)
  state=armed literal=armed_vacation: armed (in|for|to|as|) (vacation|holiday) (mode|)
  state=charging: charging, charged, charges, recharged, recharge, recharging, topped up, (charged|charge) up, on charge
  state=charging noun: charge
  state=discharging: discharge, discharged, discharges, discharging
  state=triggered change: >-
    detect, detects, detected, detecting, detection, detections, trip, tripped, sensed, sense, registered, register, notice, noticed,
    (pick|picked|picks) (up|anything up|something up|anyone up), spotted, press, pressed, presses, pushed, set off, sounded
  state=triggered change runs: trigger, triggers, triggered, triggering, fire off, fired, fires, activated, activate
  state=triggered noun runs: fire
  state=went_off change: (go|goes|went|gone|going) off
  state=wet implies=moisture only_it: leaking, leaked, flooded
  state=occupied: occupied, in use
  state=empty: empty, vacant, unoccupied, flat, drained, depleted
  state=empty change: (run|runs|ran|go|goes|went) (empty|flat), (run|runs|ran) out
  state=full: full, fully charged, full up, filled up
  state=low: low, weak, (run|runs|running|getting|is|are) low (on|), (nearly|almost) (empty|flat|dead), dying
  state=low aspect=battery: need (a|) (new|fresh) (battery|batteries), needs (a|) (new|fresh) (battery|batteries)
  state=low weak: (need|needs) (changing|replacing|charging), (need|needs) to be (changed|replaced|charged)
  state=high: high
  state=dead: dead, died
  state=offline: >-
    unavailable, offline, off line, unreachable, disconnected, downtime, unresponsive, not (responding|reachable|available|connected), flaky, unreliable
  state=offline change: >-
    (drop|drops|dropped|dropping) (out|off|offline), dropout, dropouts, outage, outages, disconnect, disconnects, disconnecting, disconnections,
    (lose|loses|lost|losing) (the|its|) (connection|contact|signal), (go|goes|went|going|gone) offline, (fall|falls|fell|falling) off the network
  state=online: online, reachable, responding
  state=online change: (come|came|comes) back (online|up), reconnect, reconnected
  state=pending aspect=update: >-
    (need|needs) (an|a|) (firmware|) (update|updates|updating), out of date, outdated
  state=pending weak: pending, waiting, outstanding, due
  state=home: at home, present
  state=home change: >-
    (come|came|get|got|comes|gets|coming|getting|arrive|arrived|arrives|return|returned|returns) (home|back|back home), arrive, arrived,
    arrives, arrival, arrivals, return, returned, returns, homecoming
  state=home weak: home, back, in the house, from (work|school|uni|college|shopping|the shops|the store|practice)
  state=home weak change: (walk|walked|get|got|roll|rolled|come|came) in
  state=away: away, absent, absence, not (at|) home, away from home, out of the house, out and about
  state=away change: >-
    (leave|left|leaves|leaving) (home|the house|the flat|the apartment), depart, departed, departure,
    (leave|left|leaves|leaving|set off|set out|head out|headed out) for (work|school|uni|college),
    (go|goes|went|head|heads|headed|drive|drove) (off|out|) to (work|school|uni|college),
    (head|heads|headed|pop|popped|nip|nipped|step|stepped) out, (head|headed|go|went) out (of|) the door, (head|headed) off
  state=away weak: gone
  state=away weak change: leave, left, leaves, leaving
  state=used: use, uses, used

  # Changes of a level
  changes=any: >-
    change, changed, changes, changing, toggled, state changes, adjust, adjusted, adjusts, adjustments, altered, touched, fiddled with, messed with,
    replace, replaced, swap, swapped
  changes=any devices: happened, going on, went on in, been happening
  changes=up: (turn|turned|turns|crank|cranked|bump|bumped) up, increase, increased, rising, climb, climbed, jump, jumped
  changes=down: (turn|turned|turns) down, decrease, decreased, reduce, reduced, fall, fell, fallen, falling, sink, sank
  changes=up aspect=temperature: (warm|warmed|heat|heated) up
  changes=down aspect=temperature: (cool|cooled) (down|off)
  changes=down aspect=brightness implies=light: dim, dims, dimmed, dimmed down, dimming, (get|got|go|went|become|became) dimmer
  changes=up aspect=brightness implies=light: brighten, brightens, brightened, dimmed up
  acts noun: switch
  weak: make, made
  acts: turn, turned, turns, switched, flicked, flipped, put, crank, cranked

  # Aspects
  aspect=set_point: set (to|at), set point, set points, setpoint, setpoints, target, setting, (set|target|desired) (temperature|temp)
  aspect=power: current (consumption|usage|use|draw|load)
  aspect=mode: mode, modes
  aspect=brightness: brightness
  aspect=volume: volume
  aspect=position: speed, how far (open|closed|up|down), position, tilt
  aspect=app: app, apps
  aspect=battery_days: >-
    die, dies, (will|going to|gonna) (die|run out|go flat|be empty) (next|first|soon|soonest|), (die|dies|run out|go flat) (next|first|soon|soonest), (days|life|time) left, battery life
  aspect=battery_change: battery (change|changes|swap|swaps|replacement), (new|fresh) (battery|batteries)
  aspect=import: import, imports, imported, importing, buy, bought, purchased, (from|off) the grid, grid (import|power|energy)
  aspect=export: >-
    export, exports, exported, exporting, (feed|feeds|fed|feeding) (in|back|into), sell, sold, selling, (back|) (to|into) the grid, earn, earned, earnings,
    (send|sent|give|gave) back
  aspect=solar: panels (make|made|produce|produced|generate|generated), produce, produces, produced, producing, generate, generates, generated, generating, harvest, harvested, yielded
  aspect=base_load: >-
    (standby|stand by|base|baseline|background|idle|phantom|vampire|always on) (load|power|consumption|usage|draw|use), baseload
  aspect=self_sufficiency: self (sufficiency|sufficient|reliant), autarky, independent (of|from) the grid
  aspect=solar_share: >-
    (covered|supplied|met|powered) (by|with|from) (our|the|) (solar|sun|pv|panels) (panels|power|energy|), (came|come|comes|was) from (our|the|) (solar|sun|pv|panels),
    solar (share|coverage|fraction), (solar|pv|panels) (cover|covered)
  aspect=solar_self_use: self (consumption|consumed|use|used), (use|used|consume|consumed) ourselves
  aspect=untracked: untracked, unaccounted (for|), unmetered, unmonitored
  aspect=reading: meter (reading|readings)
  consumes: >-
    deliver, delivered,
    usage,
    consumption, consume, consumes, consumed, (get|got|getting) through, guzzle, guzzled, guzzles, gobble, gobbled, drew, burn, burned, burnt, pulled,
    (chew|chewed|burn|burned|burnt|blow|blew|run|ran) through, (eat|ate|eats|suck|sucked|rack|racked|clock|clocked|use|used) up, (go|went|gone) through,
    (go|goes|went|gone|put) into, draw, draws, pull, pulls, hog, hogs, hungry, waste, wasted, wastes, eat, eats, ate
  consumes ongoing: using, consuming, drawing, pulling, eating
  consumes is_power: power draw, draw, (peak|electrical|house|power) load, demand
  is_level: level, levels, value, values
  ongoing: importing, exporting, producing, generating, selling, feeding (in|back|into)

  # Verbs and nouns that tell the thing
  state=running implies=tv: (screen|viewing) time, watch, watched, watches, watching
  state=running implies=washer: >-
    wash, washes, washed, (loads|load) of (laundry|washing), (do|did|done|doing) (the|) (laundry|washing), (laundry|washing|wash) (loads|load|cycle|cycles)
  implies=washer noun: laundry, washing
  state=running implies=dishwasher: (wash|washed|do|did) the dishes
  implies=vacuum noun: robot
  implies=internet noun: wifi, wi fi
  implies=dishwasher: dishes
  state=running implies=vacuum: vacuumed, hoovered, vacuuming, hoovering
  state=running implies=vacuum only_it literal=cleaning: clean, cleans, cleaned, cleaning, mop, mopped, mopping
  state=running implies=irrigation only_it: watered, irrigated, (water|watered) the (lawn|garden|plants)
  state=running implies=dryer only_it: dried, drying, tumble (dry|dried)
  state=running implies=mower: mow, mows, mowed, mown, mowing, (mow|mowed|cut) the (lawn|grass)
  state=running implies=coffee_machine: brew, brewed, (make|made|brew|brewed) (a|) coffee, coffees, cups of coffee
  state=running implies=kettle: boil, boiled
  state=running implies=oven: bake, baked, baking
  state=playing implies=speaker: music, (listen|listened|listening) (to|) (music|)
  state=triggered change implies=doorbell instead_of=door: ring, rings, rang, rung, ringing, (at|to) the door
  state=open implies=window: aired, (air|aired) (out|) (the|my|our) (room|flat|apartment|house), ventilate, ventilated
  implies=heating: heated, heats
  implies=cooling: cooled
  implies=car: drive, drove, driven, driving, travelled, traveled
  implies=motion: >-
    sign of life, signs of life, footfall, foot traffic, stirred, stirring, wandered, activity, move, moved, moving, moves, walk, walked, walks,
    walking, (walked|walk) (through|past|by|into), entered, enter
  state=down change implies=sun only_it: sunset, sundown, dusk, nightfall
  state=down implies=sun only_it: dark (outside|out|)
  state=up change implies=sun only_it: sunrise, sunup, dawn, daybreak
  state=up implies=sun only_it: daylight, light (outside|out)
  state=weather implies=weather noun literal=rainy+pouring+lightning-rainy+snowy-rainy gauge=rain: >-
    rain, rains, rained, raining, rainy, rainfall, precipitation, drizzle, pour, poured, pouring
  state=weather implies=weather noun literal=snowy+snowy-rainy: snow, snows, snowed, snowing, snowy
  state=weather implies=weather literal=sunny: sunny, sunshine, sun (shine|shining|shone)
  state=weather implies=weather literal=cloudy+partlycloudy: cloudy, overcast
  state=weather implies=weather literal=fog: fog, foggy, misty
  state=weather implies=weather literal=hail: hail, hailed, hailing
  state=weather implies=weather literal=lightning+lightning-rainy: thunder, thunderstorm, thunderstorms, lightning

  # People
  people=any: a person, anyone, anybody, someone, somebody, any one, some one, a soul, one of us, any of us
  people=any plural: people
  people=none: nobody, no one, noone, no body, none of us, neither of us
  people=none state=home: (house|home|flat|apartment) (was|is|stood|been|left|) (empty|unoccupied|vacant), empty (house|home)
  people=any state=home: (house|home|flat|apartment) (was|is|been|) occupied
  people=every: everyone, everybody, all of us, whole family, we all, both of us
  people=we: we, us, the family
  people=me: i, am i, i am, me, im, ive, myself
  people=they: he, she, him
  owner=me: my, mine
  owner=they: its, his, her, their, s
  alone: alone, on (my|his|her|their) own, by (myself|himself|herself)
  alone weak: only

  # Causes
  by=hand: by hand, manually, by (a person|someone|somebody|a human|one of us|us), (at|on|with|from) the (wall|) switch
  by=automation: automatically, by (an|any|the|) (automation|automations), by (itself|themselves), on (its|their) own
  agent: by
  instead: rather than, instead of, as opposed to, and not, but not

  # Sets
  devices: device, thing, entity, gadget, everything, stuff, equipment, kit, gear, consumer
  devices plural: devices, things, entities, gadgets, consumers
  devices appliances: appliance
  devices appliances plural: appliances, white goods
  devices of_set=any: anything, something
  devices of_set=none: nothing
  of_set=all: all, every, all of (them|the), everything, both, together, at (once|the same time), simultaneously
  of_set=any: any, some, either, any of, one of, each
  of_set=none: no, none of, neither
  refers: it, its, they, them, that one
  negates: not, t, never, didnt, wasnt, isnt, werent, arent, hasnt
  plural: are, were, aren, weren, them, they
  indoors: indoors, indoor, inside, in here, in the (house|flat|apartment)
  joins=and: and, plus, as well as
  joins=or: or, nor
  article: the, my, our, this, that, these, those, its, their, his, her, your
  article of_set=any weak: a, an
  preposition: in, on, at, of, for, with, from, into, onto, near, to, by
  passive: was, were, is, are, been, being, get, gets, got
