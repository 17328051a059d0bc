# Makers and products that tell a kind of thing, in any language. A word for the kind itself counts for more.
products:
  coffee_machine: Nespresso, Keurig, Jura, La Marzocco, Senseo, Gaggia
  small_appliance: Thermomix, Traeger
  printer_3d: OctoPrint, Prusa, PrusaLink, Bambu, Ender, Klipper, Moonraker, Voron
  vacuum: Roomba, Roborock, Deebot
  mower: Automower, Landroid, Navimow, Sileno
  car_charger: >-
    Easee, Zaptec, Zappi, go e, go eCharger, KEBA, openWB, JuiceBox, ChargePoint, Ohme, Peblar, Wattpilot, Alfen,
    OpenEVSE, Hypervolt, NRGkick
  irrigation: Rachio, Rain Bird, Hydrawise, B hyve, OpenSprinkler, RainMachine
  water_heater: Eddi, Rinnai
  boiler: OpenTherm, OTGW, Vitodens, ecoTEC, Logamax, EMS ESP
  heat_pump: Vitocal, aroTHERM, Altherma, Ecodan, Aquarea, Luxtronik, NIBE, Stiebel Eltron ISG, HeishaMon
  tv: Roku TV, Viera, Bravia, webOS, The Frame, OLED, QLED
  tv_box: Apple TV, Fire TV, Fire Stick, Chromecast, Google TV, Android TV, Roku, Shield, Kodi, Sky Q, Magenta TV, TiVo
  speaker: Sonos, HomePod, Echo, Nest Mini, Nest Hub, Nest Audio, Google Home
  console: PlayStation, PS4, PS5, Xbox, Nintendo, Nintendo Switch, Steam Deck
  computer: MacBook, iMac, Mac mini
  server: Synology, DiskStation, QNAP, Proxmox, Unraid, TrueNAS, System Monitor, Raspberry Pi
  router: FRITZ Box, Speedport, Dream Machine, UDM, eero, OPNsense, pfSense, Starlink, Orbi
  car: >-
    Model 3, Model Y, Model S, Model X, ID 3, ID 4, ID 5, ID 7, ID Buzz, Ioniq, EV6, EV9, Niro, Kona, Enyaq, Mach E,
    Polestar, Rivian, Renault, Nissan, Volkswagen, VW, Skoda, Cupra, Audi, BMW, Mercedes, Volvo, Hyundai, Kia, Toyota,
    Ford, Chevrolet, Subaru, Honda
  solar: >-
    SolarEdge, Enphase, Envoy, Fronius, Symo, SMA, Sunny Boy, Tripower, Kostal, Plenticore, Growatt, GoodWe, Solis,
    Sungrow, Deye, Hoymiles, OpenDTU, SUN2000, SolaX, APsystems, FoxESS
  home_battery: Powerwall, sonnenBatterie, BYD Battery Box, LUNA2000, Encharge, Pylontech, Zendure, SENEC, Solarbank, Sessy
  electricity_meter: >-
    P1, P1 meter, DSMR, Tibber Pulse, Shelly 3EM, Pro 3EM, 3EM, Emporia Vue, IoTaWatt, Sense, Rainforest, Eagle 200,
    Linky, Powerfox, Poweropti, Hichi, SML, Glow, Sunny Home Manager
  water_meter: Flume, Flo, Phyn, Droplet
  phone: iPhone, iPad, Pixel, Galaxy
  # Any device that the router sees.
  device: FRITZ Box Tracked device

# What else people call a maker's devices. Each entry is the beginning of the maker's name and the model's.
brands:
  Kasa: TP-Link K, TP-Link HS, TP-Link EP
  Tapo: TP-Link P, TP-Link L, TP-Link T, TP-Link C, TP-Link S
  Philips Hue: Signify, Philips
  Tradfri: IKEA
  Aqara Xiaomi: LUMI, Aqara, Xiaomi
  Fritz: AVM
  Homematic: eQ-3
  Alexa: Amazon
  Sonoff: ITead, eWeLink
  Netatmo: Legrand
  SureFlap cat: Sure Petcare
