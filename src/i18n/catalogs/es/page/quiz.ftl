## Words on squares

words-heading = Textos de las casillas
words-answer = Respuesta:
words-hint = Elige una casilla para leer su texto.
button-reveal = Ver la respuesta

question-whose = ¡Tu pregunta, { $name }!
question-field = Escribe tu respuesta
question-check = Comprobar
question-right = Correcto
question-wrong = No es eso
question-go-on = Listo
question-response = Tu respuesta:
question-last-try = La última vez estuviste cerca. Inténtalo una vez más.
question-correction = La respuesta correcta es: { $answer }.
question-reopened = Aquí está la pregunta otra vez. Pulsa Atrás una vez más para deshacer la tirada.
question-marks = { $right } de { $total }
question-list-heading = Preguntas
question-missed-heading = Preguntas para repasar ({ $count })
question-missed-with = { $name } respondió: { $response }
question-missed-by = No acertó: { $name }
question-print = Imprimir esta lista

## Hints

hint-notation = Fíjate en los puntos y las comas de tu número y prueba otra vez.
hint-form = ¿Puedes escribirlo de otra forma? Lee la pregunta y prueba otra vez.
hint-unit = ¿Qué cuenta o mide tu número? Revisa la unidad y prueba otra vez.
hint-digits = Escribe el número con cifras y prueba otra vez.
hint-accents = Fíjate en las tildes y las letras especiales y prueba otra vez.
hint-spacing = Fíjate en los espacios, los apóstrofos y otros signos y prueba otra vez.
hint-article = Fíjate en la palabrita que va delante y prueba otra vez.
hint-part = Todavía falta algo. Prueba otra vez con la respuesta completa.
hint-more = Sobra algo. Prueba otra vez, solo con la respuesta.

question-wanted-language = Responde en: { $language }
question-letters = Letras especiales
round-next = Pregunta
round-number = Ronda { $number }
round-opening = Pulsa Pregunta. Todos los equipos responden, y los que aciertan tiran.
round-asking = Cada equipo escribe su respuesta.
round-who = ¿Quién acertó?
round-move = Tirar y mover
round-right = Acierto en esta ronda: { $names }.
round-nobody = Esta vez no acertó nadie.
question-time-is-up = ¡Se acabó el tiempo!
question-aloud = Responder en voz alta, y decidimos si vale
