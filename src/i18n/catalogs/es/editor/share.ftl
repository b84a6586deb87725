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

editor-sheets = Tamaño del póster
editor-sheets-one = Una hoja
editor-sheets-tiled = { $rows } por { $columns } hojas
editor-export-png = Imagen (PNG)
editor-export-png-about = Solo el tablero, para una diapositiva o un mensaje.

editor-link-make = Enlace para jugar
editor-link-make-about = Se abre en el navegador, sin descargar ningún archivo.
editor-link-about =
    El enlace contiene todo el juego, y no se guarda nada en internet. Después de un cambio, crea otro enlace.
editor-link-copy = Copiar el enlace
editor-link-try = Probar el enlace
editor-link-copied = Enlace copiado. Pégalo en un mensaje.
editor-link-copy-yourself = Este navegador no copió el enlace. Está seleccionado para que lo copies tú.
editor-link-local =
    Este editor está en tu propio dispositivo, así que el enlace no le sirve a nadie más. Créalo en un editor que esté
    en internet, o envía la página guardada.
editor-link-long =
    Este enlace es demasiado largo para algunos mensajes, que lo cortarían (caracteres: { $length }). Pruébalo antes de
    compartirlo, o envía la página guardada.
editor-link-impossible = Este juego es demasiado grande para un enlace. Envía la página guardada.
editor-send = Compartir
editor-send-failed = Este navegador no pudo compartirlo. Pulsa Compartir otra vez, o guarda la página y envíala.

editor-link-edit = Abrir este juego en el editor
editor-link-make-own = Crear tu propio juego
editor-link-cut-short = Este enlace está cortado o dañado, así que no se puede abrir el juego.
editor-link-cut-short-advice =
    Copia el enlace completo en tu navegador, o pide que te envíen el juego otra vez, como archivo.
editor-link-too-large = Este enlace contiene más de lo que cabe en un juego, así que no se abrió.
editor-link-refused = El juego de este enlace no se puede jugar.

editor-export-homework = Tarea
editor-export-homework-about = Un solo archivo para toda la clase. Cada estudiante te envía un resultado breve.
editor-homework-link = Enlace a la tarea
editor-results = Resultados de la clase
editor-results-about = Pega lo que enviaron tus estudiantes y mira quién necesita ayuda.
editor-results-paste = Pega o arrastra aquí todo lo que recibiste. No importa si hay más texto.
editor-results-files = Elegir archivos
editor-results-read = Resultados leídos: { $count }.
editor-results-none =
    Ahí no hay ningún resultado. Un resultado es una larga serie de letras que empieza por «snakesresult».
editor-results-empty-file = { $name } no contiene ningún resultado.
editor-results-damaged = El resultado de { $name } está cortado o dañado. Pídelo otra vez.
editor-results-of-another = El resultado de { $name } es de otro juego.
editor-results-newer = Un resultado se creó con una versión más nueva. Ábrelo en el editor más reciente.
editor-results-too-many = Un juego puede tener hasta { $most } resultados, así que no se añadió ninguno de estos.
editor-results-too-large = Son más de { $megabytes } MB de una vez, así que no se leyó nada.
editor-results-unkept = Este navegador no puede conservar todos los resultados. Guarda la tabla antes de cerrarlo.
editor-results-others = Resultados de estas preguntas que pegaste con otro título, o para otro mazo: { $count }.
editor-results-show-others = Mostrarlos aquí también
editor-results-csv = Guardar como tabla (CSV)
editor-results-delete = Borrar los resultados
editor-results-deleted = Se borraron los resultados.
editor-results-pupils = Estudiantes, de menos a más aciertos
editor-results-questions = Preguntas, de más a menos fallos
editor-results-name = Nombre
editor-results-right = Aciertos
editor-results-answered = Respondidas
editor-results-score = { $right } de { $total }
editor-results-attempt = { $name } (intento { $number })
editor-results-question = Pregunta { $number }: { $text }
editor-results-missed = Fallos: { $missed } de { $asked }
editor-results-answer = Respuesta: { $answer }
editor-results-accept = Aceptar
editor-results-accepted =
    «{ $response }» ahora cuenta como correcta, y se recalcularon todas las notas. Guarda el juego para conservar el
    cambio.
editor-results-more = Más respuestas ({ $count })
