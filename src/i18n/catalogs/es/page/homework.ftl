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
