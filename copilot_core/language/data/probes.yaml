# Questions and the things that they are about. They show how far apart a model puts related and unrelated texts.
switch on the reading lamp: Reading lamp, Library, light
is the cellar window open: Cellar window, Cellar, window
how humid is the greenhouse: Greenhouse humidity, Garden, humidity
play some jazz on the stereo: Stereo, Lounge, speaker
has the dishwasher finished: Dishwasher, Kitchen, switch
fahr die Markise ein: Markise, Terrasse, Beschattung
wie voll ist der Akku vom Tablet: Tablet Akku, Büro, Batterie
dreh die Heizung im Bad auf: Heizkörper, Badezimmer, Thermostat
