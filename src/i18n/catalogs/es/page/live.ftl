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
