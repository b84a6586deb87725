### Spanish, for Latin America and Spain. Model-translated, and not checked by native speakers. Terms: token = ficha,
### square = casilla, roll = tirada (to roll = tirar, sacar), move = jugada, turn = turno, ladder = escalera, snake =
### serpiente, start = salida, finish = meta, tape = serie, scenario = escenario, connection = conexión, match =
### partida, layout = distribución.

## Numbers and lists

language-name = Español
number-thousand = 1000
number-long = 1.234.567,89
list-separator = ,{" "}
list-long-separator = ;{" "}
list-and = { $others } y { $last }
list-or = { $others } o { $last }
list-range = { $first } a { $last }
