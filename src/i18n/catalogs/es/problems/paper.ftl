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
