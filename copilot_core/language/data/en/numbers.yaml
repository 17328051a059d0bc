# Numbers in words. `joined` puts a unit and a ten together, and `ordinals` are the days of a month.
numbers:
  small: one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve,
    thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen
  tens: twenty, thirty, (forty|fourty), fifty, sixty, seventy, eighty, ninety
  joined: "{ten} {unit}"
  ordinals: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh,
    twelfth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth,
    twenty first, twenty second, twenty third, twenty fourth, twenty fifth, twenty sixth,
    twenty seventh, twenty eighth, twenty ninth, thirtieth, thirty first
  other: {0: zero, 100: hundred, 1000: thousand, 1000000: million}
