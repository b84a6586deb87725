### German. Model-translated, and not checked by native speakers. Terms: token = Figur, square = Feld, roll = Wurf (to
### roll = würfeln), turn = Zug, move = Wurf (where it differs from a turn), ladder = Leiter, snake = Schlange, start =
### Start, finish = Ziel, tape = Wurffolge, scenario = Szenario, connection = Verbindung, board = Spielbrett or Brett,
### match = Partie, doubles = Pasch, layout = Anordnung. Children are "du", and the teacher is "Sie".

## Numbers and lists

language-name = Deutsch
number-thousand = 1.000
number-long = 1.234.567,89
list-separator = ,{" "}
list-long-separator = ;{" "}
list-and = { $others } und { $last }
list-or = { $others } oder { $last }
list-range = { $first } bis { $last }
