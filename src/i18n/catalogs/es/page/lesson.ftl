## Scenarios

scenario-token = { $name } en { $square }
scenario-one-roll = tirada { $roll }
scenario-few-rolls = tiradas { $rolls }
scenario-many-rolls =
    { $count ->
        [one] { $count } tirada fija
       *[other] { $count } tiradas fijas
    }
scenario-from-start = Una serie fija, jugada desde la salida.
scenario-staged-unreached = Posición preparada, con { $tokens }. La serie principal no llega a esta posición.
scenario-staged = Posición preparada, con { $tokens }. Las fichas se colocaron a mano.
scenario-opening = Pulsa Tirar para jugar la serie de tiradas fijas, una a una; empieza { $next }.
scenario-staged-opening =
    Esta demostración parte de una posición preparada; pulsa Tirar para jugarla. Empieza { $next }.
scenario-tape = Serie: { $rolls }.
scenario-tape-empty = La serie está vacía.
scenario-end-winner = Al final: { $tokens }. Gana { $winner }.
scenario-end-no-winner = Al final: { $tokens }. Le toca a { $next }. La demostración termina sin que nadie gane.
scenario-onward = Ahora prueba «{ $name }».
scenario-main = Principal
scenario-numbered = Escenario { $number }
