# What is said of a thing, and who is meant. parsing/subjects/senses.py explains the fields.
phrases_subjects:
  # States
  state=on: >-
    lit, alight, burning, blazing, shining, glowing, powered, active, ontime, on time, (left|leave|stuck|kept) on, lighted, illuminated,
    energised, energized, (stay|stayed|stays) lit
  state=on runs: enabled
  state=off runs: disabled
  state=on change: >-
    lit up, light up, powered (up|on), activations, activation, switch ons,
    (switched|switch|switches|turned|turn|turns|came|come|comes|put|flicked|flipped|click|clicked) on, (turning|switching|coming) on,
    (boot|boots|booted) (up|), (flick|flicks|flip|flips|pop|popped|stick|whack|whacked|bung|bunged|clicks|putting) on, (wake|woke|wakes) up,
    switchings, (powers|powering) (up|on)
  state=on weak: on
  state=off: off, inactive, unlit, powerless
  state=off change: >-
    deactivated, (went|go|goes|gone|turned|turn|switched|put) out, shut (off|down), powered (down|off),
    (switched|switch|switches|turned|turn|turns|turning|switching|flicked|flipped) off,
    (click|clicked|clicks|flick|flip|knock|knocked|kick|kicked|kicks|cut|cuts) off, killed, shutoff, shutdown, shutdowns, extinguished,
    (shuts|shutting|powers|powering) (off|down)
  state=off weak: out
  state=running: >-
    running, operate, operated, operating, in operation, going, whirr, whirring, whirred, humming, chug, chugging, spin, spinning, blaring,
    on the go, runtime, (run|running|usage|operating|burn) time, cycle, cycles, session, sessions, working, busy, firing, operates, operational,
    in action, at it, whirs, hum, hummed, hums, buzzing, whizzing, rumbling, churning, churned, chugged,
    (chugging|whirring|ticking|humming) (away|over), pumped, pumping, blowing, blasting, spun, tumbling, cycling, circulating, circulated,
    underway, under way, in progress, printing, printed, dehumidifying, dehumidified, humidifying, (do|did|does|doing) its (thing|job|rounds),
    tick over, ticked over
  state=running runs: run, runs, ran, execute, executed, executes
  state=running change: >-
    start, started, starts, began, begin, begins, (kick|kicked|kicks|fire|fired|fires) (in|up|on), cycled, kick, kicks, kicked, kicking,
    (start|started|starts|starting) up, starting, startup, startups, start ups, begun, (cut|cuts|cutting) in,
    (spring|sprang|sprung|springs|came|come|roared) (to|into) (life|action), (get|got|gets|set) going, (spin|spun|spins) up, ignite, ignited,
    ignites, ignitions, launched, (kicking|firing) up, kicking (in|on)
  state=running noun run=one: load
  state=running noun run=many: loads
  run=many: cycles, sessions, washes, (loads) of (laundry|washing), (laundry|washing|wash) (loads|cycles)
  run=one: cycle, session, load of (laundry|washing), (laundry|washing|wash) (load|cycle)
  state=stopped change: >-
    stop, stopped, stops, finish, finishes, finished, end, ended, ends, completed, (cut|cuts) out, stopping, finishing,
    (finish|finished|wrap|wrapped) up, quit, quits, ceased, cease, halted, halt, (wind|winds) down, (conk|conked) out, (give|gave) up,
    cycled off
  state=stopped: idle, at rest, resting, idling, sitting idle, standing still
  state=stopped weak: done, ready, through, complete
  state=open: >-
    extended, open, ajar, tilted, cracked, wide open, on the latch, open time, (propped|wedged|standing|stood|hanging) open, agape, unlatched,
    on (tilt|the tilt), open a crack
  state=open change: >-
    opened, opens, opening, openings, raised, raise, (swung|swing|swings) open, (pulled|rolled|wound) up, (open|opens|opened|opening) up, reopen,
    reopened, (pop|popped|pops|threw|thrown|flung|slid|slide|pushed|pulled|blew|blown) open, lifted, raises, raising, (roll|rolls|pull|wind) up,
    (drawn|pulled|drew) back, raided, raid
  state=open weak change: (get|got|gets|getting|been) into
  state=closed: retracted, closed, shut, drawn, latched, sealed, (pulled|pushed) to
  state=closed change: >-
    close, closes, closing, closings, lowered, (pulled|rolled|wound) down, slammed, shuts, shutting, (close|closed|closes) (up|down),
    (roll|rolls|pull) down, lowering, lowers, (slam|slammed|swung|blew|slid|pulled|pushed) (shut|closed), slam, slams
  state=up weak: up
  state=down weak: down, drop, dropped, dropping, drops
  state=up weak change: rise, rose, rises, risen, (came|come|comes|go|goes|went|gone) up
  state=down weak change: (go|goes|went|gone|came|come|comes) down, set, sets
  state=locked change noun implies=lock: lock, locks
  state=locked implies=lock: locked, locked up, secured, bolted, deadbolted, dead bolted, double locked, deadlocked, secure
  state=locked change implies=lock: lock up, locking up, relock, relocked
  state=locked change: locking
  state=unlocked implies=lock: unlocked, unbolted, unsecured
  state=unlocked change: unlock, unlocks, unlocking
  state=playing: play, plays, played, playing, streaming, streamed, stream, streams, casting, blasted, belting out
  state=paused: pause, paused
  state=docked: >-
    dock, docks, docked, (in|on|at) (the|its) (dock|base), (return|returned|go|went|back) to (the|its|) (dock|base), docking, parked,
    (in|on|at) (the|its) (docking|charging|base) station, redocked
  state=plugged: plugged (in|into|), (plug|plugs|plugging) it in, plugging in, hooked up, on the (plug|cable)
  state=unplugged: unplugged, unplug, unplugs, unhooked
  state=stuck: >-
    stuck, jammed, jam, trapped, in error, (have|had) an error, errored, errors, stranded, snagged, tangled (up|), wedged, beached, stall,
    stalled, stalls, jams, error, error out, errored out, (throw|threw|throws|thrown|report|reported|give|gave|with) an error, (in|into) trouble,
    (had|have) a (problem|fault), faulted
  state=heating: >-
    heated, heats, calling for heat, (call|called) for heat, (calls|asking|asked|ask) for heat, demanding heat,
    (actually|actively|really) heating, (putting|put|puts|pumping|giving) out heat, (producing|making) heat
  state=cooling: cooled, cools
  state=armed: armed, arm, arms, arming, rearmed
  state=disarmed: disarmed, disarm, disarms, disarming, unarmed
  state=armed literal=armed_away: armed (in|for|to|as|) away (mode|)
  state=armed literal=armed_home: armed (in|for|to|as|) (home|stay) (mode|)
  state=armed literal=armed_night: armed (in|to|as|) night (mode|)
  state=armed literal=armed_vacation: armed (in|for|to|as|) (vacation|holiday) (mode|)
  state=charging: >-
    charging, charged, charges, recharged, recharge, recharging, topped up, (charged|charge) up, on charge, (top|tops|topping) up,
    (charging|charges|juiced|juicing) up, on the charger, recharges
  state=charging noun: charge
  implies=car_charger: charge
  state=discharging: discharge, discharged, discharges, discharging
  state=triggered change: >-
    detect, detects, detected, detecting, detection, detections, trip, tripped, sensed, sense, registered, register, notice, noticed,
    (pick|picked|picks) (up|anything up|something up|anyone up), spotted, press, pressed, presses, pushed, set off, sounded, trips, tripping,
    senses, sensing, registers, registering, picking up, caught, pressing, push, beep, beeped, beeps, beeping, chirped, alerted, activates,
    activating, sounding
  state=triggered change runs: trigger, triggers, triggered, triggering, fire off, fired, fires, activated, activate
  state=triggered noun runs: fire
  state=went_off change: (go|goes|went|gone|going) off
  state=wet implies=moisture only_it: >-
    leaking, leaked, flooded, wet, soaked, flooding, (get|got|gets|getting|gotten) wet, (sprung|spring|sprang) a leak, under water, overflowed
  state=occupied: occupied, in use
  state=empty: empty, vacant, unoccupied, flat, drained, depleted
  state=empty change: (run|runs|ran|go|goes|went) (empty|flat), (run|runs|ran) out, (run|runs|ran) (dry|down), (die|died) completely
  state=full: full, fully charged, full up, filled up, brimming, (filled|fill|fills) (right|) up, (completely|totally) full, topped off
  state=low: >-
    low, weak, (run|runs|running|getting|is|are) low (on|), (nearly|almost) (empty|flat|dead), dying, (on|at) (its|their) last legs,
    (about|close) to (die|dying), (nearly|almost) (out|gone), (run|running|getting) (down|weak)
  state=low aspect=battery: >-
    need (a|) (new|fresh) (battery|batteries), needs (a|) (new|fresh) (battery|batteries),
    (need|needs|needing|want|wants|due) (for|) (a|some|) (new|fresh|replacement|) (battery|batteries),
    (need|needs) (a|its|their|the) (battery|batteries) (change|changed|changing|swap|swapped|replaced|replacing),
    (low|short) on (battery|batteries|juice)
  state=low weak: (need|needs) (changing|replacing|charging), (need|needs) to be (changed|replaced|charged)
  state=high: high
  state=dead: dead, died, kaput, bricked, packed (in|up), (give|gave|given) up the ghost, croaked
  state=dead aspect=battery_days: die, dies
  state=offline verbatim: unavailable
  state=offline: >-
    offline, off line, unreachable, disconnected, downtime, unresponsive, not (responding|reachable|available|connected), flaky,
    unreliable, (greyed|grayed) out (in the app|), (gone|went|go|goes|fallen|fell|fall) (quiet|silent|missing|awol), missing in action, awol,
    mia, off (the|our) (network|wifi|wi fi|mesh|air|radar), out of (reach|range|contact|action|service),
    (not|no longer) (reporting|responding|answering|talking|communicating|updating|checking in|reachable|available|connected),
    no (connection|response), inaccessible, uncontactable, nonresponsive
  state=offline change: >-
    (drop|drops|dropped|dropping) (out|off|offline), dropout, dropouts, outage, outages, disconnect, disconnects, disconnecting, disconnections,
    (lose|loses|lost|losing) (the|its|) (connection|contact|signal), (go|goes|went|going|gone) offline,
    (fall|falls|fell|falling) off the network,
    (drop|drops|dropped|dropping|fall|falls|fell|fallen|falling|kicked|go|goes|went) (off|from|out of) (of|) (the|our|) (network|wifi|wi fi|mesh|zigbee|z wave|zwave|radar|internet),
    (go|goes|went|gone|going|become|became|becomes|turned) (unavailable|unreachable|unresponsive),
    (flake|flakes|flaked|flaking|crap|craps|crapped) out, (lose|loses|lost|losing) (the|its|) (wifi|wi fi|link|connectivity), drop (outs|offs),
    disconnection, (connection|wifi) (drops|losses|loss)
  state=online: online, reachable, responding, contactable, responsive, accessible, alive, on the network
  state=online change: >-
    (come|came|comes) back (online|up), reconnect, reconnected, (come|came|comes|coming|get|got) back (online|on line|on the network|to life),
    back online, reconnects, reconnecting, rejoin, rejoined, reappear, reappeared, (come|came|comes|go|went) online,
    (become|became) (available|reachable), recover, recovered
  signals: reporting (in|), (check|checks|checking|checked) in, transmitting, communicating, sending (data|readings|updates|values), respond, responds
  state=pending aspect=update: >-
    (need|needs) (an|a|) (firmware|) (update|updates|updating), out of date, outdated
  state=pending weak: pending, waiting, outstanding, due, (waiting|ready|needing) to (be installed|install), to install, to be installed, uninstalled
  state=home: at home, present
  if_last=home: in
  state=home change: >-
    (come|came|get|got|comes|gets|coming|getting|arrive|arrived|arrives|return|returned|returns) (home|back|back home), arrive, arrived, arrives,
    arrival, arrivals, return, returned, returns, homecoming, (make|made|makes) it (home|back),
    (turn|turned|show|showed|rock|rocked) up (at|) home, (get|got|gets|come|came|comes) back in,
    (stagger|staggered|stumble|stumbled|sneak|snuck|sneaked|crept|creep|roll|rolled|drive|drove|walk|walked|head|headed) (home|back home),
    (walk|walked|come|came|get|got) (in|through) the door, (pull|pulled) into the (drive|driveway), arriving, returning
  state=home weak: home, back, in the house
  state=home weak change: >-
    (walk|walked|get|got|roll|rolled|come|came) in,
    (rolls|rolling|stagger|staggered|stumble|stumbled|sneak|snuck|sneaked|crept|creep|gets|comes|getting|coming) in
  state=away: >-
    away, absent, absence, not (at|) home, away from home, out of the house, out and about, out of town, (stay|stayed|stop|stopped|staying) out,
    not in, not around, (away|off|out) (travelling|traveling), out for the (day|evening|night)
  state=away change: >-
    (leave|left|leaves|leaving) (home|the house|the flat|the apartment), depart, departed, departure,
    (leave|left|leaves|leaving|set off|set out|head out|headed out) for (work|school|uni|college),
    (go|goes|went|head|heads|headed|drive|drove) (off|out|) to (work|school|uni|college),
    (head|heads|headed|pop|popped|nip|nipped|step|stepped) out, (head|headed|go|went) out (of|) the door, (head|headed) off, departs, departing,
    departures, (take|took|takes|shoot|shot|drive|drove|dash|dashed|clear|cleared|heading) off,
    (set|sets|heading|slip|slipped|sneak|snuck|sneaked|duck|ducked|dash|dashed) out, (walk|walked|get|got) out (of|) the (door|house),
    (go|goes|went) away, clears out, cleared out
  state=away weak: gone
  state=away weak change: leave, left, leaves, leaving, nip, nipped, nips
  state=used: use, uses, used, utilised, utilized

  # Changes of a level
  changes=any: >-
    change, changed, changes, changing, toggled, state changes, adjust, adjusted, adjusts, adjustments, altered, touched, fiddled with,
    messed with, replace, replaced, swap, swapped, fiddle with, fiddling with,
    (mess|messing|tamper|tampered|play|played|playing|tinker|tinkered|meddled) with, tweak, tweaked, touch, touching, adjusting, alter, modified,
    overrode, override, overridden, toggle, toggles, flicker, flickered, flickering, swapped out, swap out, renewed
  changes=any devices: happened, going on, went on in, been happening
  changes=up: >-
    (turn|turned|turns|crank|cranked|bump|bumped) up, increase, increased, rising, climb, climbed, jump, jumped,
    (whack|whacked|knock|knocked|nudge|nudged|jack|jacked|ramp|ramped|dial|dialed|dialled|turning|cranking|bumping) up
  changes=down: >-
    (turn|turned|turns) down, decrease, decreased, reduce, reduced, fall, fell, fallen, falling, sink, sank,
    (knock|knocked|nudge|nudged|dial|dialed|dialled|turning|bump|bumped|crank|cranked) down
  changes=up aspect=temperature: (warm|warmed|heat|heated) up
  changes=down aspect=temperature: (cool|cooled) (down|off)
  changes=down aspect=brightness implies=light: dim, dims, dimmed, dimmed down, dimming, (get|got|go|went|become|became) dimmer
  changes=up aspect=brightness implies=light: brighten, brightens, brightened, dimmed up
  acts noun: switch
  weak: make, made
  acts: >-
    turn, turned, turns, switched, flicked, flipped, put, crank, cranked, turning, switching, flick, flip, bump, bumped, whack, whacked, nudge,
    nudged, knocked, jacked, dial, dialed, dialled, cranking, puts, putting
  dials: set, sets, turn, turned, turns, put, crank, cranked, bump, bumped, whack, whacked, nudged, jacked, dial, dialed, dialled

  adjusts: >-
    (turn|turned|turns|crank|cranked|bump|bumped|knock|knocked|nudge|nudged|dial|dialed|dialled|turning) (up|down),
    (whack|whacked|jack|jacked|cranking|bumping) up, reduce, reduced
  leaves: leave, left, leaves, leaving, (left|leave|kept) on
  weak preposition: on (me|us)

  # Aspects
  aspect=switch state=off: without (power|electricity)
  feeds: feed, feeds, fed, feeding
  is_amount: rainfall, precipitation
  level_if_last: at
  implies=pressure only_it: how many bar
  consumes devices: (power|energy|electricity) (hog|hogs|guzzler|guzzlers)
  aspect=set_point: >-
    set (to|at), set point, set points, setpoint, setpoints, target, setting, (set|target|desired) (temperature|temp), set for,
    (target|set) (value|level), thermostat setting, programmed (to|for)
  aspect=power: current (consumption|usage|use|draw|load)
  aspect=mode: mode, modes
  aspect=brightness: brightness
  aspect=volume: volume
  aspect=position: speed, how far (open|closed|up|down), position, tilt
  aspect=app: app, apps
  aspect=battery_days: >-
    (will|going to|gonna) (die|run out|go flat|be empty) (next|first|soon|soonest|), (die|dies|run out|go flat) (next|first|soon|soonest), (days|life|time) left, battery life
  aspect=battery_change: >-
    battery (change|changes|swap|swaps|replacement), (new|fresh) (battery|batteries),
    (put|fit|fitted|putting) (in|) (a|) (new|fresh) (battery|batteries)
  aspect=import: >-
    import, imports, imported, importing, buy, bought, purchased, (from|off) the grid, grid (import|power|energy),
    (draw|drew|drawn|take|took|taken|pull|pulled|get|got) (from|off) the (grid|mains), from the (mains|utility|supplier), buying, purchase,
    grid (use|usage|consumption|draw)
  aspect=export: >-
    export, exports, exported, exporting, (feed|feeds|fed|feeding) (in|back|into), sell, sold, selling, (back|) (to|into) the grid, earn, earned,
    earnings, (send|sent|give|gave) back, (give|gave|given|giving|gives) away, (given|giving|sending|sends|push|pushed|pushing) back,
    (out|back out|away) to the grid, sells, spill, spilled, spilt, feed in,
    (feed|fed|send|sent|put|give|gave|given) (anything|something|any|much) back, (feed|fed|export|exported|sell|sold) (anything|something),
    (feed in|export) (credit|credits|earnings|income|revenue|payment|payments)
  aspect=solar: >-
    panels (make|made|produce|produced|generate|generated), produce, produces, produced, producing, generate, generates, generated, generating,
    harvest, harvested, yielded, (panel|solar|pv|array|roof|inverter) (make|made|makes|making), (panels) (makes|making), harvesting
  aspect=price: (a|per) (unit|therm), unit (rate|price|cost)
  aspect=base_load: >-
    (standby|stand by|base|baseline|background|idle|phantom|vampire|always on) (load|power|consumption|usage|draw|use), baseload
  standby: (in|on) (standby|stand by), (when|while) idle
  aspect=self_sufficiency: self (sufficiency|sufficient|reliant), autarky, independent (of|from) the grid
  aspect=solar_share: >-
    (covered|supplied|met|powered) (by|with|from) (our|the|) (solar|sun|pv|panels) (panels|power|energy|), (came|come|comes|was) from (our|the|) (solar|sun|pv|panels),
    solar (share|coverage|fraction), (solar|pv|panels) (cover|covered)
  aspect=solar_self_use: self (consumption|consumed|use|used), (use|used|consume|consumed) ourselves
  aspect=untracked: untracked, unaccounted (for|), unmetered, unmonitored
  aspect=reading: meter (reading|readings)
  consumes: >-
    deliver, delivered, usage, consumption, consume, consumes, consumed, (get|got|getting) through, guzzle, guzzled, guzzles, gobble, gobbled,
    drew, burn, burned, burnt, pulled, (chew|chewed|burn|burned|burnt|blow|blew|run|ran) through,
    (eat|ate|eats|suck|sucked|rack|racked|clock|clocked|use|used) up, (go|went|gone) through, (go|goes|went|gone|put) into, draw, draws, pull,
    pulls, hog, hogs, hungry, waste, wasted, wastes, eat, eats, ate, guzzling, gobbles,
    (gobble|gobbled|soak|soaked|swallow|swallowed|lap|lapped|eaten|sucks|uses) up, swallowed, slurp, slurped, devour, devoured, gulped, eaten,
    burns, (chews|burns|goes|gets|runs|rip|ripped|tear|tore) through, drain, drains, (account|accounts|accounted) for, squandered
  takes: burn, burns, burned, burnt
  consumes implies=energy: (house|household|home|whole house) (use|usage|consumption), leccy, lecky
  implies=water only_it: (tap|mains|city|town|drinking|municipal|fresh) water
  flow=out: from, out of
  flow=in flows: into, (go|goes|went|gone|put) into
  flows: come, came, comes, flow, flowed, flows
  consumes ongoing: using, consuming, drawing, pulling, eating
  consumes is_power: power draw, draw, (peak|electrical|house|power) load, demand
  is_level: level, levels, value, values
  ongoing: importing, exporting, producing, generating, selling, feeding (in|back|into)

  # Verbs and nouns that tell the thing
  state=running implies=tv: >-
    (screen|viewing) time, watch, watched, watches, watching, binge, binged, bingeing, binging, (binge) (watch|watched|watching), viewed
  state=running implies=console: gaming, gamed, (play|played|playing) (video|) games, (gaming|game) time
  state=running implies=washer: >-
    wash, washes, washed, (loads|load) of (laundry|washing), (do|did|done|doing) (the|) (laundry|washing), (laundry|washing|wash) (loads|load|cycle|cycles)
  implies=washer noun: laundry, washing
  state=running implies=dishwasher: (wash|washed|do|did) the dishes, (washing|doing|done|washed) the dishes, (load|loads) of dishes
  implies=vacuum noun: robot
  implies=internet noun: wifi, wi fi
  implies=dishwasher: dishes
  state=running implies=vacuum: >-
    vacuumed, hoovered, vacuuming, hoovering, (vacuum|vacuumed|hoover|hoovered|sweep|swept) the (floor|floors), sweeping, swept
  state=running implies=vacuum only_it literal=cleaning: clean, cleans, cleaned, cleaning, mop, mopped, mopping
  state=running implies=irrigation only_it: watered, irrigated, (water|watered) the (lawn|garden|plants), sprinkled, sprinkling, irrigate, irrigating
  state=running implies=dryer only_it: dried, drying, tumble (dry|dried), tumble drying, tumbled
  state=running implies=mower: mow, mows, mowed, mown, mowing, (mow|mowed|cut) the (lawn|grass)
  state=running implies=coffee_machine: >-
    brew, brewed, (make|made|brew|brewed) (a|) coffee, coffees, cups of coffee, brews, brewing, (making|have|had) (a|) coffee, espressos,
    (pull|pulled) (a shot|an espresso)
  state=running implies=kettle: >-
    boil, boiled, boils, (make|made|making|have|had) (a|) (cuppa|brew|cup of tea|pot of tea), (make|made) tea, cuppas, cups of tea
  state=running implies=oven: bake, baked, baking, roast, roasted, roasting, preheated, preheat
  state=running implies=toaster only_it: toasted, (make|made) toast
  state=running implies=microwave only_it: microwaved, nuked
  state=playing implies=speaker: music, (listen|listened|listening) (to|) (music|)
  state=triggered change implies=doorbell instead_of=door: >-
    ring, rings, rang, rung, ringing, (at|to) the door, buzzed, chimed, chime, ding dong, (come|came|been|call|called) (to|at) the door
  state=open implies=window: >-
    aired, (air|aired) (out|) (the|my|our) (room|flat|apartment|house|), ventilate, ventilated, airing, air out, aired out, airings, ventilating,
    (let|letting) (some|) (fresh|) air in
  implies=heating: heated, heats
  implies=cooling: cooled
  implies=car: drive, drove, driven, driving, travelled, traveled
  implies=motion: >-
    sign of life, signs of life, footfall, foot traffic, stirred, stirring, wandered, activity, move, moved, moving, moves, walk, walked, walks,
    walking, (walked|walk) (through|past|by|into), entered, enter, up and about,
    (moving|walking|wandering|milling|creeping|sneaking|pottering|prowling|roaming|move|moved|walked|wandered) (about|around), stir, wander,
    wandering, prowling, (pass|passed|passing|go|went|come|came) (by|past), (set|setting) foot
  state=down change implies=sun only_it: sunset, sundown, dusk, nightfall
  state=down implies=sun only_it: dark (outside|out|)
  state=up change implies=sun only_it: sunrise, sunup, dawn, daybreak
  state=up implies=sun only_it: daylight, light (outside|out)
  state=weather implies=weather noun literal=rainy+pouring+lightning-rainy+snowy-rainy gauge=rain: >-
    rain, rains, rained, raining, rainy, rainfall, precipitation, drizzle, pour, poured, pouring, drizzled, drizzling, downpour,
    (chuck|chucked|chucking|tip|tipped|tipping) it down, (bucket|bucketed|bucketing|pour|poured|pouring|pelted|pelting) down, spitting
  state=weather implies=weather noun literal=snowy+snowy-rainy: snow, snows, snowed, snowing, snowy, snowfall, sleet, sleeted, flurries
  state=weather implies=weather literal=sunny: sunny, sunshine, sun (shine|shining|shone)
  state=weather implies=weather literal=cloudy+partlycloudy: cloudy, overcast
  state=weather implies=weather literal=fog: fog, foggy, misty
  state=weather implies=weather literal=hail: hail, hailed, hailing
  state=weather implies=weather literal=lightning+lightning-rainy: thunder, thunderstorm, thunderstorms, lightning

  # People
  people=any: >-
    a person, anyone, anybody, someone, somebody, any one, some one, a soul, one of us, any of us, any body, anyone else, a living soul,
    either of us
  people=any plural: people
  people=none: nobody, no one, noone, no body, none of us, neither of us
  people=none state=home: (house|home|flat|apartment) (was|is|stood|been|left|) (empty|unoccupied|vacant), empty (house|home)
  people=any state=home: (house|home|flat|apartment) (was|is|been|) occupied
  people=every: >-
    everyone, everybody, all of us, whole family, we all, both of us, the (whole|entire) (family|household), the lot of us,
    (we|us) (were|are|) both, all (three|four|five) of us, the (two|three|four|five) of us
  people=we: we, us, the family, the household, our family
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
  devices plural: >-
    devices, things, entities, gadgets, consumers, (things|devices|appliances) (that|) (we|i|you) (meter|monitor|measure|track),
    (metered|monitored|tracked) (things|devices|appliances)
  devices appliances: appliance
  devices appliances plural: appliances, white goods
  devices of_set=any: anything, something
  devices of_set=none: nothing
  of_set=all: all, every, all of (them|the), everything, both, together, at (once|the same time), simultaneously
  of_set=any: any, some, either, any of, one of, each
  of_set=none: no, none of, neither
  refers: it, its, they, them, that one
  negates: not, t, never, didnt, wasnt, isnt, werent, arent, hasnt, no longer
  plural: are, were, aren, weren, them, they
  indoors: indoors, indoor, inside, in here, in the (house|flat|apartment)
  joins=and: and, plus, as well as
  joins=or: or, nor
  article: the, my, our, this, that, these, those, its, their, his, her, your
  article of_set=any weak: a, an
  preposition: in, on, at, of, for, with, from, into, onto, near, to, by
  passive: was, were, is, are, been, being, get, gets, got

# How first names are shortened, beside being cut off. In `usual` each name is followed by its short forms.
nicknames:
  endings: ie, y, o
  usual: >-
    robert bob bobby, william billy, richard rick ricky, james jim jimmy jamie, michael mike mikey mick, thomas tom tommy, david dave,
    stephen steve, steven steve, anthony tony, andrew andy drew, edward ted teddy ed, joseph joe joey, nicholas nick, charles charlie,
    elizabeth liz lizzie beth, katherine kate katie, catherine cate kate katie, margaret maggie meg, rebecca becky becca, susan sue susie,
    victoria vicky, charlotte lottie, jacob jake, peter pete, olivia liv, alexandra lexi

# Words for people and places that the home does not know. parsing/subjects/strangers.py explains the fields.
phrases_strangers:
  kin=one: >-
    mum, mom, mummy, mommy, mam, mother, dad, daddy, father, papa, mama, grandma, granny, gran, nan, nana, grandpa, grandad, granddad, wife,
    husband, hubby, missus, partner, girlfriend, boyfriend, son, daughter, brother, sister, flatmate, roommate, housemate
  kin=some: kids, children, boys, girls, teens, teenagers, little ones, twins, grandkids, grandchildren, guests, visitors
  kin=all: >-
    (mum|mom|mam|mother) and (dad|father), parents, folks, in laws, grandparents, (grandma|granny|gran|nan) and (grandpa|grandad|granddad),
    tenants
  lead=from: from, after
  lead=to: to, for
  lead=at: at, in, on
  is_far: >-
    class, pub, bar, restaurant, cinema, movies, theatre, theater, concert, party, wedding, church, gym, practice, training, football, soccer,
    choir, shops, store, supermarket, mall, market, town, beach, seaside, coast, lake, cabin, cottage, airport, hospital, doctor, doctors,
    dentist, holiday, holidays, vacation, trip, walk, grandma, grandmas, granny, gran, nan, parents, in laws, friend, friends, shopping, yoga,
    pilates, swimming, tennis, golf, rehearsal, scouts, library, playground, office, shift
  is_far is_daily: work, school, uni, university, college, nursery, daycare, kindergarten
  lead=at is_far: shopping, skiing, camping, hiking, travelling, traveling, abroad, visiting
  is_occasion: (in|of) (the|that) (big|) (storm|heatwave|heat wave|cold snap)
  is_near: bed, sleep, nap, sofa, couch, shower, bath, toilet, loo, breakfast, lunch, dinner, tea, supper, phone, call
