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
editor-fix = Corregirlo
editor-needs-numbers = Escribe aquí solo números.
editor-needs-whole-number = Escribe aquí un número entero.
editor-needs-number-between = Escribe aquí un número entero de { $least } a { $most }.

editor-start-heading = Empezar un tablero nuevo
editor-preset-empty-title = Tablero vacío
editor-preset-empty = Dibuja el tuyo o deja que el editor genere uno.
editor-preset-habits = Un tablero pequeño con textos y preguntas en sus casillas.
editor-preset-quiz = Treinta preguntas. Si se acierta, la jugada vale.
editor-preset-speaking = Temas para hablar, y casillas que hacen avanzar o retroceder.
editor-preset-classic = Cien casillas, listo para jugar.
editor-preset-chutes = Una distribución conocida, con gráficos de sus probabilidades.
editor-preset-lesson = Una lección breve que muestra las reglas paso a paso.
editor-paste-about =
    Una fila por escalera o serpiente: la casilla donde empieza, la casilla donde termina y, si quieres, textos para
    esas dos casillas.
editor-paste-list =
    También sirve una lista sencilla: una palabra por línea, o una pregunta y su respuesta en dos columnas.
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
editor-draft-undone = Como estaba antes de pulsar Deshacer, { $time }
editor-draft-synopsis = { $rows } × { $columns } · Preguntas: { $questions } · Imágenes: { $pictures }
editor-draft-discard = Descartar
editor-draft-discard-sure = ¿Descartar para siempre el borrador «{ $title }»?
editor-resumed = Aquí está el borrador en el que trabajabas. Aún no está guardado.
editor-other-drafts = Este navegador tiene otros borradores sin guardar. Están en «Nuevo».

editor-title = Título del juego
editor-board = El tablero
editor-hint-draw =
    Arrastra de una casilla a otra: hacia arriba para una escalera, hacia abajo para una serpiente. Arrastra un extremo
    para moverlo.
editor-hint-touch =
    Toca una casilla para escribir en ella. Para dibujar o mover una escalera o una serpiente, mantén pulsado y luego
    arrastra.
editor-hint-connect = Ahora elige dónde termina: más arriba para una escalera, más abajo para una serpiente.
editor-hint-move = Ahora elige la casilla a la que mover este extremo.
editor-hint-keys = Las flechas eligen una casilla. Enter escribe en ella y Supr quita su escalera o serpiente.
editor-square-heading = Textos e imágenes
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
editor-words-stay = El texto de la casilla { $square } se queda donde estaba.
editor-off-the-board = Ahí uno de sus extremos quedaría fuera del tablero.
editor-ends-meet = El otro extremo ya está aquí. Elige otra casilla.

editor-action = Al caer aquí
editor-action-none = No pasa nada
editor-action-on = Avanza
editor-action-back = Retrocede
editor-action-steps = Casillas
editor-action-start = Vuelve a la salida
editor-action-miss = Pierde un turno
editor-action-again = Tira otra vez
editor-action-on-by =
    Avanza { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
editor-action-back-by =
    Retrocede { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
editor-action-idle = El texto por sí solo no cambia la jugada. ¿Quieres que esta casilla haga lo que dice?
editor-action-offer = Aplicar: { $action }
editor-actions-idle = El texto por sí solo no cambia la jugada. Estas casillas aún no hacen lo que dicen: { $list }.
editor-actions-offer = Aplicar lo que dicen

editor-show-board = Tablero
editor-questions = Preguntas
editor-cards-none = Aún no hay preguntas. Añade algunas, y habrá que acertar para que la jugada valga.
editor-cards-bring = ¿Las tienes en un documento o una hoja de cálculo? Pégalas en esta página, o pulsa Abrir.
editor-cards-find = Buscar una pregunta
editor-cards-none-found = Ninguna pregunta tiene esas palabras.
editor-cards-unfinished = A estas preguntas les falta el texto o la respuesta correcta: { $list }.
editor-card-add = Añadir una pregunta
editor-card-new = Pregunta nueva
editor-card-text = Pregunta
editor-card-answer = Respuesta correcta
editor-card-wrong = Opciones incorrectas, una por línea
editor-card-also = Otras respuestas aceptadas, una por línea
editor-square-choices = Opciones y otras respuestas
editor-card-chosen = Los jugadores eligen entre la respuesta correcta y las opciones incorrectas, que se mezclan.
editor-card-typed = Si no pones opciones incorrectas, los jugadores escriben la respuesta o la dicen en voz alta.
editor-card-judged = Si no pones una respuesta correcta, la clase decide si vale lo que dice el jugador.
editor-card-chosen-in-order = Los jugadores eligen entre la respuesta correcta y las opciones incorrectas, que conservan tu orden.
editor-card-keeps-order = Mantener las opciones en mi orden
editor-card-answer-place = Lugar de la respuesta correcta
editor-card-answer-first = Al principio
editor-card-answer-after = Después de «{ $choice }»
editor-card-exact = Exigir la escritura exacta, con mayúsculas y tildes
editor-card-within = Margen de error del número
editor-card-explanation = Explicación de la respuesta, si quieres
editor-card-accept-halves = Aceptar también { $list } por separado
editor-card-try = Prueba una respuesta como la escribiría un jugador
editor-card-try-right = Correcta.
editor-card-try-again = Casi. El jugador tiene otro intento, con esta pista:
editor-card-try-wrong = Incorrecta.
editor-card-place = Número
editor-card-up = Subir
editor-card-down = Bajar
editor-card-removed = Se quitó la pregunta { $number }: { $text }
editor-ask = ¿Cuándo se pregunta?
editor-ask-landings = En cada casilla
editor-ask-landings-about = Fallar deshace la jugada. Acertar salva de una serpiente.
editor-ask-connections = Solo en escaleras y serpientes
editor-ask-connections-about = Acertar permite subir la escalera o salvarse de la serpiente.
editor-ask-never = Nunca
editor-ask-never-about = Solo deciden los dados.
editor-ask-own = Una casilla cuyo texto tiene respuesta hace su propia pregunta.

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
editor-export-worksheet-about = Los escenarios para completar, con soluciones. Para imprimir.
editor-export-cards = Tarjetas de preguntas
editor-export-cards-about = Las preguntas para recortar, con las respuestas aparte. Para imprimir.
editor-export-scorm = Paquete SCORM
editor-export-scorm-about =
    Súbelo a tu plataforma de cursos, sin descomprimirlo. Allí, pon la calificación máxima en 100 y haz que cuente el
    primer intento.
editor-export-svg = Dibujo (SVG)
editor-export-svg-about = Solo el tablero, nítido a cualquier tamaño, para un documento.
editor-export-game = Archivo de juego
editor-export-game-about = El juego como texto sin formato, para enviarlo a otro autor.
editor-export-more = Más tipos de archivo
editor-export-iframe = Código para un sitio web
editor-export-iframe-about = Pega su texto en tu sitio y sube la página junto a él.
editor-export-matrix = Matriz de transición
editor-export-matrix-about = Las probabilidades de un turno en una tabla, para una hoja de cálculo o un programa.
