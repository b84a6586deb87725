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

plain-keys = Avanza y retrocede con las flechas abajo y arriba.
plain-cut = Esta vista previa llega hasta la jugada { $move }. El resto está en la tabla de abajo.
plain-real-die =
    Para jugar ahora, toma { $dice ->
        [one] un dado de verdad
       *[other] dos dados de verdad
    } y una ficha por jugador, y sigue las reglas de abajo.

page-editor-opens-it = Para cambiar este juego, abre este archivo en el editor de snakes.
