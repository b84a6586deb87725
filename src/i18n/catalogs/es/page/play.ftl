## The page

page-source-comment =
    Esto es un juego de Serpientes y escaleras. Si ves este texto, descarga el archivo para abrirlo en un navegador. No
    necesita internet.
page-without-script =
    Esto es una vista previa. Para el juego completo, abre esta página en un navegador actualizado, o desde un enlace si
    usas un teléfono.

button-roll = Tirar
button-back = Atrás
button-forward = Adelante
button-reset = Reiniciar
button-link = Enlace a esta jugada
button-rules = Reglas abajo
button-odds = Estadísticas
button-now = Ir a la última jugada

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
player-missing = pierde un turno
player-winner = gana
banner-winner = ¡Gana { $winner }!

status-tape-spent = No quedan tiradas: la demostración termina sin que nadie gane.
status-already-won = No quedan tiradas: gana { $winner }.
status-taken-back = Se deshizo la jugada { $move }; le toca a { $next }.
status-nothing-to-take-back = No hay ninguna tirada que deshacer.
status-nothing-to-play-again = No hay ninguna tirada que rehacer.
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
live-looking-back = Viendo la jugada { $move } de { $all }
live-tape-over = Esa fue la última tirada.
live-already-won = ¡Ganó { $winner }! Pulsa «Jugar otra vez» para empezar una partida nueva.
kept-heading = Tus partidas anteriores
more-heading = Jugadas y enlace
button-full-screen = Pantalla completa
button-leave-full-screen = Salir de pantalla completa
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

question-whose = ¡Tu pregunta, { $name }!
question-field = Escribe tu respuesta
question-check = Comprobar
question-right = Correcto
question-wrong = No es eso
question-go-on = Listo
question-response = Tu respuesta:
question-last-try = La última vez estuviste cerca. Inténtalo una vez más.
question-correction = La respuesta correcta es: { $answer }.
question-reopened = Aquí está la pregunta otra vez. Pulsa Atrás una vez más para deshacer la tirada.
question-marks = { $right } de { $total }
question-marks-label = Respuestas correctas
question-list-heading = Preguntas
question-missed-heading = Preguntas para repasar ({ $count })
question-missed-with = { $name } respondió: { $response }
question-missed-by = No acertó: { $name }
question-print = Imprimir esta lista
