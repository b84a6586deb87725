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
rule-finish-heading = Meta
rule-finish = La primera ficha que llega a { $finish } gana al instante.
rule-overshoot-stay = La llegada debe ser exacta: si la tirada se pasa de la meta, la ficha no se mueve.
rule-overshoot-bounce =
    La llegada debe ser exacta: si la tirada se pasa de la meta, la ficha rebota, retrocede lo que sobra y cae ahí.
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

## The page

page-source-comment =
    Esto es un juego de Serpientes y escaleras. Si ves este texto, descarga el archivo para abrirlo en un navegador. No
    necesita internet.
page-without-script = Para tirar tú el dado, abre esta página en un navegador actualizado.
button-roll = Tirar
button-back = Atrás
button-reset = Reiniciar
button-link = Enlace a esta jugada
button-rules = Reglas abajo
label-positions = Posiciones
label-tape = Serie
label-history = Historial
label-choices = Qué jugar
label-scrolling-board = El tablero, desplazable
label-row = Ir a la jugada { $move }
legend-from = Casilla de origen
legend-tentative = Casilla provisional
legend-final = Casilla final
history-hint =
    Cada tirada añade una fila; elige una para ir a su jugada. Las flechas izquierda y derecha retroceden y avanzan.
tape-used = Usadas: { $used } de { $all }
player-next = le toca
player-winner = gana
banner-winner = ¡Gana { $winner }!
status-tape-spent = No quedan tiradas: la demostración termina sin que nadie gane.
status-already-won = No quedan tiradas: gana { $winner }.
status-taken-back = Se deshizo la jugada { $move }; le toca a { $next }.
status-nothing-to-take-back = No hay ninguna tirada que deshacer.
status-looking = Jugada { $move } de { $all }.
status-bad-link = Ese enlace no corresponde a esta página.
status-link-copied = Enlace copiado.
status-link-shown = El enlace está listo para copiar.
status-link-local = Solo funciona en este equipo.
status-link-part = Añádelo al final de la dirección de esta página.

## The live game

live-name = Partida libre
live-setup = tiradas al azar
live-origin = Todas las tiradas son al azar.
live-opening = Pulsa Tirar para lanzar el dado. Empieza { $next }.
live-new-game = ¡Partida nueva! Pulsa Atrás si quieres la anterior.
live-restored = Aquí está la partida anterior.
live-resumed = Aquí está tu última partida.
live-trapped = Ya nadie puede llegar a la meta, así que la partida termina.
live-whose-turn = ¡Te toca, { $name }!
live-computer-turn = La máquina tira por { $name }.
live-computer-waits = Pulsa Tirar y la máquina juega por { $name }.
live-game-over = La partida terminó.
button-again = Jugar otra vez
button-resume = Continuar tu última partida
players-heading = Jugadores
players-count = ¿Cuántos?
players-name = Nombre del jugador { $number }
players-computer = Máquina
players-computer-label = La máquina tira por el jugador { $number }
players-renamed = El jugador { $number } ahora se llama { $name }.
players-name-taken = Cada jugador necesita un nombre distinto, así que se mantiene { $name }.
players-computer-on = La máquina ahora tira por { $name }.
players-computer-off = La máquina ya no tira por { $name }.
keep-heading = Guardar esta partida como escenario
keep-help =
    Para hacer una lección con estas tiradas, pega esto en "scenarios" de un archivo de juego con el mismo número de
    jugadores.
keep-label = Esta partida como escenario
keep-name = Una partida para guardar

## Words on squares

words-heading = Textos de las casillas
words-answer = Respuesta:
words-hint = Elige una casilla para leer su texto.
button-reveal = Ver la respuesta

## Practice

practice-offer = Práctica: predice cada jugada
practice-question = { $actor } está en { $from } y saca { $faces }.
practice-field = Escribe o toca la casilla final
practice-guessed = Tu respuesta es { $guess }; pulsa Tirar para comprobarla.
practice-no-guess = Primero escribe o toca una casilla.
practice-not-a-square = Esa casilla no está en este tablero. Prueba otra vez.
practice-right = ¡Correcto, { $guess }!
practice-miss = No es { $guess }; vuelve a contar desde { $from }.
practice-miss-waiting = No es { $guess }, porque sacar { $roll } no deja entrar a la ficha.
practice-miss-third = No es { $guess }, porque la tercera vez seguida no se avanza.
practice-miss-stay = No es { $guess }, porque la tirada se pasa de la meta y la llegada debe ser exacta.
practice-miss-bounce = No es { $guess }, porque la tirada se pasa de la meta y la ficha rebota.
practice-miss-past-finish = No es { $guess }, porque la tirada se pasa de la meta, y aquí eso gana.
practice-miss-passing = No es { $guess }, porque pasar de largo por una escalera o serpiente no hace nada.
practice-miss-reversed = No es { $guess }, porque una escalera o serpiente funciona en un solo sentido.
practice-miss-chain = No es { $guess }, porque una jugada usa solo una conexión.
practice-miss-ladder = No es { $guess }, porque paraste al pie de la escalera, y ahí la ficha sube.
practice-miss-snake = No es { $guess }, porque paraste en la cabeza de la serpiente, y ahí la ficha baja.
practice-seen-before = Ya viste esta jugada, así que los puntos no cambian.
practice-score = Aciertos al primer intento: { $right } de { $total }
practice-score-skipped = Aciertos al primer intento: { $right } de { $total }; sin responder: { $skipped }
practice-ending = Esa fue la última tirada. Aciertos al primer intento: { $right } de { $all }.

## The worksheet

worksheet-name = Nombre
worksheet-date = Fecha
worksheet-task =
    Juega cada tirada según las reglas y completa las celdas vacías. En «Conexión», escribe Sube, Baja o Ninguna.
worksheet-key = Soluciones

## The board

board-start = Salida
board-finish = Meta
board-description =
    Tablero de { $rows } por { $columns } con { $ladders ->
        [one] { $ladders } escalera
       *[other] { $ladders } escaleras
    } y { $snakes ->
        [one] { $snakes } serpiente
       *[other] { $snakes } serpientes
    }

## The poster

poster-print-hint = Imprime esta página o guárdala como PDF. El tablero crece hasta llenar el papel que elijas.
poster-large-hint = En papel A3 caben más textos en sus casillas.
poster-rules-heading = Cómo se juega
poster-need-heading = Necesitas
poster-need-counters = Cada jugador necesita una ficha.
poster-need-die = También necesitas un dado.
poster-need-dice = También necesitas dos dados.
poster-need-die-sides = También necesitas un dado con los números del 1 al { $sides }.
poster-need-dice-sides = También necesitas dos dados, cada uno con los números del 1 al { $sides }.
poster-need-die-listed = También necesitas un dado con estos números: { $faces }.
poster-need-dice-listed = También necesitas dos dados, cada uno con estos números: { $faces }.
poster-start-heading = Para empezar
poster-start-off-board = Pon todas las fichas en «{ $start }», justo antes de la casilla 1.
poster-start-on-one = Pon todas las fichas en la casilla 1.
poster-start-order = Se elige quién empieza y luego se juega por turnos.
poster-start-entry = Para entrar al tablero tienes que sacar { $rolls }. Luego avanza ese número de casillas.
poster-turn-heading = En tu turno
poster-turn-die = Tira el dado y avanza ese número de casillas, siguiendo los números.
poster-turn-dice = Tira los dos dados, súmalos y avanza ese número de casillas, siguiendo los números.
poster-turn-sharing = Las fichas pueden compartir casilla.
poster-again-doubles = Si sale el mismo número en los dos dados, vuelve a tirar, aunque no hayas podido moverte.
poster-again-rolls = Si sacas { $rolls }, vuelve a tirar, aunque no hayas podido moverte.
poster-third-play = Puede pasar muchas veces seguidas, sin límite.
poster-third-void = Pero la tercera vez que pase en un turno, no te muevas: tu turno termina.
poster-third-undo = Pero la tercera vez que pase en un turno, vuelve adonde lo empezaste: tu turno termina.
poster-third-restart = Pero la tercera vez que pase en un turno, vuelve a la salida: tu turno termina.
poster-landing-heading = Sube y baja
poster-landing-ladder = Si caes al pie de una escalera, sube hasta arriba.
poster-landing-snake = Si caes en la cabeza de una serpiente, baja hasta su cola.
poster-chains-on = Si así llegas al pie de otra escalera o a la cabeza de otra serpiente, síguela también.
poster-chains-off = Si así llegas al pie de otra escalera o a la cabeza de otra serpiente, quédate ahí.
poster-reading-heading = Textos
poster-reading-aloud = Cuando caigas en una casilla con texto, o subas o bajes hasta una, léelo en voz alta.
poster-reading-signs = Si tiene un globo de diálogo, busca su número en la lista de textos.
poster-reading-questions =
    Si es una pregunta, intenta responderla y luego mira la hoja de respuestas. Aciertes o no, no pierdes ninguna
    jugada.
poster-winning-heading = Para ganar
poster-winning = Gana quien llegue primero a la casilla { $finish }.
poster-overshoot-stay = Necesitas el número exacto: si sacas de más, quédate donde estás.
poster-overshoot-bounce =
    Necesitas el número exacto: si sacas de más, cuenta hasta { $finish } y luego hacia atrás. Caes donde termine la
    cuenta.
poster-overshoot-win = No necesitas el número exacto.
poster-traps = Una ficha en { $squares } nunca podrá llegar. Si todas quedan atrapadas, la partida termina.
poster-unwinnable = En este tablero, ninguna ficha puede llegar.
poster-cutouts-heading = Para recortar
poster-cutouts-counters = Recorta una ficha para cada jugador.
poster-cutouts-die =
    Para hacer un dado, corta por la línea continua, dobla por las discontinuas y pega las pestañas por dentro.
poster-cutouts-cards =
    Si no tienes un dado así, recorta estas tarjetas y mézclalas en un vaso. Por cada dado que tirarías, saca una
    tarjeta sin mirar y devuélvela.
poster-list-heading = Lista de textos
poster-answers-heading = Respuestas
poster-answers-note = Deja esta hoja boca abajo o dásela a alguien que no juegue.

## The odds

odds-percent = { $number } %
odds-percent-under = menos de { $percent }
odds-percent-over = más de { $percent }
odds-infinite = infinito
odds-heading = Probabilidades
odds-method = Estas cifras no son simuladas: se calculan con las reglas, para tiradas al azar desde la salida.
odds-turn-is-a-roll = Con estas reglas, un turno es una tirada.
odds-turn-has-rolls =
    Un turno son todas las tiradas de un jugador hasta que pasa el dado, así que hay más tiradas que turnos.
odds-finish-heading = Probabilidad de llegar
odds-finish = Una ficha llega a la meta en { $chance } de las partidas.
odds-trapped = En { $chance } de los casos queda atrapada para siempre, en { $squares }.
odds-trapped-from = En { $chance } de los casos queda atrapada para siempre, de la casilla { $square } en adelante.
odds-mean-heading = Media
odds-mean = Una ficha tarda en promedio { $turns } turnos en llegar.
odds-mean-with-rolls = Una ficha tarda en promedio { $turns } turnos, o { $rolls } tiradas, en llegar.
odds-median-heading = Mediana
odds-median =
    La mitad de las partidas de una ficha terminan en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    } o menos.
odds-mode =
    La duración más probable es de { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
odds-shortest-heading = Partida más corta
odds-shortest =
    Una ficha necesita al menos { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }.
odds-shortest-with-example =
    Una ficha necesita al menos { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }, por ejemplo { $example }.
odds-win-heading = Probabilidad de ganar
odds-win = Empieza { $first }.
odds-win-share = { $name } gana { $chance } de las partidas.
odds-win-rest = En las demás, todas las fichas quedan atrapadas.
odds-match-heading = Partida completa
odds-match = Una partida de { $players } jugadores dura en promedio { $turns } turnos, contando los de todos.
odds-time-heading = Tiempo de juego
odds-time-range = De { $least } a { $most } minutos
odds-time-about =
    { $minutes ->
        [one] Cerca de { $minutes } minuto
       *[other] Unos { $minutes } minutos
    }
odds-time-under =
    Menos de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
odds-usual-range = Ocho de cada diez partidas duran de { $least } a { $most } turnos.
odds-usual-one-length =
    Una partida suele durar { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
odds-pace-range = A { $seconds } segundos por turno, son de { $least } a { $most } minutos.
odds-pace-about =
    A { $seconds } segundos por turno, { $minutes ->
        [one] es cerca de { $minutes } minuto
       *[other] son unos { $minutes } minutos
    }.
odds-pace-under =
    A { $seconds } segundos por turno, es menos de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }.
odds-none-cannot-be-won = No hay cifra: no se puede llegar a la meta.
odds-none-can-be-trapped = No hay cifra: una ficha puede quedar atrapada, así que la media es infinita.
odds-none-endless = No hay cifra: una ficha atrapada vuelve sin fin, así que la media es infinita.
odds-none-half-never-finish = No hay cifra: como máximo termina la mitad de las partidas.
odds-none-no-clear-peak = No hay cifra: muchos turnos son igual de probables, hasta donde se puede calcular.
odds-none-out-of-range = No hay cifra: requiere números demasiado grandes o pequeños para calcularla con 9 dígitos.
odds-none-too-few-matches-end = No hay cifra: demasiadas partidas no terminan nunca.
odds-none-too-long = No hay cifra: las partidas son demasiado largas para seguirlas turno a turno.
odds-none-too-much-work = No hay cifra: calcularla para este tablero tardaría demasiado.
odds-length-heading = Cuánto tarda una ficha
odds-length-axis = Turnos que tarda una ficha en llegar
odds-length-share = Proporción de las partidas terminadas
odds-length-mean = Media: { $turns }
odds-length-median = Mediana: { $turns }
odds-length-median-shown = Mediana de estas: { $turns }
odds-length-finishing-only = El gráfico muestra solo las partidas que terminan: { $chance } del total.
odds-length-bar =
    Cada barra abarca { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
odds-length-beyond = La probabilidad de llegar después del turno { $turn } es de { $chance }.
odds-as-table = Las cifras en una tabla
odds-length-turns = Turnos
odds-length-chance = Probabilidad
odds-length-total = Terminadas hasta entonces
odds-heat-heading = Dónde pasa sus turnos una ficha
odds-heat-caption =
    Número medio de turnos que una ficha empieza en cada casilla, por partida. En las casillas en blanco no empieza
    ninguno.
odds-heat-more = más
odds-heat-square = Casilla
odds-heat-visits = Turnos empezados ahí
odds-heat-turns-left = Turnos que faltan desde ahí
odds-slider = Desliza para seguir una ficha, turno a turno
odds-slider-finished = Tras el turno { $turn }, la probabilidad de que haya llegado es de { $chance }.
odds-slider-off-board = La probabilidad de que esté fuera del tablero es de { $chance }.
odds-slider-caption =
    Probabilidad, redondeada, de que la ficha esté en cada casilla. No puede estar en una casilla en blanco.
odds-slider-whole-game = Ver toda la partida
odds-uses-heading = Las conexiones que más importan
odds-uses-caption = Cuántas veces usa una ficha cada una, en promedio por partida, y las casillas que así gana o pierde.
odds-most-hit-snake =
    La serpiente en la que más se cae va de { $from } a { $to }. Una ficha baja por ella { $times } veces por partida,
    en promedio.
odds-most-hit-snake-endless =
    La serpiente en la que más se cae va de { $from } a { $to }. Una ficha atrapada baja por ella una y otra vez.
odds-uses-connection = Conexión
odds-uses-times = Usos
odds-uses-gained = Casillas ganadas
odds-uses-ladder = Escalera de { $from } a { $to }
odds-uses-snake = Serpiente de { $from } a { $to }

## Presets

preset-title = Serpientes y escaleras
preset-lesson-title = Serpientes y escaleras: lo que cuenta es dónde caes
preset-chutes-title = Serpientes y escaleras, con probabilidades
preset-main-sequence = Secuencia principal
preset-exact-finish = Llegada exacta
preset-overshoot = Pasarse de la meta
preset-one-connection = Una conexión por jugada
scenario-main = Principal
scenario-numbered = Escenario { $number }
preset-habits-title = Hábitos saludables
preset-habits-intro =
    Los buenos hábitos te hacen subir y los malos te hacen bajar. Lee cada casilla en voz alta y responde las preguntas
    con los demás.
preset-habits-hands-cause = 🧼 Te lavas las manos
preset-habits-hands-effect = ✨ Adiós, microbios
preset-habits-greens-cause = 🥦 Comes verduras
preset-habits-greens-effect = 💪 Creces fuerte
preset-habits-play-cause = ⚽ Juegas al aire libre
preset-habits-play-effect = 💖 Tu corazón se alegra
preset-habits-bed-cause = 🌙 Te acuestas temprano
preset-habits-bed-effect = 🌞 Despiertas con energía
preset-habits-sweets-cause = 🍭 Almuerzas dulces
preset-habits-sweets-effect = 😖 Te duele la barriga
preset-habits-teeth-cause = 🙈 No te lavas los dientes
preset-habits-teeth-effect = 😬 Te duele un diente
preset-habits-screens-cause = 📺 Pantallas hasta tarde
preset-habits-screens-effect = 😴 Bostezas todo el día
preset-habits-drink-question = 💧 ¿Cuál es la mejor bebida?
preset-habits-drink-answer = El agua.
preset-habits-brushing-question = ⏰ ¿Cuánto tiempo te cepillas los dientes?
preset-habits-brushing-answer = Dos minutos, dos veces al día.
preset-habits-sneeze-question = 🤧 ¿Dónde hay que estornudar?
preset-habits-sneeze-answer = En un pañuelo o en el codo.
preset-habits-bike-question = 🚲 ¿Qué te pones para ir en bici?
preset-habits-bike-answer = Un casco.
preset-habits-finish = ¡Salud y alegría!

## Words in a teacher's table

table-from = desde, de, inicio, comienzo, origen, salida, cabeza, boca, empieza en, casilla inicial
table-to = hasta, a, fin, final, destino, llegada, cola, va a, lleva a, termina en, casilla final
table-bottom = abajo, pie, parte inferior
table-top = arriba, cima, parte superior
table-square = casilla, casillero, celda, cuadro, posición, número de casilla
table-text = texto, palabras, pregunta, mensaje, consigna, causa, texto inicial, texto de inicio
table-end-text = texto final, texto de llegada, efecto, consecuencia, resultado
table-answer = respuesta, respuestas, solución
table-kind = tipo
table-ladder = escalera, escaleras, sube, subir, subida
table-snake = serpiente, serpientes, culebra, víbora, tobogán, baja, bajar, bajada
table-title = título
table-rows = filas, renglones
table-columns = columnas
table-language = idioma, lengua

## Problems

problem-board-rows = Un tablero tiene de 1 a { $most } filas, no { $given }.
problem-board-columns = Un tablero tiene de 1 a { $most } columnas, no { $given }.
problem-board-too-small = Un tablero necesita al menos 2 casillas, no 1.
problem-ladder-off-board = La escalera de { $from } a { $to } no cabe: { $square } está fuera del tablero.
problem-snake-off-board = La serpiente de { $from } a { $to } no cabe: { $square } está fuera del tablero.
problem-off-board-advice = La primera casilla es la 1.
problem-ladder-past-finish = La escalera de { $from } a { $to } no cabe: { $square } se pasa de la meta, { $finish }.
problem-snake-past-finish = La serpiente de { $from } a { $to } no cabe: { $square } se pasa de la meta, { $finish }.
problem-past-finish-advice = Elige una casilla del tablero, o añade filas o columnas.
problem-ladder-goes-nowhere = La escalera de { $from } a { $to } termina donde empieza.
problem-snake-goes-nowhere = La serpiente de { $from } a { $to } termina donde empieza.
problem-goes-nowhere-advice = Cambia un extremo o quítala.
problem-ladder-goes-down = La escalera de { $from } a { $to } baja.
problem-snake-goes-up = La serpiente de { $from } a { $to } sube.
problem-wrong-way-advice = Intercambia sus extremos.
problem-snake-on-finish = La serpiente de { $from } a { $to } empieza en la meta.
problem-snake-on-finish-advice = La ficha que llega ahí ya ganó: haz que la serpiente empiece en una casilla anterior.
problem-snake-ends-off-board =
    La serpiente de { $from } a { $to } termina fuera del tablero, pero las fichas empiezan en 1.
problem-snake-ends-off-board-advice = Haz que termine en 1, o que las fichas empiecen fuera del tablero.
problem-shared-start = Dos conexiones empiezan en { $square }.
problem-shared-start-advice = En una casilla empieza como máximo una escalera o serpiente: mueve o quita una.
problem-chain-loop = Con las cadenas activadas, una ficha daría vueltas sin fin por { $squares }.
problem-chain-too-long = Una cadena tiene como máximo { $most } conexiones, pero esta sigue: { $squares }.
problem-chain-advice = Mueve uno de estos extremos o desactiva las cadenas.
problem-words-off-board = La casilla { $square } tiene texto, pero el tablero va de 1 a { $finish }.
problem-words-off-board-advice = Mueve o quita ese texto, o añade filas o columnas.
problem-words-differ = La casilla { $square } tiene dos textos distintos.
problem-words-too-long = El texto de la casilla { $square } admite hasta { $most } caracteres, no { $count }.
problem-answer-too-long = La respuesta de la casilla { $square } admite hasta { $most } caracteres, no { $count }.
problem-answer-without-question = La casilla { $square } tiene respuesta, pero no pregunta.
problem-answer-without-question-advice = Escribe el texto de la casilla o quita la respuesta.
problem-player-count = Un juego tiene de 1 a { $most } jugadores, no { $given }.
problem-name-empty = Cada jugador necesita un nombre.
problem-name-too-long = El nombre de un jugador tiene de 1 a { $most } caracteres, no { $given }.
problem-name-twice = El nombre { $name } está repetido.
problem-name-twice-advice = Da a cada jugador un nombre distinto.
problem-no-such-player = Ningún jugador se llama { $name }.
problem-no-such-player-advice = Cambia el escenario que nombra a este jugador, o vuelve a añadir al jugador.
problem-die-faces = Un dado tiene de 1 a { $most } caras, no { $given }.
problem-face-range = Una cara muestra de 1 a { $most }, no { $given }.
problem-doubles-with-one-die = Con un solo dado no pueden salir dobles.
problem-doubles-with-one-die-advice = Juega con dos dados o elige otra regla para volver a tirar.
problem-roll-again-impossible = No es posible sacar { $roll }, así que no puede dar otra tirada.
problem-enter-impossible = No es posible sacar { $roll }, así que ninguna ficha puede entrar al tablero con ese número.
problem-impossible-roll-advice = Cambia esta regla o los dados.
problem-every-roll-again = Todas las tiradas dan otra, así que el turno nunca pasaría.
problem-every-roll-again-advice = Deja al menos una tirada que termine el turno.
problem-enter-from-one = Las fichas empiezan en 1, así que no necesitan ninguna tirada para entrar al tablero.
problem-enter-from-one-advice = Haz que las fichas empiecen fuera del tablero, o que entren con cualquier tirada.
problem-bounce-off-board =
    Una tirada de { $roll } podría rebotar hasta salirse de un tablero con la meta en { $finish }.
problem-bounce-off-board-advice =
    Usa un tablero más grande o un dado más pequeño, o elige otra regla para cuando la tirada se pasa de la meta.
problem-scenario-count = Un juego tiene como máximo { $most } escenarios, no { $given }.
problem-too-many-rolls = Los escenarios suman más de { $most } tiradas, que es el límite.
problem-roll-needs-one-face = Con un dado, una tirada es una cara.
problem-roll-needs-two-faces = Con dos dados, una tirada son dos caras.
problem-face-not-on-die = { $face } no está en un dado con las caras { $faces }.
problem-rolls-advice = Cambia las tiradas del escenario o los dados.
problem-place-off-board = { $square } está fuera del tablero, cuya meta es { $finish }.
problem-staged-past-finish = No se puede colocar una ficha ahí: { $square } se pasa de la meta, { $finish }.
problem-staged-on-finish = No se puede colocar una ficha en la meta: ya habría ganado.
problem-staged-on-zero = Las fichas empiezan en 1, así que no hay casilla 0.
problem-staged-advice = Elige una casilla de { $first } a { $last }.
problem-practice-without-scenarios =
    La práctica es para escenarios y este juego no tiene ninguno, así que su página no la ofrecerá.
problem-worksheet-without-scenarios = Una hoja de ejercicios se hace con escenarios, y este juego no tiene ninguno.
problem-worksheet-without-scenarios-advice = Añade un escenario en «Lecciones».
problem-game-too-large = Como archivo, este juego ocuparía { $megabytes } MB, demasiado para volver a abrirlo.
problem-page-too-large = Esta página ocuparía { $megabytes } MB, demasiado para volver a abrirla.
problem-size-advice = Acorta los textos más largos o usa menos escenarios.
problem-too-large-to-mail =
    Esta página ocupa { $megabytes } MB y quizá sea demasiado grande para el correo: muchos servidores no admiten más de
    { $most } MB.
problem-too-large-to-mail-advice = Envía un enlace, o acorta sus textos y escenarios.

## Reading a sheet

problem-sheet-read = Escaleras: { $ladders }. Serpientes: { $snakes }. Casillas con texto: { $worded }.
problem-sheet-unread-columns = Columnas que no se leyeron: { $columns }.
problem-sheet-unread = Esto no se leyó: { $text }.
problem-sheet-size-assumed =
    No se indicó el tamaño, así que el tablero es de { $side } por { $side }. Puedes cambiar sus filas y columnas.
problem-sheet-encoding =
    Puede que algunos caracteres se hayan leído mal. Si { $text } no es lo que escribiste, guarda la hoja como .xlsx y
    ábrela.
problem-sheet-ends-on-zero =
    El final indicado es 0, así que es una serpiente que vuelve a la salida. Para una casilla sin serpiente, deja vacío
    el final.
problem-sheet-no-board =
    Ninguna fila tiene el número de una casilla. Dale una fila a cada escalera o serpiente, con su inicio y su final en
    dos celdas.
problem-sheet-unclear =
    No está claro qué hay en cada columna. Escribe sobre las columnas, una sola vez, los encabezados «desde», «hasta» y
    «texto», y dale su propia fila a cada escalera o serpiente.
problem-sheet-not-a-square = { $text } no es el número de una casilla. Escribe solo sus cifras.
problem-sheet-no-square = Falta la casilla donde empieza.
problem-sheet-no-end = Falta la casilla donde termina.
problem-sheet-no-kind = No se indica si es una escalera o una serpiente. Escríbelo en cada fila.
problem-sheet-differ = Para el mismo lugar se indican { $first } y { $second }. Deja solo uno.
problem-sheet-reformatted =
    La hoja de cálculo lo convirtió en una fecha o un número: { $text }. Dale formato de texto a la celda y vuelve a
    escribirlo.
problem-sheet-formula =
    Esta fórmula no tiene valor. Corrígela y vuelve a guardar la hoja, o escribe el valor en su lugar.
problem-sheet-open-quote = Aquí se abren unas comillas que no se cierran.
problem-sheet-other-form =
    Este tipo de archivo no se puede leer. Pon el tablero en una hoja de cálculo y guárdala como .xlsx o .ods, sin
    contraseña.
problem-sheet-too-large =
    Es demasiado grande para leerlo. Copia solo las celdas del tablero en una hoja de cálculo nueva.
problem-file-empty = No contiene nada.
problem-page-without-game =
    No contiene ningún juego. Un póster, una hoja de ejercicios o una imagen no se pueden volver a abrir: abre la
    «Página para jugar» o el archivo de juego.

## What a move can show

problem-event-pass = una ficha que pasa de largo por una escalera o serpiente
problem-event-overshoot = una tirada que se pasa de la meta
problem-event-exact = una llegada exacta
problem-event-climb = una subida por una escalera
problem-event-slide = una bajada por una serpiente
problem-event-chain = una escalera o serpiente que lleva a otra
problem-event-no-chain = una sola escalera o serpiente en una jugada
problem-event-endpoint = una parada en lo alto de una escalera o en la cola de una serpiente
problem-event-waiting = una espera para entrar al tablero
problem-event-penalty = la penalización por la tercera vez seguida
problem-event-share = dos fichas en una casilla
problem-event-six = un seis sin tirada extra
problem-event-again = una tirada extra
problem-event-win = una victoria
problem-event-with-keyword = "{ $keyword }" ({ $name })

## What only playing shows

problem-cannot-be-won =
    En este tablero no se puede ganar: no se puede llegar a la meta, { $finish }, desde { $squares }.
problem-live-game-cannot-be-won =
    En este tablero no se puede ganar una partida libre: no se puede llegar a la meta, { $finish }, desde { $squares }.
problem-can-be-trapped =
    Una ficha puede quedar atrapada para siempre: no se puede llegar a la meta, { $finish }, desde { $squares }.
problem-trapped-advice =
    Busca serpientes seguidas que ninguna tirada pueda saltar, o una meta a la que no se llegue con ninguna tirada
    exacta.
problem-trapped-by-overshoot-advice =
    La tirada más baja, { $roll }, se pasa de la meta desde { $square }. Haz que pasarse de la meta gane.
problem-nothing-to-play = En esta página no habría nada que jugar: ni escenarios ni partida libre.
problem-nothing-to-play-advice = Añade un escenario o activa la partida libre.
problem-idle-rolls =
    En el escenario { $scenario }, { $player } gana en la jugada { $number }, y { $left ->
        [one] sobra { $left } tirada
       *[other] sobran { $left } tiradas
    } en la serie.
problem-idle-rolls-advice = Termina la serie en la victoria.
problem-point-lost = El escenario { $scenario } ya no muestra { $events }.
problem-point-without-rolls = El escenario { $scenario } aún no tiene tiradas, así que no muestra { $events }.
problem-point-lost-advice = Al repararlo se buscan las tiradas más parecidas que sí lo muestren.
problem-claims-stale = El escenario { $scenario } ya no da el resultado que espera.
problem-claims-stale-advice = Si el cambio es intencional, al repararlo se actualiza.

## Repairing a scenario

problem-repair-changed = En el escenario { $scenario }, la tirada { $number } ahora es { $new }, no { $old }.
problem-repair-added = En el escenario { $scenario }, la tirada { $number } es nueva: es { $new }.
problem-repair-dropped = En el escenario { $scenario }, se quitó la que era la tirada { $number }: era { $old }.
problem-repair-moved = En el escenario { $scenario }, { $player } ahora empieza en { $new }.
problem-repair-new-tape = En el escenario { $scenario }, las tiradas ahora son { $rolls }.
problem-repair-refreshed = El escenario { $scenario } ahora espera el resultado que dan sus tiradas.
problem-repair-not-nearest =
    En el escenario { $scenario }, la búsqueda llegó a su límite, así que quizá basten menos cambios.
problem-repair-impossible = El escenario { $scenario } no puede mostrar { $event }. { $why }
problem-repair-impossible-advice = Cambia el tablero o las reglas, o quita eso de lo que muestra el escenario.
problem-repair-wrong-order =
    El escenario { $scenario } no puede mostrar { $event } en el orden indicado, tras { $earlier }.
problem-repair-wrong-order-advice = Ponlos en otro orden o en dos escenarios.
problem-repair-gave-up =
    La búsqueda se detuvo antes de que el escenario { $scenario } mostrara { $events }, aunque quizá sea posible.
problem-repair-gave-up-advice =
    Divide el escenario en otros más cortos, o coloca sus fichas más cerca de lo que muestra.
problem-why-no-ladder = No hay escaleras.
problem-why-no-snake = No hay serpientes.
problem-why-bare-board = No hay escaleras ni serpientes.
problem-why-none-meet = Ninguna escalera o serpiente termina donde empieza otra.
problem-why-no-chaining = Con estas reglas, una jugada usa como máximo una escalera o serpiente.
problem-why-chaining = Con estas reglas, una ficha sigue de una escalera o serpiente a la siguiente.
problem-why-one-player = Solo hay un jugador.
problem-why-no-six = Ninguna tirada es un solo dado que muestre un 6.
problem-why-extra-rolls = Con estas reglas, algunas tiradas dan otra.
problem-why-no-extra-rolls = Con estas reglas, ninguna tirada da otra.
problem-why-no-penalty = Con estas reglas, la tercera vez seguida se juega como cualquier otra.
problem-why-free-entry = Con estas reglas, se entra al tablero con cualquier tirada.
problem-why-out-of-reach = Ninguna ficha puede llegar a una jugada que lo muestre.

## Laying out a board

problem-design-length = La duración debe ser mayor que 0 y de { $most } turnos como máximo.
problem-design-size =
    Se puede generar un tablero de 2 a { $squares } casillas, con { $side } filas y { $side } columnas como máximo.
problem-design-too-many = En este tablero, el máximo de escaleras y serpientes en total es { $most }, no { $asked }.
problem-design-too-many-advice = Pide menos, o un tablero más grande.
problem-design-too-many-words = Hay { $worded } casillas con texto, y este tablero solo tiene { $squares }.
problem-design-too-many-words-advice = Elige un tablero más grande o quita algunos textos.
problem-design-bounce = Una tirada de { $roll } podría rebotar hasta salirse de un tablero de { $squares } casillas.
problem-design-bounce-advice = Elige un tablero más grande, un dado más pequeño u otra regla para la meta.
problem-design-too-much-work = Este tablero es demasiado grande para generarlo con estos dados.
problem-design-too-much-work-advice = Elige un tablero más pequeño o dados con menos caras.
problem-design-trapped =
    Con estas reglas, una ficha podría quedar atrapada para siempre en todas las distribuciones probadas.
problem-design-trapped-advice = Haz que pasarse de la meta gane, o usa un dado que pueda sacar 1.
problem-design-fewer =
    Las escaleras y serpientes llenarían demasiado este tablero, así que ahora hay { $new }, no { $old }.
problem-design-turns-out-of-reach =
    No se encontró una distribución en la que una ficha tarde { $target ->
        [one] { $target } turno
       *[other] { $target } turnos
    }. En las encontradas tarda de { $least } a { $most }.
problem-design-minutes-out-of-reach =
    No se encontró una distribución en la que una partida dure { $target ->
        [one] { $target } minuto
       *[other] { $target } minutos
    }. En las encontradas dura de { $least } a { $most }.
problem-design-shorter-advice =
    Para una partida más corta, elige un tablero más pequeño, más escaleras o menos serpientes.
problem-design-longer-advice =
    Para una partida más larga, elige un tablero más grande, más serpientes o menos escaleras.
problem-design-finer-advice = Con más escaleras y serpientes se puede ajustar mejor la duración.

## The editor

editor-name = Editor de tableros
editor-window-title = { $title } – Editor de tableros
editor-cannot-run =
    El editor de tableros no puede funcionar aquí. Descarga este archivo, o pide un enlace, y ábrelo en una versión
    reciente de Chrome, Edge, Firefox o Safari, con JavaScript y WebAssembly activados.
editor-private = Todo ocurre en este dispositivo. Nada de lo que escribas o abras se envía a ninguna parte.
editor-own-language = Idioma de este editor
editor-new = Nuevo
editor-open = Abrir
editor-undo = Deshacer
editor-redo = Rehacer
editor-try = Probar
editor-print = Imprimir
editor-save = Guardar
editor-close = Cerrar
editor-cancel = Cancelar
editor-working = Calculando…
editor-stop = Detener
editor-stopped = Se detuvo. Tu tablero sigue como estaba.
editor-too-slow = Tardaba demasiado, así que se detuvo. Tu tablero sigue como estaba y aún puedes guardarlo.
editor-failed = Algo falló en el editor. Tu tablero sigue como estaba y aún puedes guardarlo.
editor-needs-numbers = Escribe aquí solo números.
editor-needs-whole-number = Escribe aquí un número entero.
editor-start-heading = Empezar un tablero nuevo
editor-preset-empty-title = Tablero vacío
editor-preset-empty = Dibuja el tuyo o deja que el editor genere uno.
editor-preset-habits = Un tablero pequeño con textos y preguntas en sus casillas.
editor-preset-classic = Cien casillas, listo para jugar.
editor-preset-chutes = Una distribución conocida, con gráficos de sus probabilidades.
editor-preset-lesson = Una lección breve que muestra las reglas paso a paso.
editor-paste = O pega celdas de una hoja de cálculo
editor-paste-about =
    Una fila por escalera o serpiente: la casilla donde empieza, la casilla donde termina y, si quieres, textos para
    esas dos casillas.
editor-paste-list =
    También sirve una lista sencilla: una palabra por línea, o una pregunta y su respuesta en dos columnas.
editor-paste-read = Crear un tablero con estas celdas
editor-choose-file = Abrir una página guardada o una hoja de cálculo…
editor-drop = Suelta una página guardada, un archivo de juego o una hoja de cálculo para abrirlos.
editor-pasted = el texto pegado
editor-opened = Aquí está el tablero que abriste. «Deshacer» recupera el que tenías.
editor-list-spread =
    La lista no tenía números de casilla, así que sus textos se repartieron por un tablero nuevo. «Deshacer» recupera el
    que tenías.
editor-open-failed = No se pudo abrir { $name }. Tu tablero sigue como estaba.
editor-paste-failed = No se pudo leer el texto pegado como un tablero. Tu tablero sigue como estaba.
editor-at-line = Línea { $line }: { $problem }
editor-at-row = Fila { $row }: { $problem }
editor-at-cell = Fila { $row }, columna { $column }: { $problem }
editor-drafts = Borradores sin guardar en este navegador
editor-draft-discard = Descartar
editor-draft-discard-sure = ¿Descartar para siempre el borrador «{ $title }»?
editor-resumed = Aquí está el borrador en el que trabajabas. Aún no está guardado.
editor-other-drafts = Este navegador tiene otros borradores sin guardar. Están en «Nuevo».
editor-title = Título del juego
editor-board = El tablero
editor-hint-draw =
    Arrastra de una casilla a otra: hacia arriba para una escalera, hacia abajo para una serpiente. Arrastra un extremo
    para moverlo.
editor-hint-connect = Ahora elige dónde termina: más arriba para una escalera, más abajo para una serpiente.
editor-hint-move = Ahora elige la casilla a la que mover este extremo.
editor-hint-keys = Las flechas eligen una casilla. Enter escribe en ella y Supr quita su escalera o serpiente.
editor-square-heading = Textos de las casillas
editor-square-none = Elige una casilla del tablero para escribir en ella o cambiar su escalera o serpiente.
editor-clear-words = Borrar el texto de todas las casillas
editor-square = Casilla { $square }
editor-square-start = Zona de salida
editor-square-text = Texto o pregunta
editor-square-answer = Respuesta oculta, si es una pregunta
editor-ladder = Escalera de { $from } a { $to }
editor-snake = Serpiente de { $from } a { $to }
editor-connect = Añadir una escalera o serpiente desde aquí
editor-move-end = Mover este extremo
editor-remove = Quitar
editor-removed = Se quitó: { $connection }.
editor-now-ladder = Ahora sube, así que la serpiente se convirtió en escalera.
editor-now-snake = Ahora baja, así que la escalera se convirtió en serpiente.
editor-words-traded = Los textos de las casillas { $from } y { $to } se intercambiaron.
editor-ends-meet = El otro extremo ya está aquí. Elige otra casilla.
editor-length-heading = Cuánto dura una partida
editor-length =
    { $minutes ->
        [one] Cerca de { $minutes } minuto
       *[other] Unos { $minutes } minutos
    }
editor-length-short = Menos de un minuto
editor-length-usual =
    La mayoría de las partidas duran de { $least } a { $most } minutos, a { $seconds } segundos por turno.
editor-length-pace = Calculado a { $seconds } segundos por turno.
editor-length-endless = Puede no terminar nunca
editor-length-unknown = Demasiado larga para calcularla
editor-minutes = Minutos disponibles
editor-fit = Hacer que dure eso
editor-fit-offer = Hacerlo en un tablero de { $rows } por { $columns }
editor-needs-minutes = Escribe cuántos minutos debe durar una partida.
editor-another = Otra distribución
editor-counts = Cuántas escaleras y serpientes
editor-counts-about = Para la próxima distribución. Deja los campos vacíos para mantener las cantidades actuales.
editor-ladders = Escaleras
editor-snakes = Serpientes
editor-game-heading = Tablero y jugadores
editor-rows = Filas
editor-columns = Columnas
editor-resize-connections = En un tablero que termina en { $finish } no caben estas escaleras y serpientes: { $list }.
editor-resize-words = En un tablero que termina en { $finish } no caben los textos de estas casillas: { $list }.
editor-resize-offer = Generar de nuevo en { $rows } por { $columns }
editor-resized = Las escaleras, las serpientes y los textos siguen en los mismos números.
editor-players = Jugadores
editor-player-name = Nombre del jugador { $number }
editor-game-language = Idioma del juego
editor-intro = Introducción para los jugadores
editor-rules-heading = Reglas
editor-dice = Dados
editor-dice-one = Un dado
editor-dice-two = Dos dados
editor-overshoot = Cuando una tirada se pasa de la meta
editor-overshoot-stay = La ficha no se mueve
editor-overshoot-bounce = La ficha rebota
editor-overshoot-win = El jugador gana
editor-roll-again = Tiradas que dan otra tirada
editor-doubles = Dobles
editor-more-rules = Más reglas
editor-third = La tercera tirada seguida que da otra
editor-third-play = Cuenta como cualquier otra
editor-third-void = No cuenta
editor-third-undo = Anula todo el turno
editor-third-restart = Devuelve la ficha a la salida
editor-sides = Caras del dado
editor-faces = Números del dado
editor-start = Dónde empiezan las fichas
editor-start-off-board = Fuera del tablero
editor-start-on-one = En la casilla 1
editor-enter-on = Tiradas que dejan entrar al tablero (todas, si no eliges ninguna)
editor-chain = Si una escalera o serpiente termina donde empieza otra, la ficha sigue
editor-lessons-heading = Lecciones
editor-lessons-about =
    Un escenario es una serie fija de tiradas que muestra una idea a la clase, siempre de la misma forma.
editor-scenario-add = Añadir un escenario
editor-scenario-remove = Quitar este escenario
editor-scenario-gone = Ese escenario ya no existe.
editor-scenario-name = Nombre
editor-scenario-shows = Qué debe mostrar, en orden
editor-scenario-show-more = Añadir algo que mostrar…
editor-scenario-show-less = Quitar: { $event }
editor-scenario-rolls = Tiradas, como 3 1 4
editor-scenario-pairs = Tiradas, como 3+1 2+2
editor-needs-pairs = Con dos dados, cada tirada son dos números, como 3+1.
editor-move = { $name } saca { $roll }: de { $from } a { $to }.
editor-scenario-more = Nota y casillas iniciales
editor-scenario-note = Nota para la clase
editor-scenario-first = Quién tira primero
editor-scenario-start = Casillas iniciales (en blanco para la salida habitual)
editor-repair = Reparar los escenarios
editor-unmended-offer =
    { $count ->
        [one] Quitar ese escenario
       *[other] Quitar esos escenarios
    }
editor-scenarios-misfit = Los escenarios tienen tiradas, casillas o jugadores que este cambio eliminaría.
editor-scenarios-misfit-offer = Cambiar y reparar los escenarios
editor-page = Qué ofrece la página
editor-page-live = Una partida para jugar, con tiradas al azar
editor-page-practice = Práctica: predecir cada jugada de un escenario
editor-page-odds = Gráficos de las probabilidades del tablero
editor-preview = La página, como la verán los jugadores
editor-preview-about = Esta es la página real. Jugar aquí no cambia nada.
editor-back = Volver al tablero
editor-share-heading = Guardar y compartir
editor-kept-saved =
    No hay nada nuevo que guardar. La página guardada es tu original: ábrela aquí para volver a cambiarla.
editor-kept-draft =
    Aún sin guardar. Este navegador conserva un borrador por ahora, pero tu original es la página guardada.
editor-kept-nowhere =
    Aún sin guardar, y este navegador no puede conservar un borrador. Tu original es la página guardada.
editor-saved = Busca { $name } en tus descargas.
editor-saved-whole = Busca { $name } en tus descargas. Es tu original: ábrelo aquí para volver a cambiarlo.
editor-saved-instead =
    No se pudo crear la página, así que tu trabajo se guardó como el archivo de juego { $name }, que se abre aquí.
editor-export-page = Página para jugar
editor-export-page-about = Envíala como adjunto. Para un iPhone o iPad, publícala en internet y envía el enlace.
editor-export-poster = Póster
editor-export-poster-about = Ábrelo e imprímelo, o guárdalo como PDF para enviarlo.
editor-export-worksheet = Hoja de ejercicios
editor-export-worksheet-about = Los escenarios para completar, con soluciones. Imprímela.
editor-export-scorm = Paquete SCORM
editor-export-scorm-about = Súbelo a tu plataforma de cursos, sin descomprimirlo.
editor-export-svg = Imagen
editor-export-svg-about = Solo el tablero, para insertarlo en una diapositiva o un documento.
editor-export-game = Archivo de juego
editor-export-game-about = El juego como texto sin formato, para enviarlo a otro autor.
editor-export-more = Más tipos de archivo
editor-export-iframe = Código para un sitio web
editor-export-iframe-about = Pega su texto en tu sitio y sube la página junto a él.
editor-export-matrix = Matriz de transición
editor-export-matrix-about = Las probabilidades de un turno en una tabla, para una hoja de cálculo o un programa.
