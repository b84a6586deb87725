problem-key-two-ways =
    Su respuesta, { $text }, es la etiqueta de una opción y el texto de otra. Escribe la etiqueta y el texto.
problem-key-contradiction = Las partes de su respuesta, { $text }, no indican la misma opción.
problem-key-several = Tiene dos respuestas distintas.
problem-key-list-mismatch = La lista de respuestas no está numerada como las preguntas.

problem-sheet-other-form = { $name } está en un formato que no se lee.
problem-sheet-forms-advice =
    Se leen archivos de juego, páginas, texto sin formato, CSV, y .xlsx u .ods sin contraseña. Pon cada elemento o
    pregunta en su propia línea, o cada escalera y serpiente en una fila bajo los encabezados «desde» y «hasta».
problem-not-utf8 = La codificación de este archivo no es UTF-8 ni UTF-16, o está dañado aquí.
problem-not-utf8-advice = Guárdalo de nuevo con la codificación UTF-8.
problem-sheet-damaged = { $name } es un libro de cálculo o un archivo zip dañado o incompleto.
problem-sheet-save-again-advice = Abre el archivo en un programa de hojas de cálculo y guárdalo de nuevo.
problem-sheet-empty = Todas las hojas de { $name } están vacías.
problem-file-too-large = { $name } supera 1 MiB, el límite para un archivo de juego o un texto.
problem-sheet-too-large =
    { $name } es demasiado grande para leerlo. Copia solo las celdas del juego a una hoja de cálculo nueva.
problem-limit-workbook = Supera { $most } MiB, el límite para un libro.
problem-limit-unpacked = Descomprimido supera { $most } MiB, el límite para un libro.
problem-limit-parts = Tiene más de { $most } partes, el límite para un libro.
problem-limit-elements = Tiene más de { $most } elementos XML, el límite para un libro.
problem-limit-styles = Sus estilos, fuentes y nombres superan el límite para un libro.
problem-limit-cells = Tiene más de { $most } celdas o más de 1 MiB de texto, los límites para una tabla.
problem-limit-range =
    La fila { $row }, columna { $column }, supera el límite para una tabla: { $rows } filas y las columnas de la A a la
    { $last }.

## Reading a sheet

problem-sheet-read =
    Se leyó { $name } como un tablero, con { $ladders ->
        [one] { $ladders } escalera
       *[other] { $ladders } escaleras
    }, { $snakes ->
        [one] { $snakes } serpiente
       *[other] { $snakes } serpientes
    } y texto en { $worded ->
        [one] { $worded } casilla
       *[other] { $worded } casillas
    }.
problem-sheet-deck =
    { $count ->
        [one] { $count } pregunta no está en ninguna casilla y va al mazo.
       *[other] { $count } preguntas no están en ninguna casilla y van al mazo.
    }
problem-list-read =
    Se leyó { $name } como una lista de { $count ->
        [one] { $count } elemento
       *[other] { $count } elementos
    }.
problem-bank-read =
    Se leyó { $name } como preguntas, para un mazo de { $count ->
        [one] { $count } tarjeta
       *[other] { $count } tarjetas
    }.
problem-sheet-columns = De las columnas, { $uses }.
problem-column-from = { $column } es el inicio
problem-column-to = { $column } es el final
problem-column-bottom = { $column } es el extremo inferior
problem-column-top = { $column } es el extremo superior
problem-column-square = { $column } es la casilla
problem-column-text = { $column } es el texto
problem-column-end-text = { $column } es el texto final
problem-column-answer = { $column } es la respuesta
problem-column-kind = { $column } es el tipo
problem-column-action = { $column } es la acción
problem-column-question = { $column } es la pregunta
problem-column-also = { $column } es otra respuesta correcta
problem-column-choice = { $column } es una opción
problem-column-explanation = { $column } es la explicación
problem-column-picture = { $column } es la imagen
problem-sheet-header = { $text } se toma como encabezados.
problem-sheet-hidden-rows = Estas filas están ocultas en la hoja y no se leen: { $rows }.
problem-sheet-hidden-columns = Estas columnas están ocultas en la hoja y no se leen: { $columns }.
problem-sheet-passed-over = Se omite la hoja { $first } de { $name }, y se lee la hoja { $sheet }.
problem-sheet-unread-columns = Columnas que no se leyeron: { $columns }.
problem-sheet-title = { $text } se toma como título.
problem-sheet-one-of-several = Se lee la hoja { $sheet } de { $name }, y las demás no.
problem-sheet-size-assumed = El tablero no indica su tamaño, así que se supone de { $side } por { $side }.
problem-sheet-size-advice =
    Para otro, pon dos filas encima de la tabla, como «filas, { $side }» y «columnas, { $side }».
problem-sheet-code-page = { $name } no está en UTF-8, así que se supone la codificación { $encoding }.
problem-sheet-encoding = Si { $text } no es lo que escribiste, guarda la hoja como .xlsx u .ods y abre ese archivo.

problem-sheet-ends-on-zero =
    El final indicado es 0, así que es una serpiente que vuelve a la salida. Para una casilla sin serpiente, deja vacío
    el final.
problem-sheet-unknown-kind = El tipo { $text } no es escalera ni serpiente, así que se deduce de la dirección.
problem-sheet-unread = Esto no se leyó: { $text }.
problem-sheet-unread-advice =
    Cada fila de un tablero necesita un número de casilla. Encima de la tabla se leen un título y las filas del tamaño y
    del idioma, cada una con su valor en la celda siguiente.
problem-sheet-stray-cell-advice =
    Ponle un encabezado a su columna. Si es el resto de la celda anterior, pon el texto de esa celda entre comillas.
problem-sheet-no-board = En { $name } no se encontró ningún tablero, ni lista, ni preguntas.
problem-sheet-not-a-square = { $text } no es un número de casilla.
problem-sheet-not-a-square-advice = Escribe solo las cifras de la casilla, sin signo, punto ni coma.
problem-sheet-no-square = Falta la casilla donde empieza.
problem-sheet-no-end = Falta la casilla donde termina.
problem-sheet-no-kind = Esto no tiene tipo, así que podría subir o bajar.
problem-sheet-no-kind-advice =
    Escribe «escalera» o «serpiente» en cada fila. Una celda combinada solo cuenta para la primera.
problem-sheet-wrong-way-advice = Intercambia los dos números, o cambia el tipo.
problem-sheet-differ = Para el mismo lugar se indican { $first } y { $second }. Deja solo uno.
problem-sheet-reformatted = Esta celda se convirtió en una fecha o una hora: { $text }.
problem-sheet-bare-number = Este número se lee como { $text }, sin importar cómo lo muestre la hoja.
problem-sheet-reformatted-advice = Dale a la celda formato de texto y escríbela de nuevo.
problem-sheet-formula = Esta es una fórmula cuyo valor no se guardó.
problem-sheet-formula-failed = Esta fórmula dio el error { $text }. Corrígela, o escribe el valor en su lugar.
problem-sheet-not-an-action = { $text } no es una acción.
problem-sheet-action-advice =
    Escribe «pierde un turno», «tira otra vez», «vuelve a la salida», «retrocede 3» o «avanza 2».
problem-sheet-sparse = El tablero llegaría hasta la casilla { $square } y usaría solo { $used } de sus casillas.
problem-sheet-sparse-advice = Si estos números son casillas, pon encima los encabezados «desde» y «hasta», o «casilla».
problem-sheet-unknown-headers =
    Los encabezados { $text } no se conocen, así que el contenido de las columnas es una suposición.
problem-sheet-unknown-columns = No se conoce ningún encabezado, y hay más columnas que una pregunta y su respuesta.
problem-sheet-counts-or-squares = Estos números pueden ser casillas, o solo numerar las filas.
problem-sheet-list-or-questions = Algunas líneas parecen tener respuestas, así que pueden ser preguntas o una lista.
problem-sheet-nothing-to-play = No hay nada en { $name } que se pueda jugar.
problem-sheet-open-quote = Aquí se abren comillas que no se cierran al final de la celda.
problem-sheet-open-quote-advice = Termina la celda con comillas, y duplica las que haya dentro.
problem-sheet-unclear =
    Pon una vez los encabezados «desde», «hasta», «texto» y «respuesta» sobre sus columnas, y dale a cada escalera,
    serpiente o casilla su propia fila.
problem-sheet-no-starts = Esto no indica en qué columna están las casillas de inicio.
problem-sheet-more-numbers = Hay más de dos columnas de números, y dos cualesquiera podrían ser el inicio y el final.
problem-sheet-answer-or-end = { $text } podría ser una respuesta o la casilla de destino.
problem-sheet-doubtful-end = La columna { $text } se toma como las casillas de destino.
problem-sheet-runs-across = Esta fila empieza con un encabezado, así que la tabla va en horizontal.
problem-sheet-two-lists = Estas columnas no dicen dónde empieza y termina cada escalera o serpiente.
problem-sheet-two-meanings = El encabezado { $text } significa cosas distintas en distintos idiomas.
problem-sheet-same-header = El encabezado { $second } significa lo mismo que { $first }.

problem-list-too-long = Una lista tiene como máximo { $most } elementos, y este es uno más.
problem-list-item-too-long = Este elemento tiene { $count } caracteres, y en una casilla caben como máximo { $most }.
problem-list-no-room =
    La lista tiene { $count ->
        [one] { $count } elemento
       *[other] { $count } elementos
    }, y en el tablero hay lugar para { $room }.
problem-bank-banner = Se omiten las filas que hay sobre los encabezados, desde { $text }.
problem-bank-instructions = Esta fila se toma como instrucciones y se omite.
problem-bank-no-answer = { $text } no tiene respuesta, así que la juzgará la clase.
problem-bank-headers-advice =
    Pon encabezados sobre las columnas, como «pregunta» y «respuesta», o «pregunta», «A», «B», «C» y «correcta».
problem-bank-place-or-text = { $text } podría ser la opción correcta misma, o su posición entre las opciones.
problem-bank-place-or-text-advice = Llama a esta columna «texto correcto» o «número correcto».
problem-bank-zero-or-one =
    { $text } puede contar las opciones desde 0 o desde 1. Indica la letra o el texto de la opción correcta.
problem-left-out = Se omite { $text }.
problem-left-out-no-question = No tiene pregunta.
problem-left-out-none-right = No dice qué respuesta es la correcta.
problem-left-out-several-right = Tiene varias opciones correctas, y una tarjeta tiene solo una.
problem-left-out-not-a-choice = Su respuesta, { $text }, no es una de sus opciones.
problem-left-out-other-way = Su respuesta, { $text }, no se indica igual que las demás de su columna.
problem-left-out-comma =
    Su fila tiene una celda de más, { $text }. Pon entre comillas los textos con coma, o pon un encabezado a esa
    columna.
problem-left-out-choices = Tiene más de { $most } opciones.
problem-left-out-kind = Es de un tipo que este juego no puede preguntar, como emparejar o redactar.
problem-left-out-range = Sus respuestas deben ser números, todos con la misma tolerancia.
problem-left-out-long = Un texto de una tarjeta tiene como máximo { $most } caracteres.
problem-left-out-media =
    Una tarjeta muestra una imagen PNG, JPEG, GIF o WebP con su pregunta, y no otras imágenes, sonidos ni vídeos.
problem-left-out-wildcard =
    Su respuesta tiene un * que vale por cualquier texto, y una tarjeta necesita cada respuesta completa.
problem-bank-other-feedback =
    Una tarjeta tiene una sola explicación, así que no se guardan los demás comentarios de cada respuesta.
problem-bank-damaged-xml = Este XML de Moodle está dañado o cortado aquí. Exporta las preguntas de nuevo.

problem-counted-wrong = { $text } debería ser el número de líneas que hay debajo, que es { $found }.
problem-counted-kinds = Las listas no son una de serpientes y otra de escaleras.
problem-counted-advice =
    Escribe una cantidad, ese número de líneas con un inicio y un final, y luego lo mismo para el otro tipo. Una
    serpiente empieza en su cabeza.
problem-counted-boards = Esto anuncia { $boards } tableros, pero un juego tiene uno. Deja uno en cada archivo.
problem-counted-more = Esto viene después del final del tablero y sus jugadores. Quítalo, con todo lo que hay debajo.
problem-loose-item = Este elemento necesita un inicio y un final, o una casilla y su texto.
problem-loose-value = { $key } debe darse una sola vez, como número o texto.
