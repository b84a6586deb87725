table-line-question = pregunta, P
table-line-answer =
    respuesta, respuestas, respuesta correcta, respuestas correctas, correcta, correcto, opción correcta, solución,
    soluciones, solucionario, clave, clave de respuestas, ver respuesta, R
table-line-answer-is = la respuesta es, la respuesta correcta es
table-line-explanation = explicación, justificación, retroalimentación
table-line-aside = opciones, dificultad, puntos, tipo, tema, imagen
table-line-greeting =
    claro, por supuesto, aquí tienes, aquí está, a continuación, espero que, quieres que, te gustaría que, si quieres,
    si necesitas, avísame, buena suerte
table-line-prompt = explica, di, cuenta, describe, nombra, da, escribe
table-line-and = y, o

## Words in a teacher's table

table-from = desde, de, inicio, comienzo, origen, salida, cabeza, boca, empieza en, casilla inicial
table-to = hasta, a, fin, final, destino, llegada, cola, va a, lleva a, termina en, casilla final
table-bottom = abajo, pie, parte inferior
table-top = arriba, cima, parte superior
table-square = casilla, casillero, celda, cuadro, posición, número de casilla
table-text = texto, palabras, pregunta, mensaje, consigna, causa, texto inicial, texto de inicio, qué pasa
table-end-text = texto final, texto de llegada, efecto, consecuencia, resultado
table-answer = respuesta, respuestas, solución, R
table-kind = tipo
table-action = acción, acciones, especial, casilla especial
table-ladder = escalera, escaleras, sube, subir, subida
table-snake = serpiente, serpientes, culebra, víbora, tobogán, baja, bajar, bajada
table-title = título
table-rows = filas, renglones
table-columns = columnas
table-language = idioma, lengua
table-question =
    pregunta, preguntas, texto de la pregunta, enunciado, consigna, término, palabra, anverso, pista, problema,
    afirmación
table-choice = opción, alternativa, opción de respuesta, respuesta posible, opciones, alternativas
table-right =
    correcta, correcto, respuesta correcta, respuestas correctas, opción correcta, alternativa correcta, letra correcta,
    número correcto, texto correcto, clave, definición, reverso, significado, traducción, verdadero o falso
table-wrong =
    incorrecta, incorrectas, respuesta incorrecta, respuestas incorrectas, opción incorrecta, opciones incorrectas,
    distractor
table-also = también, también vale, también se acepta, respuestas aceptadas, otras respuestas, respuesta alternativa
table-explanation-header = explicación, justificación
table-picture-header = imagen, foto
table-question-kind = tipo de pregunta
table-aside =
    n.º, nº, n°, núm, número, número de pregunta, tiempo, límite de tiempo, segundos, puntos, puntaje, puntuación
table-by-place = número, letra, posición
table-by-text = texto, valor
table-typed = completar, rellenar el espacio, respuesta corta, respuesta breve
table-unplayable = ensayo, abierta, encuesta, dibujar, emparejar, emparejamiento, relacionar, ordenar
table-instructions = instrucciones, léeme, cómo usar
table-languages = español, castellano, inglés, francés, alemán, portugués, italiano, árabe, latín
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
table-numbers = un una uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez
table-true = Verdadero
table-false = Falso
