# Numbers in words. `joined` puts a unit and a ten together, and `ordinals` are the days of a month.
numbers:
  en:
    small: one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve,
      thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen
    tens: twenty, thirty, (forty|fourty), fifty, sixty, seventy, eighty, ninety
    joined: "{ten} {unit}"
    ordinals: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh,
      twelfth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth,
      twenty first, twenty second, twenty third, twenty fourth, twenty fifth, twenty sixth,
      twenty seventh, twenty eighth, twenty ninth, thirtieth, thirty first
  de:
    small: ein(s|), zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn,
      vierzehn, fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn
    tens: zwanzig, dreißig, vierzig, fünfzig, sechzig, siebzig, achtzig, neunzig
    joined: "{unit}und{ten}"
    ordinals: erst~, zweit~, dritt~, viert~, fünft~, sechst~, siebt~, achte(n|r), neunt~, zehnt~, elft~, zwölft~,
      dreizehnt~, vierzehnt~, fünfzehnt~, sechzehnt~, siebzehnt~, achtzehnt~, neunzehnt~, zwanzigst~,
      einundzwanzigst~, zweiundzwanzigst~, dreiundzwanzigst~, vierundzwanzigst~, fünfundzwanzigst~,
      sechsundzwanzigst~, siebenundzwanzigst~, achtundzwanzigst~, neunundzwanzigst~, dreißigst~, einunddreißigst~
