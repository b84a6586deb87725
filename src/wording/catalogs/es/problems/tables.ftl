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
table-action = acción, acciones, especial, casilla especial

table-ladder = escalera, escaleras, sube, subir, subida
table-snake = serpiente, serpientes, culebra, víbora, tobogán, baja, bajar, bajada

table-title = título
table-rows = filas, renglones
table-columns = columnas
table-language = idioma, lengua

table-question =
    pregunta, preguntas, texto de la pregunta, enunciado, consigna, término, palabra, anverso, pista, problema
table-choice = opción, alternativa, opción de respuesta, respuesta posible
table-right =
    correcta, correcto, respuesta correcta, respuestas correctas, opción correcta, alternativa correcta, letra correcta,
    número correcto, texto correcto, clave, definición, reverso, significado, traducción
table-wrong =
    incorrecta, incorrectas, respuesta incorrecta, respuestas incorrectas, opción incorrecta, opciones incorrectas,
    distractor
table-also = también, también vale, también se acepta, respuestas aceptadas, otras respuestas, respuesta alternativa
table-question-kind = tipo de pregunta
table-aside =
    n.º, nº, n°, núm, número, número de pregunta, tiempo, límite de tiempo, segundos, puntos, puntaje, puntuación

table-by-place = número, letra, posición
table-by-text = texto, valor
table-typed = completar, rellenar el espacio, respuesta corta, respuesta breve
table-unplayable = ensayo, abierta, encuesta, dibujar, emparejar, emparejamiento, relacionar, ordenar
table-instructions = instrucciones, léeme, cómo usar
table-languages = español, castellano, inglés, francés, alemán, portugués, italiano, árabe

table-miss-turn =
    pierde un turno, pierdes un turno, pierde el turno, pierdes el turno, pierde turno, pierdes tu turno, pierde tu
    turno, pierde 1 turno, perder un turno, un turno sin jugar, un turno sin tirar
table-roll-again =
    tira otra vez, tira de nuevo, vuelve a tirar, tirar otra vez, volver a tirar, lanza otra vez, lanza de nuevo, vuelve
    a lanzar, juega otra vez, turno extra, otra tirada
table-to-start =
    vuelve a la salida, vuelve al inicio, vuelve al principio, volver a la salida, volver al inicio, regresa a la
    salida, regresa al inicio, vuelve a empezar, empieza de nuevo
table-back = retrocede, retrocedes, retroceder, retroceda, regresa, atrás
table-forward = avanza, avanzas, avanzar, avance, adelanta, adelante
table-step =
    ve, mueve, muévete, salta, hacia, casilla, casillas, casillero, casilleros, espacio, espacios, paso, pasos, lugares

table-true = Verdadero
table-false = Falso

problem-sheet-other-form =
    Este tipo de archivo no se puede leer. Pon el tablero en una hoja de cálculo y guárdala como .xlsx o .ods, sin
    contraseña.
problem-sheet-too-large =
    Es demasiado grande para leerlo. Copia solo las celdas del tablero en una hoja de cálculo nueva.

## Reading a sheet

problem-sheet-read = Escaleras: { $ladders }. Serpientes: { $snakes }. Casillas con texto: { $worded }.
problem-sheet-unread-columns = Columnas que no se leyeron: { $columns }.
problem-sheet-size-assumed =
    No se indicó el tamaño, así que el tablero es de { $side } por { $side }. Puedes cambiar sus filas y columnas.
problem-sheet-encoding =
    Puede que algunos caracteres se hayan leído mal. Si { $text } no es lo que escribiste, guarda la hoja como .xlsx y
    ábrela.

problem-sheet-ends-on-zero =
    El final indicado es 0, así que es una serpiente que vuelve a la salida. Para una casilla sin serpiente, deja vacío
    el final.
problem-sheet-unread = Esto no se leyó: { $text }.
problem-sheet-no-board =
    Ninguna fila tiene el número de una casilla. Dale una fila a cada escalera o serpiente, con su inicio y su final en
    dos celdas.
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

problem-sheet-unclear =
    No está claro qué hay en cada columna. Escribe sobre las columnas, una sola vez, los encabezados «desde», «hasta» y
    «texto», y dale su propia fila a cada escalera o serpiente.
