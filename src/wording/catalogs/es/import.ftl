editor-import-paste = O pega una lista, tus preguntas o un tablero, desde un documento o una hoja de cálculo
editor-import-look = Ver el resultado
editor-import-example-item-1 = Nombra tres frutas.
editor-import-example-item-2 = ¿Qué hiciste hoy?
editor-import-example-question-1 = ¿Qué producen las abejas?
editor-import-example-answer-1 = Miel
editor-import-example-question-2 = ¿Cuánto es 7 × 8?
editor-import-example-ladder = Ayudas a un amigo
editor-import-example-snake = Tiras basura al suelo

editor-import-heading = ¿Es esto lo que querías?
editor-import-shape = Leerlo como
editor-import-list = Una lista
editor-import-questions = Preguntas
editor-import-board = Un tablero
editor-import-use = Usarlo para
editor-import-new = Crear un tablero nuevo
editor-import-add-items = Añadir los elementos a mi tablero
editor-import-add-from = Escribir los elementos desde la casilla { $square }
editor-import-add-cards = Añadir las preguntas a mi tablero
editor-import-stays = El idioma, los jugadores y las reglas no cambian.
editor-import-covers =
    Esto reemplaza el texto de { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }.
editor-import-accept = Usar esto
editor-import-more =
    Hay { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    } más.

editor-import-number = N.º
editor-import-square = Casilla
editor-import-effect = Qué hace
editor-import-words = Texto
editor-import-question = Pregunta
editor-import-answer = Respuesta
editor-import-wrong = Opciones incorrectas

editor-import-in-deck = Una tarjeta del mazo
editor-import-back = Retrocede { $count }
editor-import-forward = Avanza { $count }
editor-import-to-start = Vuelve a la salida
editor-import-miss-turn = Pierde un turno
editor-import-roll-again = Tira otra vez

editor-import-added-items =
    Se { $count ->
        [one] escribió { $count } elemento
       *[other] escribieron { $count } elementos
    } en tu tablero.
editor-import-added-cards =
    Se { $count ->
        [one] añadió { $count } pregunta nueva
       *[other] añadieron { $count } preguntas nuevas
    } a tu mazo.
editor-import-no-room =
    La lista tiene { $count } elementos, y hay lugar para { $room }. Crea un tablero nuevo, o añade antes filas al tuyo.
