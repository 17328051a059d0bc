compounds:
  never_parts: der, die, das, den, dem, des, ein, eine, einen, mein, auf, aus, bei, für, von, vom, zum, zur, mit, ins, durch, über, ist, war, hat, hab, gab, sie, ihn, und, ich, wir, uns, man, mal, her, hin, was, wie, wer, sommer, winter, vor, nach, als, ans
  always_apart: verbrauch, verbrauchs, kosten
phrases_asking: {}
