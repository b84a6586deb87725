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

## Rules

rules-heading = Reglas
rules-own = Estas reglas son propias de este tablero, no de un fabricante.
rules-connections-heading = Conexiones
rules-live-connections-heading = Escaleras y serpientes
rules-ladder-from = Escalera desde
rules-snake-from = Serpiente desde
rules-connection-to = Hasta

rule-start-heading = Salida
rule-start-off-board = Las fichas empiezan fuera del tablero, en 0.
rule-start-on-one = Las fichas empiezan en la casilla 1.
rule-start-sharing = Pueden compartir casilla y nunca se afectan entre sí.
rule-start-entry = Una ficha en 0 necesita sacar { $rolls } para entrar, y luego avanza ese número.

rule-dice-heading = Tiradas válidas
rule-one-die = Se tira un dado con caras del 1 al { $sides }.
rule-two-dice = Una tirada es la suma de dos dados, cada uno con caras del 1 al { $sides }.
rule-one-die-listed = Se tira un dado con estas caras, igual de probables: { $faces }.
rule-two-dice-listed = Una tirada es la suma de dos dados, cada uno con estas caras, igual de probables: { $faces }.
rule-dice-move = La ficha avanza ese número de casillas.

rule-turns-heading = Turnos
rule-no-bonus = Un turno es una tirada. Ningún número da otra tirada.
rule-no-bonus-six = Un turno es una tirada. Ni el seis ni otro número dan otra tirada.
rule-no-bonus-doubles = Un turno es una tirada. Ni los dobles ni ningún número dan otra tirada.
rule-no-bonus-but-squares = Un turno es una tirada, salvo que una casilla especial dé otra.
rule-again-doubles = Sacar dobles da otra tirada, aunque la ficha no haya podido moverse.
rule-again-rolls = Sacar { $rolls } da otra tirada, aunque la ficha no haya podido moverse.
rule-third-play = Puede repetirse sin límite.
rule-third-void = La tercera vez seguida no cuenta: la ficha no se mueve y el turno pasa.
rule-third-undo = La tercera vez seguida anula el turno: la ficha vuelve adonde lo empezó y el turno pasa.
rule-third-restart = La tercera vez seguida, la ficha vuelve a la salida y el turno pasa.

rule-landing-heading = Al caer
rule-landing =
    Solo cuenta la casilla donde cae la ficha: sube desde el pie de una escalera y baja desde la cabeza de una
    serpiente; pasar de largo no hace nada. No funcionan al revés: lo alto de una escalera y la cola de una serpiente no
    llevan a ningún lado.

rule-chains-heading = Cadenas
rule-chains-on = Las conexiones se encadenan: si una termina donde empieza otra, la ficha sigue.
rule-chains-off =
    No hay cadenas: una jugada usa como máximo una escalera o serpiente, aunque termine donde empieza otra.

rule-live-chains-heading = Una tras otra
rule-live-chains-on = Si una escalera o serpiente termina donde empieza otra, la ficha sigue también por esa.
rule-live-chains-off = Una jugada usa como máximo una escalera o serpiente, aunque termine donde empieza otra.

rule-actions-heading = Casillas especiales
rule-steps = Estas casillas hacen avanzar o retroceder a la ficha que cae en ellas: { $steps }.
rule-step = { $start }→{ $end }
rule-action-start = La ficha que cae en { $squares } vuelve a la salida.
rule-action-miss = Quien cae en { $squares } ya no tira en este turno y pierde el siguiente.
rule-action-again = Quien cae en { $squares } vuelve a tirar.
rule-actions-chain-on =
    La ficha sigue mientras la lleven las escaleras, las serpientes y estas casillas, y la última casilla también
    cuenta.
rule-actions-chain-off = Donde una escalera, una serpiente o una de estas casillas deja a la ficha, no pasa nada más.

rule-ask-heading = Preguntas
rule-ask-connections =
    Al caer al pie de una escalera o en la cabeza de una serpiente hay una pregunta. La ficha solo sube si la respuesta
    es correcta, y solo baja si es incorrecta.
rule-ask-landings =
    En cada casilla donde se cae hay una pregunta, también en la meta. Si la respuesta es incorrecta, la ficha vuelve
    adonde estaba. Pero en una casilla que hace bajar o retroceder, la ficha se salva si se acierta, y baja o retrocede
    si se falla.
rule-ask-own-only = Solo se pregunta en las casillas que tienen su propia pregunta.
rule-ask-wrong = Una respuesta incorrecta termina el turno.

rule-finish-heading = Meta
rule-finish = La primera ficha que llega a { $finish } gana al instante.
rule-overshoot-stay = La llegada debe ser exacta: si la tirada se pasa de la meta, la ficha no se mueve.
rule-overshoot-bounce =
    La llegada debe ser exacta: si la tirada se pasa de la meta, la ficha rebota, retrocede lo que sobra y cae ahí.
rule-live-overshoot-bounce =
    La llegada debe ser exacta: si sacas de más, cuenta hasta la meta y luego hacia atrás, y ahí cae la ficha.
rule-overshoot-win = No hace falta el número exacto: pasarse de la meta también gana.

rule-traps-heading = Casillas trampa
rule-traps = Una ficha en { $squares } nunca puede llegar a la meta, así que puede que nadie gane.

rule-chance-heading = Azar
rule-chance-fixed = Las tiradas son fijas, no al azar: salen de una serie, así que siempre pasa lo mismo.
rule-chance-both =
    En la partida libre, las tiradas son al azar. En una demostración son fijas, no al azar: salen de su serie.
rule-chance-random = Las tiradas son al azar: el navegador no favorece ninguna cara.

## One move

roll-of-two-dice = { $roll } ({ $faces })
move-plain = { $actor } sacó { $roll } y fue de { $from } a { $to }.
move-endpoint =
    { $actor } sacó { $roll } y fue de { $from } a { $to }, donde termina una conexión pero no empieza ninguna.
move-exact = { $actor } sacó { $roll } y cayó justo en { $to }.
move-past-finish = { $actor } sacó { $roll } y se pasó de la meta, lo que cuenta como llegar a { $to }.
move-stay = { $actor } sacó { $roll }, pero { $tentative } se pasa de la meta, así que { $actor } se queda en { $from }.
move-climb = { $actor } sacó { $roll }, cayó en { $landing } y subió por la escalera hasta { $to }.
move-slide = { $actor } sacó { $roll }, cayó en { $landing } y bajó por la serpiente hasta { $to }.
move-chain = { $actor } sacó { $roll }, cayó en { $landing } y siguió una escalera o serpiente tras otra hasta { $to }.
move-bounce = { $actor } sacó { $roll }, se pasó de la meta y rebotó hasta { $to }.
move-bounce-climb = { $actor } sacó { $roll }, rebotó hasta { $landing } y subió por la escalera hasta { $to }.
move-bounce-slide = { $actor } sacó { $roll }, rebotó hasta { $landing } y bajó por la serpiente hasta { $to }.
move-bounce-chain =
    { $actor } sacó { $roll }, rebotó hasta { $landing } y siguió una escalera o serpiente tras otra hasta { $to }.
move-unused-ladder = Ahí empieza una escalera, pero una jugada usa solo una escalera o serpiente.
move-unused-snake = Ahí empieza una serpiente, pero una jugada usa solo una escalera o serpiente.
move-waiting = { $actor } sacó { $roll }, pero necesita sacar { $rolls } para entrar al tablero.
move-waiting-other = { $actor } sacó { $roll }, pero necesita sacar otro número para entrar al tablero.
move-third-six = { $actor } sacó un seis por tercera vez seguida.
move-third-double = { $actor } sacó dobles por tercera vez seguida.
move-third-other = { $actor } sacó { $roll }, el tercer número de la suerte seguido.
move-void = No cuenta, así que { $actor } se queda en { $from }.
move-undone = Eso anula el turno, así que { $actor } vuelve a { $to }.
move-restart = Así que { $actor } vuelve a la salida.

move-lands = { $actor } sacó { $roll } y cayó en { $landing }.
move-bounce-lands = { $actor } sacó { $roll }, se pasó de la meta y rebotó hasta { $landing }.
move-past-finish-lands = { $actor } sacó { $roll } y se pasó de la meta, lo que cuenta como llegar a { $landing }.
move-right = ¡La respuesta es correcta!
move-right-safe = La respuesta es correcta, así que { $actor } se queda a salvo en { $to }.
move-right-keeps = ¡La respuesta es correcta, así que { $actor } conserva su avance!
move-then-rest = Quien se detiene en esta casilla descansa un turno.
move-wrong = Esa no es la respuesta.
move-wrong-returns = Esa no es la respuesta, así que { $actor } vuelve a { $to }.
move-wrong-no-climb = Esa no es la respuesta, así que { $actor } se queda al pie de la escalera.
move-then-climb = { $actor } sube por la escalera hasta { $to }.
move-then-slide = { $actor } baja por la serpiente hasta { $to }.
move-then-on = Esta casilla hace avanzar a { $actor } hasta { $to }.
move-then-back = Esta casilla hace retroceder a { $actor } hasta { $to }.
move-then-start = Esta casilla manda a { $actor } de vuelta a la salida.
move-then-chain = Una casilla lleva a otra, y { $actor } termina en { $to }.
move-then-miss = { $actor } pierde el próximo turno.
move-unused-square = Esa casilla no hace nada ahora, porque la ficha no llegó a ella directamente con la tirada.

turn-skipped = { $name } pierde este turno.
turn-again-square = Esta casilla da otra tirada, así que { $actor } vuelve a tirar.
turn-passes = Le toca a { $next }.
turn-wins = ¡Gana { $actor }!
turn-again-six = Un seis da otra tirada, así que { $actor } vuelve a tirar.
turn-again-double = Sacar dobles da otra tirada, así que { $actor } vuelve a tirar.
turn-again-other = Sacar { $roll } da otra tirada, así que { $actor } vuelve a tirar.
turn-no-bonus = Un seis no da otra tirada, así que le toca a { $next }.
turn-tape-ends = Le toca a { $next }, y la demostración termina sin que nadie gane.

## The table of moves

column-turn = Turno
column-move = Jugada
column-player = Juega
column-from = Desde
column-roll = Tirada
column-tentative = Casilla provisional
column-connection = Conexión
column-final = Final
column-live-tentative = Cuenta hasta
column-live-connection = Escalera o serpiente
column-live-final = Queda en

cell-climb = Sube { $start }→{ $end }
cell-slide = Baja { $start }→{ $end }
cell-no-chain = { $connection }; sin cadena
cell-none = Ninguna
cell-none-endpoint = Ninguna; es un final, no un inicio
cell-none-stay = Ninguna; se pasa y no se mueve
cell-none-bounce = Ninguna; rebota
cell-none-past-finish = Ninguna; se pasa de la meta
cell-none-waiting = Ninguna; espera para entrar
cell-none-void = Ninguna; tercera seguida, no cuenta
cell-none-undone = Ninguna; tercera seguida, turno anulado
cell-none-restart = Ninguna; tercera seguida, vuelve a la salida
cell-none-returned = Ninguna; respuesta incorrecta, vuelve atrás
cell-none-no-climb = Ninguna; respuesta incorrecta, no sube
cell-none-safe = Ninguna; respuesta correcta, a salvo
cell-live-waiting = Ninguna; aún no está en el tablero
cell-live-stay = Ninguna; se pasa y no se mueve
cell-live-void = Ninguna; tercera seguida, no se mueve
cell-live-undone = Ninguna; tercera seguida, se anula el turno
cell-live-restart = Ninguna; tercera seguida, vuelve a la salida
cell-none-but = Ninguna; { $actions }
cell-step-on = avanza
cell-step-back = retrocede
cell-step-start = vuelve a la salida
cell-miss = pierde un turno
cell-extra = otra tirada
cell-after-wrong = { $outcome }; tras una respuesta incorrecta
cell-answered-right = { $roll }, respuesta correcta
cell-answered-wrong = { $roll }, respuesta incorrecta
cell-bounced = { $tentative }, vuelve a { $landing }
cell-rolls-again = { $roll }, vuelve a tirar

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
