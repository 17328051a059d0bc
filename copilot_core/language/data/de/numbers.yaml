# Numbers in words. `joined` puts a unit and a ten together, and `ordinals` are the days of a month.
numbers:
  small: ein(s|), zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn,
    vierzehn, fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn
  tens: zwanzig, dreißig, vierzig, fünfzig, sechzig, siebzig, achtzig, neunzig
  joined: "{unit}und{ten}"
  ordinals: erst~, zweit~, dritt~, viert~, fünft~, sechst~, siebt~, achte(n|r), neunt~, zehnt~, elft~, zwölft~,
    dreizehnt~, vierzehnt~, fünfzehnt~, sechzehnt~, siebzehnt~, achtzehnt~, neunzehnt~, zwanzigst~,
    einundzwanzigst~, zweiundzwanzigst~, dreiundzwanzigst~, vierundzwanzigst~, fünfundzwanzigst~,
    sechsundzwanzigst~, siebenundzwanzigst~, achtundzwanzigst~, neunundzwanzigst~, dreißigst~, einunddreißigst~
  other: {0: "null", 2: zwo, 1.5: (anderthalb|eineinhalb), 100: (ein|)hundert, 1000: (ein|)tausend, 1000000: million}
