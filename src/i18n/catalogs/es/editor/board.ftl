editor-title = Título del juego
editor-board = El tablero
editor-hint-draw =
    Arrastra de una casilla a otra: hacia arriba para una escalera, hacia abajo para una serpiente. Arrastra un extremo
    para moverlo.
editor-hint-touch =
    Toca una casilla para escribir en ella. Para dibujar o mover una escalera o una serpiente, mantén pulsado y luego
    arrastra.
editor-hint-connect = Ahora elige dónde termina: más arriba para una escalera, más abajo para una serpiente.
editor-hint-move = Ahora elige la casilla a la que mover este extremo.
editor-hint-keys = Las flechas eligen una casilla. Enter escribe en ella y Supr quita su escalera o serpiente.
editor-square-heading = Textos e imágenes
editor-square-none = Elige una casilla del tablero para escribir en ella o cambiar su escalera o serpiente.
editor-clear-words = Borrar el texto de todas las casillas
editor-square = Casilla { $square }
editor-square-start = Zona de salida
editor-square-text = Texto o pregunta
editor-square-answer = Respuesta oculta, si es una pregunta
editor-ladder = Escalera de { $from } a { $to }
editor-snake = Serpiente de { $from } a { $to }
editor-connect = Añadir una escalera o serpiente desde aquí
editor-move-end = Mover este extremo
editor-remove = Quitar
editor-removed = Se quitó: { $connection }.
editor-now-ladder = Ahora sube, así que la serpiente se convirtió en escalera.
editor-now-snake = Ahora baja, así que la escalera se convirtió en serpiente.
editor-words-traded = Los textos de las casillas { $from } y { $to } se intercambiaron.
editor-words-stay = El texto de la casilla { $square } se queda donde estaba.
editor-off-the-board = Ahí uno de sus extremos quedaría fuera del tablero.
editor-ends-meet = El otro extremo ya está aquí. Elige otra casilla.

editor-action = Al caer aquí
editor-action-none = No pasa nada
editor-action-on = Avanza
editor-action-back = Retrocede
editor-action-steps = Casillas
editor-action-start = Vuelve a la salida
editor-action-miss = Pierde un turno
editor-action-again = Tira otra vez
editor-action-on-by =
    Avanza { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
editor-action-back-by =
    Retrocede { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
editor-action-idle = El texto por sí solo no cambia la jugada. ¿Quieres que esta casilla haga lo que dice?
editor-action-offer = Aplicar: { $action }
editor-actions-idle = El texto por sí solo no cambia la jugada. Estas casillas aún no hacen lo que dicen: { $list }.
editor-actions-offer = Aplicar lo que dicen
