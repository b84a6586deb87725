## Problems

problem-board-rows = Un tablero tiene de 1 a { $most } filas, no { $given }.
problem-board-columns = Un tablero tiene de 1 a { $most } columnas, no { $given }.
problem-board-size-assumed = El tablero no indica su tamaño, así que se supone de 10 por 10.
problem-board-size-assumed-advice = Añade "rows" y "columns" para elegir otro.
problem-board-one-side = El tablero indica solo uno de "rows" y "columns".
problem-board-one-side-advice = Indica los dos, o ninguno para 10 por 10.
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
problem-ladder-goes-down-advice = Ponla con las serpientes, o intercambia sus extremos.
problem-snake-goes-up-advice = Ponla con las escaleras, o intercambia sus extremos.
problem-ends-unclear = Una escalera o serpiente necesita exactamente un inicio y un final.
problem-ends-unclear-advice = Escríbela como un par, como [3, 11], o con "from" y "to".
problem-snake-on-finish = La serpiente de { $from } a { $to } empieza en la meta.
problem-snake-on-finish-advice = La ficha que llega ahí ya ganó: haz que la serpiente empiece en una casilla anterior.
problem-snake-ends-off-board =
    La serpiente de { $from } a { $to } termina fuera del tablero, pero las fichas empiezan en 1.
problem-snake-ends-off-board-advice = Haz que termine en 1, o que las fichas empiecen fuera del tablero.
problem-shared-start = Dos conexiones empiezan en { $square }.
problem-start-twice = La casilla de inicio { $square } aparece dos veces.
problem-shared-start-advice = En una casilla empieza como máximo una escalera o serpiente: mueve o quita una.
problem-chain-loop = Con las cadenas activadas, una ficha daría vueltas sin fin por { $squares }.
problem-chain-too-long =
    Una cadena tiene como máximo { $most } escaleras, serpientes y saltos, pero esta sigue: { $squares }.
problem-chain-advice = Mueve uno de estos extremos o desactiva las cadenas.
problem-words-off-board = La casilla { $square } tiene texto, pero el tablero va de 1 a { $finish }.
problem-words-off-board-advice = Mueve o quita ese texto, o añade filas o columnas.
problem-words-differ = La casilla { $square } tiene dos textos distintos.
problem-words-too-long = El texto de la casilla { $square } admite hasta { $most } caracteres, no { $count }.
problem-answer-too-long = La respuesta de la casilla { $square } admite hasta { $most } caracteres, no { $count }.
problem-answer-without-question = La casilla { $square } tiene respuesta, pero no pregunta.
problem-answer-without-question-advice = Escribe el texto de la casilla o quita la respuesta.
problem-not-an-action = { $given } no es una acción.
problem-not-an-action-advice =
    Escribe un número de casillas, como 2 para avanzar o -3 para retroceder; o "start", "miss-turn" o "roll-again".
problem-action-on-connection = La casilla { $square } tiene una acción, pero ahí empieza una escalera o serpiente.
problem-action-on-connection-advice = Una casilla hace una sola cosa: mueve o quita una de las dos.
problem-action-on-finish = La meta, { $square }, no puede tener una acción.
problem-action-on-finish-advice = La ficha que llega ahí ya ganó: pon la acción en una casilla anterior.
problem-action-off-board = La casilla { $square } tiene una acción, pero el tablero va de 1 a { $finish }.
problem-action-off-board-advice = Mueve o quita esa acción, o añade filas o columnas.
problem-step-goes-nowhere = El salto de la casilla { $square } termina donde empieza.
problem-step-goes-nowhere-advice = Haz que lleve a otra casilla, o quítalo.
problem-step-past-finish =
    El salto de la casilla { $square } se sale del tablero: { $target } está después de la meta, { $finish }.
problem-step-past-finish-advice = Desde ahí se puede avanzar como máximo { $most }.
problem-step-before-start =
    El salto de la casilla { $square } se sale del tablero: { $target } está antes de la salida, { $start }.
problem-step-before-start-advice = Desde ahí se puede retroceder como máximo { $most }.
problem-endless-turn =
    Una ficha que llegue a la casilla { $square } volvería a tirar sin fin, y su turno no terminaría nunca.
problem-endless-turn-advice = Quita una de las casillas que dan otra tirada, o usa un dado con más caras.
problem-deck-too-large = Un mazo tiene como máximo { $most } preguntas, no { $given }.
problem-deck-too-large-advice = Repártelas entre varios juegos.
problem-card-without-text = La pregunta { $number } no tiene texto.
problem-card-without-text-advice = Escribe la pregunta, o quítala.
problem-card-too-long = La pregunta { $number } puede tener { $most } caracteres, no { $count }.
problem-card-answer-too-long = Una respuesta a la pregunta { $number } puede tener { $most } caracteres, no { $count }.
problem-choices-without-answer = La pregunta { $question } tiene opciones, pero no respuesta.
problem-also-without-answer = La pregunta { $question } tiene otras respuestas aceptadas, pero no la principal.
problem-without-answer-advice = Pon la correcta como respuesta.
problem-choice-count = La pregunta { $question } puede tener de { $least } a { $most } opciones, no { $given }.
problem-choice-twice = La pregunta { $question } tiene dos veces la opción { $choice }.
problem-answer-not-a-choice = La respuesta { $answer } no está entre las opciones de { $question }.
problem-explanation-too-long = Una explicación puede tener como máximo { $most } caracteres, no { $count }.
problem-idle-tolerance =
    "within" no tiene efecto en la pregunta { $question }.
    Necesita una respuesta numérica, sin opciones y sin "exact".
problem-nothing-to-ask = Las reglas hacen preguntas, pero no hay nada que preguntar.
problem-nothing-to-ask-advice =
    Añade preguntas, o dale una respuesta al texto de una casilla; o desactiva las preguntas.
problem-squares-in-rounds =
    Por rondas, todas las preguntas salen de la lista de preguntas, así que las de las casillas no se hacen.
problem-nowhere-to-ask =
    Las reglas solo preguntan al pie de una escalera o en la cabeza de una serpiente, y ninguna tiene pregunta, así que
    no hay nada que preguntar.
problem-deck-never-asked = Este juego tiene un mazo, pero sus reglas nunca hacen una pregunta.
problem-deck-short =
    Las preguntas se repetirán: en una partida salen unas { $asked } en promedio, y este juego tiene { $questions }.
problem-deck-short-advice = Añade preguntas, o usa un tablero más pequeño o menos jugadores.
problem-ask-everywhere-advice = Para usar las preguntas, pregunta en cada casilla donde se caiga.
problem-player-count = Un juego tiene de 1 a { $most } jugadores, no { $given }.
problem-name-empty = Cada jugador necesita un nombre.
problem-name-too-long = El nombre de un jugador tiene de 1 a { $most } caracteres, no { $given }.
problem-name-twice = El nombre { $name } está repetido.
problem-name-twice-advice = Da a cada jugador un nombre distinto.
problem-no-such-player = Ningún jugador se llama { $name }.
problem-players-are = Los jugadores son { $players }.
problem-no-such-player-advice = Cambia el escenario que nombra a este jugador, o vuelve a añadir al jugador.
problem-die-faces = Un dado tiene de 1 a { $most } caras, no { $given }.
problem-face-range = Una cara muestra de 1 a { $most }, no { $given }.
problem-doubles-with-one-die = Con un solo dado no pueden salir dobles.
problem-doubles-with-one-die-advice = Elige otra regla para volver a tirar, o juega con dos dados.
problem-roll-again-impossible = No es posible sacar { $roll }, así que no puede dar otra tirada.
problem-enter-impossible = No es posible sacar { $roll }, así que ninguna ficha puede entrar al tablero con ese número.
problem-impossible-roll-advice = Cambia esta regla o los dados.
problem-possible-rolls = Las tiradas posibles son: { $rolls }.
problem-every-roll-again = Todas las tiradas dan otra, así que el turno nunca pasaría.
problem-every-roll-again-advice = Deja al menos una tirada que termine el turno.
problem-enter-from-one = Las fichas empiezan en 1, así que no necesitan ninguna tirada para entrar al tablero.
problem-enter-from-one-advice = Deja entrar con cualquier tirada, o haz que las fichas empiecen fuera del tablero.
problem-bounce-off-board =
    Una tirada de { $roll } podría rebotar hasta salirse de un tablero con la meta en { $finish }.
problem-bounce-off-board-advice =
    Usa un tablero más grande o un dado más pequeño, o elige otra regla para cuando la tirada se pasa de la meta.
problem-scenario-count = Un juego tiene como máximo { $most } escenarios, no { $given }.
problem-no-rolls = Este escenario no tiene "rolls".
problem-id-twice = El id { $id } aparece dos veces.
problem-id-twice-advice = Dale a cada escenario su propio id; si no lo tienen, son main, scenario-2, etc.
problem-bad-id = { $id } no puede ser el id de un escenario.
problem-bad-id-advice = Un id tiene de 1 a { $most } minúsculas, cifras y "-"; el texto libre va en "name".
problem-id-live-advice = El id "live" es el de la partida con dado al azar: elige otro.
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
problem-cards-ungraded = Estas preguntas no tienen respuesta correcta, así que no cuentan para la nota: { $numbers }.
problem-size-advice = Acorta los textos más largos o usa menos escenarios.
problem-too-large-to-mail =
    Esta página ocupa { $megabytes } MB y quizá sea demasiado grande para el correo: muchos servidores no admiten más de
    { $most } MB.
problem-too-large-to-mail-advice = Envía un enlace, o acorta sus textos y escenarios.
problem-file-empty = Este archivo está vacío.
problem-page-without-game =
    Un póster, una hoja de ejercicios, una imagen o una página guardada como texto no contienen su juego: abre la
    «Página para jugar» o el archivo de juego.
problem-page-not-html = { $name } no es una página HTML.
problem-page-past-limit = { $name } supera { $most } MiB, el límite para una página.
problem-page-not-ours = { $name } no es una página creada por snakes: { $why }.
problem-page-cut-off = no contiene un juego, o está incompleta
problem-page-elements = tiene demasiados elementos
problem-page-attributes = una de sus etiquetas tiene demasiados atributos
problem-page-depth = sus elementos están demasiado anidados
problem-page-names = tiene demasiados tipos de elemento, atributo o clase

problem-format-newer = Este archivo tiene el formato { $given }, pero esta versión de snakes lee el formato { $known }.
problem-format-newer-advice = Actualiza snakes.
problem-no-board = Este juego no tiene "board".
problem-key-missing-advice = Añádelo, por ejemplo { $example }
problem-not-a-key = { $key } no es una clave de { $section }.
problem-not-a-key-of-a-game = { $key } no es una clave de un juego.
problem-keys-are = Las claves aquí son { $keys }.
problem-key-belongs = { $key } va dentro de { $section }.
problem-key-belongs-at-the-top = { $key } va en el nivel superior.
problem-given-twice = { $given } aparece dos veces.
problem-given-twice-advice = Deja solo uno.
problem-not-a-choice = { $given } no es una opción para { $part }.
problem-wrong-kind = { $part } necesita { $wanted }, no { $given }.
problem-whole-game = Un archivo de juego
problem-wanted-only = el número { $number }
problem-wanted-whole-number = un número entero
problem-wanted-tolerance = un número desde 0, como 0.5
problem-wanted-text = texto entre comillas dobles
problem-wanted-object = un objeto entre {"{ }"}
problem-wanted-list = una lista como { $example }
problem-wanted-map = pares de clave y valor como { $example }
problem-wanted-square = una casilla, como 12, "finish" o "finish-2"

problem-did-you-mean = ¿Querías decir { $choice }?
problem-choices = Las opciones aquí son { $choices }.
problem-no-choices = Aquí no hay nada que elegir.

problem-formula-unread = La fórmula { $formula } no se puede leer, así que se muestra tal como se escribió.
problem-formula-unread-advice = Revisa su LaTeX a partir de { $place }. Para un signo de dólar, escribe \$.
problem-formula-too-large =
    Una fórmula puede tener hasta { $longest } caracteres, { $commands } comandos y { $deepest } partes una dentro de
    otra.
problem-cannot-be-typed = Ningún estudiante podría teclear la respuesta { $answer }.
problem-cannot-be-typed-advice = Añade opciones a la pregunta, u otra respuesta aceptada con letras normales.
problem-wanted-two-languages = dos idiomas, como { $example }
problem-bank-no-folder = No se pueden leer las preguntas de { $name }, porque este juego se abrió sin una carpeta.
problem-bank-no-folder-advice =
    Crea la página desde un archivo de juego que esté junto a las preguntas, o abre una página creada así.
problem-bank-without-questions = { $name } no contiene ninguna lista de preguntas.
