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
editor-scenario-wrong = Pon una x tras la tirada cuya pregunta se falla, como 4x.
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
