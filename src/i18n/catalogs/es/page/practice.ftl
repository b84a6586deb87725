## Practice

practice-offer = Práctica: predice cada jugada
practice-question = { $actor } está en { $from } y saca { $faces }.
practice-question-right = { $actor } está en { $from }, saca { $faces } y acierta la pregunta.
practice-question-wrong = { $actor } está en { $from }, saca { $faces } y falla la pregunta.
practice-field = Escribe o toca la casilla final
practice-opening = Di dónde terminará { $actor } esta jugada y luego pulsa Tirar para comprobarlo.
practice-skip = Saltar
practice-afresh = Empezar de cero
practice-begun-afresh = Se borraron los puntos.
practice-guessed = Tu respuesta es { $guess }; pulsa Tirar para comprobarla.
practice-no-guess = Primero escribe o toca una casilla.
practice-not-a-square = Esa casilla no está en este tablero. Prueba otra vez.
practice-right = ¡Correcto, { $guess }!
practice-miss = No es { $guess }; vuelve a contar desde { $from }.
practice-miss-waiting = No es { $guess }, porque sacar { $roll } no deja entrar a la ficha.
practice-miss-third = No es { $guess }, porque la tercera vez seguida no se avanza.
practice-miss-stay = No es { $guess }, porque la tirada se pasa de la meta y la llegada debe ser exacta.
practice-miss-bounce = No es { $guess }, porque la tirada se pasa de la meta y la ficha rebota.
practice-miss-past-finish = No es { $guess }, porque la tirada se pasa de la meta, y en este juego así también se gana.
practice-miss-passing = No es { $guess }, porque pasar de largo por una escalera o serpiente no hace nada.
practice-miss-reversed = No es { $guess }, porque una escalera o serpiente funciona en un solo sentido.
practice-miss-chain = No es { $guess }, porque una jugada usa solo una conexión.
practice-miss-ladder = No es { $guess }, porque paraste al pie de la escalera, y ahí la ficha sube.
practice-miss-snake = No es { $guess }, porque paraste en la cabeza de la serpiente, y ahí la ficha baja.
practice-miss-returned = No es { $guess }, porque tras una respuesta incorrecta la ficha vuelve adonde estaba.
practice-miss-safe = No es { $guess }, porque una respuesta correcta salva a la ficha de retroceder.
practice-miss-no-climb = No es { $guess }, porque tras una respuesta incorrecta la ficha no sube.
practice-miss-step-on = No es { $guess }, porque esa casilla hace avanzar más a la ficha.
practice-miss-step-back = No es { $guess }, porque esa casilla hace retroceder a la ficha.
practice-miss-passing-step = No es { $guess }, porque una casilla solo mueve a la ficha que cae en ella.
practice-miss-one-effect = No es { $guess }, porque en la casilla adonde va a parar la ficha ya no pasa nada más.
practice-seen-before = Ya viste esta jugada, así que los puntos no cambian.
practice-score = Aciertos al primer intento: { $right } de { $total }
practice-score-skipped = Aciertos al primer intento: { $right } de { $total }; sin responder: { $skipped }
practice-ending = Esa fue la última tirada. Aciertos al primer intento: { $right } de { $all }.

course-grade = Tu nota en el curso es { $grade } de 100.
course-grade-so-far = Hasta ahora tienes { $grade } de los 100 puntos.
course-right-so-far = Aciertos hasta ahora: { $right } de { $total }.
course-scenarios-left = Por jugar: { $left } de { $all }, empezando por «{ $name }».
course-win-left = Juega una partida hasta el final para completar la actividad.
course-questions-left = Preguntas por responder: { $left } de { $all }.
course-take-rest = Responder el resto sin jugar
course-next-question = Siguiente pregunta
course-alone = Solo yo
course-against-computer = La máquina y yo
course-pupil = Estudiante
course-rival = Robot
course-complete = Completaste la actividad.
course-review = Esta visita no se registra, porque el curso abrió la página solo para consultarla.
course-unreachable =
    Tu trabajo no se está registrando, porque esta página no puede conectar con el curso. Vuelve al curso y ábrela otra
    vez desde ahí.
course-elsewhere =
    Tu trabajo ya no se registra aquí, porque abriste esta página en otra pestaña o ventana. Sigue allí, o vuelve al
    curso y ábrela otra vez.
course-failed =
    El curso no guardó lo último que hiciste. Revisa tu conexión y pulsa «Reintentar». Si no funciona, abre esto otra
    vez desde el curso más tarde, en este mismo navegador.
course-retry = Reintentar
course-saved = Tu trabajo está guardado.

plain-keys = Avanza y retrocede con las flechas abajo y arriba.
plain-cut = Esta vista previa llega hasta la jugada { $move }. El resto está en la tabla de abajo.
plain-real-die =
    Para jugar ahora, toma { $dice ->
        [one] un dado de verdad
       *[other] dos dados de verdad
    } y una ficha por jugador, y sigue las reglas de abajo.
