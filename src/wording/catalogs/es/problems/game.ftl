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
