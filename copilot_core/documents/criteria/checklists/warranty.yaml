title: {en: Warranty still valid, de: Garantie noch gültig}
criteria:
  - id: warranty_valid
    title: {en: The warranty has not run out, de: Die Garantie ist nicht abgelaufen}
    goal:
      en: Its last day, as stated or counted from the purchase, is today or later.
      de: Ihr letzter Tag, genannt oder ab Kauf gerechnet, ist heute oder später.
    query: {en: "Until when is the warranty valid?", de: "Bis wann gilt die Garantie?"}
    rule:
      # The last day is stated,
      - type: date
        about: &warranty [warranty, guarantee, Garantie, Gewährleistung]
        near: [valid until, valid through, valid to, valid * until, covered until, warranty * until, guarantee * until,
               warranty to, warranty * up to, warranty * runs to, warranty * extended to, warranty * through, warranty * ends,
               warranty end, end of * warranty, expires, expiry, expiration,
               gültig bis, gilt bis, Garantie * bis, Gewährleistung * bis, Garantie * endet, Gewährleistung * endet,
               Garantieende, Ende der Garantie, Ablaufdatum, Garantieablauf, Ablauf der Garantie, Garantie * läuft]
        not_near: &not_of_the_warranty [offer, voucher, coupon, card expiry, credit card, debit card, Visa, Mastercard, payable,
                   payment, register, return, Angebot, Gutschein, Kreditkarte, Girocard, zahlbar, Zahlung, registrieren, Rückgabe]
        not_before: today
      # or it ends a span of days,
      - type: date
        about: *warranty
        near: *warranty
        not_near: *not_of_the_warranty
        only_range_ends: true
        not_before: today
      # or it follows from the warranty's length and the day of purchase,
      - type: date
        about: *warranty
        near: [purchase, purchased, bought, invoice date, delivery date, delivered, warranty * from, warranty * starts,
               Kauf, Kaufdatum, gekauft, Rechnungsdatum, Lieferdatum, geliefert, Garantiebeginn]
        plus_period_near: *warranty
        not_near: [register, return, claim, Rückgabe, registrieren, melden]
        not_before: today
      # which is otherwise the date of the invoice.
      - type: date
        about: [*warranty, [invoice, receipt, order, Rechnung, Quittung, Beleg, Kassenbon, Bestellung]]
        near: [date, dated, Datum, Rechnung * vom, Bestellung * vom]
        plus_period_near: *warranty
        not_near: [due, birth, printed, manufacture, register, return, claim,
                   fällig, Geburtsdatum, Druckdatum, Herstelldatum, Herstellungsdatum, Rückgabe, registrieren, melden]
        only_past: true
        not_before: today
