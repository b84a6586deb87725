problem-cards-without-deck = Este juego no tiene mazo de preguntas, así que no hay tarjetas que imprimir.
problem-cards-without-deck-advice = Añade preguntas al juego. Las de sus casillas están en el póster.
problem-copies-count = Un lote de esta hoja de ejercicios puede tener de 1 a { $most } hojas, no { $asked }.
problem-copies-all =
    Solo { $found ->
        [one] existe { $found } hoja
       *[other] existen { $found } hojas distintas
    } con los mismos sucesos y casi el mismo número de tiradas, así que se creó esa cantidad, no { $asked }.
problem-copies-found =
    Solo se { $found ->
        [one] encontró { $found } hoja
       *[other] encontraron { $found } hojas distintas
    } con los mismos sucesos y casi el mismo número de tiradas, así que se creó esa cantidad, no { $asked }.
problem-copies-advice = Un escenario con más tiradas, o con menos sucesos que mostrar, permite más.

problem-sheets-count =
    Un póster puede tener de 1 a { $most } filas y de 1 a { $most } columnas de hojas, no { $rows } por { $columns }.
problem-sheets-wasted =
    El tablero sería igual de grande con menos hojas: { $rows } por { $columns } (filas por columnas).
problem-words-listed =
    { $count ->
        [one] El texto de { $count } casilla no cabe en ella, así que está en la lista de textos del póster.
       *[other] Los textos de { $count } casillas no caben en ellas, así que están en la lista de textos del póster.
    }
problem-words-listed-paper-advice = Caben todos si lo imprimes en papel A3 o en varias hojas.
problem-words-listed-sheets-advice = Caben todos si lo imprimes en { $rows } por { $columns } hojas.
problem-words-listed-advice = Acorta los textos. También puede ayudar un papel más grande, o más hojas.
problem-page-is-for-paper =
    { $name } es un póster, una hoja de ejercicios o unas tarjetas que snakes creó para imprimir. Un archivo así no
    contiene su juego.
problem-page-is-for-paper-advice = Usa en su lugar la «Página para jugar»: solo ella contiene el juego.

problem-homework-without-answers = Una tarea necesita una partida libre que haga preguntas con respuesta correcta.
problem-homework-without-answers-advice =
    Pon las respuestas a las preguntas, elige reglas que las hagan y activa la partida libre.
