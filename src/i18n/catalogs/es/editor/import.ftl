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
editor-import-stays = Los jugadores y las reglas no cambian.
editor-import-covers =
    Esto reemplaza el texto de { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }.
editor-import-accept = Usar esto
editor-import-source = Tu original
editor-import-more = Mostrar más ({ $number } sin mostrar)
editor-import-marked = Por revisar: { $number }
editor-import-pictures = Elegir sus imágenes…
editor-import-as-one = Pegar como un solo texto
editor-import-inherited = Estas filas no tienen encabezado, así que toman las columnas de tu última hoja.
editor-import-column = Qué contiene la columna { $column }
editor-import-has-header = Tiene encabezados
editor-import-in-column = Columna { $column }: { $problem }
editor-import-made = El resultado ({ $number })
editor-import-question = Pregunta
editor-import-answer = Respuesta
editor-import-choice = Opción
editor-import-wrong = Opción incorrecta
editor-import-also = También vale
editor-import-explanation = Explicación
editor-import-picture = Imagen
editor-import-unused = No se usa
editor-import-from = Desde la casilla
editor-import-to = Hasta la casilla
editor-import-bottom = Casilla de abajo
editor-import-top = Casilla de arriba
editor-import-end-words = Texto al final
editor-import-kind = Tipo
editor-import-choices = Todas las opciones
editor-import-square = Casilla
editor-import-words = Texto
editor-import-effect = Qué hace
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
