page-editor-opens-it = Para cambiar este juego, abre este archivo en el editor de snakes.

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
