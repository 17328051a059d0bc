title: {en: Heating service done, de: Heizungswartung erledigt}
criteria:
  - id: serviced
    title: {en: Serviced in the last 12 months, de: In den letzten 12 Monaten gewartet}
    goal:
      en: The latest service of the heating is at most 12 months ago.
      de: Die letzte Wartung der Heizung ist höchstens 12 Monate her.
    query: {en: "When was the heating last serviced?", de: "Wann wurde die Heizung zuletzt gewartet?"}
    pick: latest
    rule:
      # The date stands by a word for the service,
      - type: date
        about: &heating [boiler, heating, furnace, heat pump, burner, Heizung, Therme, Kessel, Wärmepumpe, Brenner]
        near: [serviced, service date, date of service, last service, annual service, service * carried out,
               service * completed, service * performed, maintenance, Wartung, gewartet]
        not_near: &other_dates [next, due, will, planned, scheduled, appointment, contract, installed, installation, until,
                                birth, printed, Geburtsdatum, Druckdatum,
                                nächste, fällig, geplant, Termin, Vertrag, Einbau, Inbetriebnahme, Baujahr, bis]
        only_past: true
        not_before: today - 12 months
      # or it is the date of a service report.
      - type: date
        about:
          - *heating
          - &report [service report, service record, maintenance report, maintenance record, service log,
                     Wartungsprotokoll, Wartungsbericht, Wartungsnachweis, Servicebericht]
        near: [date, Datum]
        not_near: *other_dates
        only_past: true
        not_before: today - 12 months

  - id: no_defects
    title: {en: No defects were found, de: Keine Mängel festgestellt}
    goal:
      en: The service reports note no defects.
      de: Die Wartungsprotokolle vermerken keine Mängel.
    query: {en: "Were any defects found at the heating service?", de: "Wurden bei der Heizungswartung Mängel festgestellt?"}
    rule:
      type: phrase
      about: [*heating, *report]
      met_if: [no defects, no faults, "defects: none", "faults: none", "defects found: none", in good working order,
               keine Mängel, ohne Mängel, mängelfrei, "Mängel: keine", ohne Beanstandung]
      unmet_if: [defects found, defects were found, faults found, faults were found, unsafe, must be repaired,
                 Mängel festgestellt, festgestellte Mängel, Reparatur erforderlich]
