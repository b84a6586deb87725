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
editor-length-pace-asking =
    Calculado a { $seconds } segundos por turno y { $question } segundos por pregunta, si se aciertan { $percent } de
    cada 100 preguntas.
editor-length-asks =
    En una partida hay cerca de { $count ->
        [one] { $count } pregunta
       *[other] { $count } preguntas
    }.
editor-length-endless = Puede no terminar nunca
editor-length-unknown = Demasiado larga para calcularla
editor-minutes = Minutos disponibles
editor-fit = Ajustar a esa duración
editor-fit-offer = Hacerlo en un tablero de { $rows } por { $columns }
editor-needs-minutes = Escribe cuántos minutos debe durar una partida.
editor-another = Otra distribución
editor-laid-out = Las escaleras y serpientes se distribuyeron de nuevo.
editor-counts = Cuántas escaleras y serpientes
editor-counts-about = Para la próxima distribución. Deja los campos vacíos para mantener las cantidades actuales.
editor-assume = A qué ritmo juega tu clase
editor-assume-turn = Segundos por turno
editor-assume-question = Segundos extra por pregunta
editor-assume-right = Porcentaje de aciertos
editor-ladders = Escaleras
editor-snakes = Serpientes

editor-game-heading = Tablero y jugadores
editor-rows = Filas
editor-columns = Columnas
editor-resize-connections = En un tablero que termina en { $finish } no caben estas escaleras y serpientes: { $list }.
editor-resize-words = En un tablero que termina en { $finish } no caben los textos de estas casillas: { $list }.
editor-resize-actions = En un tablero que termina en { $finish } no caben las acciones de estas casillas: { $list }.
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
editor-roll-again = Resultados que permiten volver a tirar
editor-doubles = Dobles
editor-more-rules = Más reglas
editor-third = La tercera tirada seguida que permite volver a tirar
editor-third-play = Cuenta como cualquier otra
editor-third-void = No cuenta
editor-third-undo = Anula todo el turno
editor-third-restart = Devuelve la ficha a la salida
editor-sides = Caras del dado
editor-faces = Números del dado
editor-start = Dónde empiezan las fichas
editor-start-off-board = Fuera del tablero
editor-start-on-one = En la casilla 1
editor-enter-on = Resultados que permiten entrar al tablero (todos, si no eliges ninguno)
editor-chain = Si una escalera o serpiente termina donde empieza otra, la ficha sigue
