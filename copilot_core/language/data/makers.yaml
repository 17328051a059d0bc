# What a spoken name does without, in any language. A product that people say, such as Apple TV, is not listed.
makers: >-
  AEG, AirGradient, Airthings, Amcrest, Aqara, Aranet, Aranet4, Arlo, Athom, ATC, AVM, Awair, Beko, BlitzWolf,
  Bosch, Broadlink, BTHome, Busch Jaeger, Cync, Dahua, Daikin, Danfoss, Denon, Dreame, Dyson, Easee, ecobee, Ecovacs,
  Electrolux, Elgato, Eltako, ESP, ESP32, ESP8266, ESPHome, eufy, Eurotronic, eWeLink, Fibaro, FRITZ DECT, FRITZ Smart,
  Gardena, GE, Gledopto, Gosund, Govee, Heiman, Hikvision, Hisense, HmIP, Homematic, Homematic IP, HomeWizard, Honeywell,
  Hue, Husqvarna, IKEA, Inkbird, Innr, Inovelli, iRobot, Kasa, Kwikset, Ledvance, Leviton, Levoit, LG, Lidl, Liebherr, LIFX,
  lumi, Lutron, Lutron Caseta, Meross, Midea, Miele, Mijia, Mitsubishi, Moes, MQTT, myQ, myStrom, Nanoleaf, Neff, Nest Protect,
  Google Nest Protect, Netatmo, Nuki, OpenTherm, Osram, Panasonic, Paulmann, Philips, Qingping, ratgdo, Reolink, Roborock, Ruuvi,
  RuuviTag, Samsung, Schlage, Sengled, Sensibo, Shelly, Siemens, Silvercrest, SmartThings, Somfy, Sonoff, Sonos, Sony, SwitchBot,
  tado, Tapo, Tasmota, TCL, ThirdReality, Third Reality, TP Link, TRADFRI, Tuya, Ubiquiti, UniFi, Vaillant, Velux,
  Viessmann, webOS, Wemo, WiZ, WLED, Wyze, Xiaomi, Xplora, Yale, Yamaha, Yeelight, Zigbee, Zooz, Z Wave,
  FYRTUR, KADRILJ, PARASOLL, RODRET, STYRBAR, TRETAKT, VALLHORN, VINDSTYRKA, BADRING, INSPELNING

# These stay even on a device that they have made.
said_makers: Apple, Google, Amazon, Nintendo, Tesla, Raspberry Pi, Home Assistant, Nord Pool

# These go where they follow a maker or a model number.
model_words: >-
  S, Pro, Plus, Max, MaxV, Mini, Lite, Ultra, Gen, Gen2, Gen3, Gen4, PM, UK, US, EU, Basic, One, smart, color, colour, white,
  ambiance, WiFi, and, magnet, WS, CWS, Series

# These look like model numbers, and are none.
not_codes: PM10, PM25, PM2.5, PM1.0, R2D2, R2-D2, C3PO, C-3PO, BB8, BB-8, K9, Xbox360, Win10, Win11
