### Portuguese, as in Brazil. Model-translated, and not checked by native speakers. Terms: token = peão, square = casa,
### roll = lançamento (to roll = lançar, tirar), move = jogada, turn = turno (vez, to a child), ladder = escada, snake =
### cobra, start = início, finish = chegada, tape = série, scenario = cenário, connection = ligação, match = partida,
### doubles = números iguais, layout = distribuição.

## Numbers and lists

language-name = Português
number-thousand = 1.000
number-long = 1.234.567,89
list-separator = ,{" "}
list-long-separator = ;{" "}
list-and = { $others } e { $last }
list-or = { $others } ou { $last }
list-range = { $first } a { $last }
