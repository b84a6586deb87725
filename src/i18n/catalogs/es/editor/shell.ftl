## The editor

editor-name = Editor de tableros
editor-window-title = { $title } – Editor de tableros
editor-cannot-run =
    El editor de tableros no puede funcionar aquí. Descarga este archivo, o pide un enlace, y ábrelo en una versión
    reciente de Chrome, Edge, Firefox o Safari, con JavaScript y WebAssembly activados.
editor-private = Todo ocurre en este dispositivo. Nada de lo que escribas o abras se envía a ninguna parte.
editor-own-language = Idioma de este editor

editor-new = Nuevo
editor-open = Abrir
editor-undo = Deshacer
editor-redo = Rehacer
editor-try = Probar
editor-print = Imprimir
editor-save = Guardar

editor-close = Cerrar
editor-cancel = Cancelar
editor-working = Calculando…
editor-stop = Detener
editor-stopped = Se detuvo. Tu tablero sigue como estaba.
editor-too-slow = Tardaba demasiado, así que se detuvo. Tu tablero sigue como estaba y aún puedes guardarlo.
editor-failed = Algo falló en el editor. Tu tablero sigue como estaba y aún puedes guardarlo.
editor-fix = Corregirlo
editor-needs-numbers = Escribe aquí solo números.
editor-needs-whole-number = Escribe aquí un número entero.
editor-needs-number-between = Escribe aquí un número entero de { $least } a { $most }.

editor-start-heading = Empezar un tablero nuevo
editor-preset-empty-title = Tablero vacío
editor-preset-empty = Dibuja el tuyo o deja que el editor genere uno.
editor-preset-habits = Un tablero pequeño con textos y preguntas en sus casillas.
editor-preset-quiz = Treinta preguntas. Si se acierta, la jugada vale.
editor-preset-speaking = Temas para hablar, y casillas que hacen avanzar o retroceder.
editor-preset-classic = Cien casillas, listo para jugar.
editor-preset-chutes = Una distribución conocida, con gráficos de sus probabilidades.
editor-preset-lesson = Una lección breve que muestra las reglas paso a paso.
editor-paste-about =
    Una fila por escalera o serpiente: la casilla donde empieza, la casilla donde termina y, si quieres, textos para
    esas dos casillas.
editor-paste-list =
    También sirve una lista sencilla: una palabra por línea, o una pregunta y su respuesta en dos columnas.
editor-choose-file = Abrir una página guardada o una hoja de cálculo…
editor-drop = Suelta una página guardada, un archivo de juego o una hoja de cálculo para abrirlos.
editor-pasted = el texto pegado
editor-opened = Aquí está el tablero que abriste. «Deshacer» recupera el que tenías.
editor-list-spread =
    La lista no tenía números de casilla, así que sus textos se repartieron por un tablero nuevo. «Deshacer» recupera el
    que tenías.
editor-open-failed = No se pudo abrir { $name }. Tu tablero sigue como estaba.
editor-paste-failed = No se pudo leer el texto pegado como un tablero. Tu tablero sigue como estaba.
editor-at-line = Línea { $line }: { $problem }
editor-at-row = Fila { $row }: { $problem }
editor-at-cell = Fila { $row }, columna { $column }: { $problem }
editor-drafts = Borradores sin guardar en este navegador
editor-draft-undone = Como estaba antes de pulsar Deshacer, { $time }
editor-draft-synopsis = { $rows } × { $columns } · Preguntas: { $questions } · Imágenes: { $pictures }
editor-draft-discard = Descartar
editor-draft-discard-sure = ¿Descartar para siempre el borrador «{ $title }»?
editor-resumed = Aquí está el borrador en el que trabajabas. Aún no está guardado.
editor-other-drafts = Este navegador tiene otros borradores sin guardar. Están en «Nuevo».
