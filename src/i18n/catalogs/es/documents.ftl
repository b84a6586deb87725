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
problem-key-two-ways =
    Su respuesta, { $text }, es la etiqueta de una opción y el texto de otra. Escribe la etiqueta y el texto.
problem-key-contradiction = Las partes de su respuesta, { $text }, no indican la misma opción.
problem-key-several = Tiene dos respuestas distintas.
problem-key-list-mismatch = La lista de respuestas no está numerada como las preguntas.
