# The commonest words of questions in languages that we lack, so that we can say so.
foreign:
  nl: hoe, hoeveel, hoelang, vaak, wanneer, waarom, wie, wat, welke, waar, is, was, zijn, heeft, hebben, de, het, een, er, we,
    aan, uit, gisteren, vandaag, vorige, deze, nog, niet, van, op, voor, laatst, staat, stond, geweest, gebruikt, thuis, lang
  fr: combien, quand, pourquoi, qui, quel, quelle, quels, quelles, est, ce, que, était, été, sont, le, la, les, un, une, de, du, des,
    dans, hier, aujourd, hui, temps, fois, nous, avons, il, elle, a, t, semaine, allumée, allumé, ouverte
  es: cuánto, cuánta, cuántas, cuántos, cuándo, por, qué, quién, cuál, dónde, está, están, estuvo, es, fue, ha, hay, el, la, los, las, de,
    del, en, ayer, hoy, veces, tiempo, se, semana, encendida, abierta, hemos
  it: quanto, quanta, quante, quanti, quando, perché, chi, quale, qual, dove, è, era, stata, stato, sono, il, lo, la, le, gli, di, del,
    della, in, ieri, oggi, volte, tempo, ha, abbiamo, settimana, accesa, aperta
  pt: quanto, quanta, quantas, quantos, quando, por, porque, que, quem, qual, onde, está, estão, esteve, foi, é, o, a, os, as, de, do, da,
    na, no, ontem, hoje, vezes, tempo, ficou, semana, ligada, acesa, aberta
  sv: hur, när, varför, vem, vilken, vilka, vad, var, är, har, det, den, i, på, igår, går, idag, länge, mycket, många, gånger, vi, förra, veckan
  da: hvor, hvornår, når, hvorfor, hvem, hvilken, hvilke, hvad, hva, er, var, har, det, den, i, på, går, dag, længe, lenge, meget, mye, mange, vi
  pl: ile, jak, kiedy, dlaczego, kto, który, która, jaka, jaki, gdzie, czy, jest, było, była, był, są, w, na, wczoraj, dzisiaj, dziś, długo, razy
  cs: kolik, jak, kdy, proč, kdo, který, jaká, kde, je, bylo, byla, byl, jsou, v, na, včera, dnes, dlouho, kolikrát
  fi: kuinka, milloin, miksi, kuka, mikä, missä, onko, oliko, on, oli, eilen, tänään, kauan, monta, paljon, paljonko, päällä
