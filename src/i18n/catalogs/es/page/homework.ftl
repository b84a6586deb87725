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

homework-name = Tu nombre y apellido
homework-begin = Empezar
homework-same-name = Si ya empezaste, escribe el mismo nombre para seguir.
homework-needs-name = Primero escribe tu nombre.
homework-unkept =
    Este navegador no puede guardar tu trabajo. Antes de cerrar la página, abre «Entregar» y copia tu resultado.
homework-other-device = Empecé en otro dispositivo
homework-brought = Pega aquí tu resultado de «Entregar» y pulsa Empezar.
homework-result-damaged = Ese resultado no está completo. Cópialo entero y pégalo otra vez.
homework-result-of-another = Ese resultado es de otra tarea.
homework-grade = ¡Terminaste! Tu nota es { $grade } de 100. Ahora entrega la tarea.
homework-hand-in = Entregar
homework-hand-in-help = Envía este resultado a tu profe. Puedes hacerlo cuando quieras, y otra vez más tarde.
homework-copy = Copiar
homework-share = Compartir
homework-save = Guardar archivo
homework-copied = Ya está copiado. Ahora pégalo en un mensaje para tu profe.
homework-copy-yourself = Copia las letras del recuadro y pégalas en un mensaje para tu profe.
homework-sign-out = Salir y ceder el lugar
