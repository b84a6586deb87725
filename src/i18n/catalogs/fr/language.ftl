### French. Model-translated, and not checked by native speakers. Terms: token = pion, square = case, roll = lancer (to
### roll a 3 = faire 3), move = coup, turn = tour, ladder = échelle, snake = serpent, start = départ, finish = arrivée,
### tape = série, scenario = scénario, connection = liaison, board = plateau, match = partie, layout = disposition. No
### name follows "de" or "que", which would need an elision.

## Numbers and lists

language-name = Français
number-thousand = 1 000
number-long = 1 234 567,89
list-separator = ,{" "}
list-long-separator = {" ; "}
list-and = { $others } et { $last }
list-or = { $others } ou { $last }
list-range = { $first } à { $last }
