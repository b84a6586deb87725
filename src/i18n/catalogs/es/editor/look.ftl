editor-picture-add = Añadir una imagen
editor-picture-change = Cambiar la imagen
editor-picture-take = Tomar una foto
editor-picture-remove = Quitar la imagen
editor-picture-alone = Imagen
editor-pictures-add = Añadir imágenes
editor-pictures-about = Si añades varias, llenan las casillas en orden. También puedes arrastrarlas o pegarlas.
editor-pictures-clear = Quitar las imágenes de todas las casillas
editor-drop-squares = Suelta una imagen en una casilla. Varias llenan las casillas en orden.
editor-drop-cards = Una imagen va a la pregunta abierta. Las demás crean preguntas nuevas.
editor-pictures-preparing = Preparando la imagen { $number } de { $count }…
editor-picture-placed = La imagen está en la casilla { $square }.
editor-pictures-placed = Las imágenes están en estas casillas: { $list }.
editor-pictures-no-square =
    No quedó casilla para estas imágenes: { $list }. Elige una casilla anterior o agranda el tablero.
editor-picture-asked = La imagen está en la pregunta { $number }.
editor-pictures-asked = Las imágenes están en estas preguntas: { $list }.
editor-picture-removed = Se quitó la imagen.
editor-pictures-cleared = Las casillas ya no tienen imágenes.

editor-picture-damaged =
    { $name } está dañado o no es una imagen que este navegador pueda leer. Guárdalo de nuevo como JPEG o PNG y añade
    ese archivo.
editor-picture-heic =
    { $name } es una foto HEIC, que este navegador no puede leer. Guárdala como JPEG o hazle una captura de pantalla, y
    añade ese archivo.
editor-picture-svg =
    { $name } es un dibujo SVG, que un juego no admite. Guárdalo como PNG o hazle una captura de pantalla, y añade ese
    archivo.
editor-picture-too-large =
    { $name } es una imagen demasiado grande para leerla. Guarda una copia más pequeña o hazle una captura de pantalla,
    y añade ese archivo.
editor-pictures-more-unread = Otros archivos que no se pudieron leer: { $count }.
editor-picture-enclosed = Un archivo de imagen del juego
editor-pictures-beside = El juego necesita estas imágenes, que el editor no puede cargar por sí solo: { $list }.
editor-pictures-beside-advice =
    Ponlas en una carpeta con el archivo de juego, cada una con un nombre distinto, y ábrelo todo a la vez. O abre una
    página creada a partir de él.
editor-pictures-lost =
    Este navegador perdió imágenes de este borrador, así que se muestra sin ellas (faltan: { $count }). Añádelas de
    nuevo o abre tu página guardada.
editor-kept-without-pictures =
    Aún sin guardar, y este navegador no puede conservar las imágenes en un borrador. Tu original es la página guardada.
editor-link-pictures =
    Con sus imágenes, este juego es demasiado grande para un enlace. Envía la página guardada o publícala en internet.

editor-look-heading = Aspecto
editor-theme = Tema
editor-theme-plain = Sencillo
editor-theme-jungle = Selva
editor-theme-space = Espacio
editor-theme-ink = Tinta
editor-colors = Tus colores para las casillas
editor-color = Color { $number }
editor-color-add = Añadir un color
editor-color-remove = Quitar el color { $number }
editor-colors-of-theme = Usar los colores del tema
editor-logo-add = Añadir un logotipo
editor-logo-change = Cambiar el logotipo
editor-logo-remove = Quitar el logotipo
