## Rules

rules-heading = Reglas
rules-own = Estas reglas son propias de este tablero, no de un fabricante.
rules-connections-heading = Conexiones
rules-live-connections-heading = Escaleras y serpientes
rules-ladder-from = Escalera desde
rules-snake-from = Serpiente desde
rules-connection-to = Hasta
rule-start-heading = Salida
rule-start-off-board = Las fichas empiezan fuera del tablero, en 0.
rule-start-on-one = Las fichas empiezan en la casilla 1.
rule-start-sharing = Pueden compartir casilla y nunca se afectan entre sí.
rule-start-entry = Una ficha en 0 necesita sacar { $rolls } para entrar, y luego avanza ese número.
rule-dice-heading = Tiradas válidas
rule-one-die = Se tira un dado con caras del 1 al { $sides }.
rule-two-dice = Una tirada es la suma de dos dados, cada uno con caras del 1 al { $sides }.
rule-one-die-listed = Se tira un dado con estas caras, igual de probables: { $faces }.
rule-two-dice-listed = Una tirada es la suma de dos dados, cada uno con estas caras, igual de probables: { $faces }.
rule-dice-move = La ficha avanza ese número de casillas.
rule-turns-heading = Turnos
rule-no-bonus = Un turno es una tirada. Ningún número da otra tirada.
rule-no-bonus-six = Un turno es una tirada. Ni el seis ni otro número dan otra tirada.
rule-no-bonus-doubles = Un turno es una tirada. Ni los dobles ni ningún número dan otra tirada.
rule-no-bonus-but-squares = Un turno es una tirada, salvo que una casilla especial dé otra.
rule-again-doubles = Sacar dobles da otra tirada, aunque la ficha no haya podido moverse.
rule-again-rolls = Sacar { $rolls } da otra tirada, aunque la ficha no haya podido moverse.
rule-third-play = Puede repetirse sin límite.
rule-third-void = La tercera vez seguida no cuenta: la ficha no se mueve y el turno pasa.
rule-third-undo = La tercera vez seguida anula el turno: la ficha vuelve adonde lo empezó y el turno pasa.
rule-third-restart = La tercera vez seguida, la ficha vuelve a la salida y el turno pasa.
rule-landing-heading = Al caer
rule-landing =
    Solo cuenta la casilla donde cae la ficha: sube desde el pie de una escalera y baja desde la cabeza de una
    serpiente; pasar de largo no hace nada. No funcionan al revés: lo alto de una escalera y la cola de una serpiente no
    llevan a ningún lado.
rule-chains-heading = Cadenas
rule-chains-on = Las conexiones se encadenan: si una termina donde empieza otra, la ficha sigue.
rule-chains-off =
    No hay cadenas: una jugada usa como máximo una escalera o serpiente, aunque termine donde empieza otra.
rule-live-chains-heading = Una tras otra
rule-live-chains-on = Si una escalera o serpiente termina donde empieza otra, la ficha sigue también por esa.
rule-live-chains-off = Una jugada usa como máximo una escalera o serpiente, aunque termine donde empieza otra.
rule-actions-heading = Casillas especiales
rule-steps = Estas casillas hacen avanzar o retroceder a la ficha que cae en ellas: { $steps }.
rule-step = { $start }→{ $end }
rule-action-start = La ficha que cae en { $squares } vuelve a la salida.
rule-action-miss = Quien cae en { $squares } ya no tira en este turno y pierde el siguiente.
rule-action-again = Quien cae en { $squares } vuelve a tirar.
rule-actions-chain-on =
    La ficha sigue mientras la lleven las escaleras, las serpientes y estas casillas, y la última casilla también
    cuenta.
rule-actions-chain-off = Donde una escalera, una serpiente o una de estas casillas deja a la ficha, no pasa nada más.
rule-ask-heading = Preguntas
rule-ask-connections =
    Al caer al pie de una escalera o en la cabeza de una serpiente hay una pregunta. La ficha solo sube si la respuesta
    es correcta, y solo baja si es incorrecta.
rule-ask-landings =
    En cada casilla donde se cae hay una pregunta, también en la meta. Si la respuesta es incorrecta, la ficha vuelve
    adonde estaba. Pero en una casilla que hace bajar o retroceder, la ficha se salva si se acierta, y baja o retrocede
    si se falla.
rule-ask-own-only = Solo se pregunta en las casillas que tienen su propia pregunta.
rule-ask-wrong = Una respuesta incorrecta termina el turno.
rule-finish-heading = Meta
rule-finish = La primera ficha que llega a { $finish } gana al instante.
rule-overshoot-stay = La llegada debe ser exacta: si la tirada se pasa de la meta, la ficha no se mueve.
rule-overshoot-bounce =
    La llegada debe ser exacta: si la tirada se pasa de la meta, la ficha rebota, retrocede lo que sobra y cae ahí.
rule-live-overshoot-bounce =
    La llegada debe ser exacta: si sacas de más, cuenta hasta la meta y luego hacia atrás, y ahí cae la ficha.
rule-overshoot-win = No hace falta el número exacto: pasarse de la meta también gana.
rule-traps-heading = Casillas trampa
rule-traps = Una ficha en { $squares } nunca puede llegar a la meta, así que puede que nadie gane.
rule-chance-heading = Azar
rule-chance-fixed = Las tiradas son fijas, no al azar: salen de una serie, así que siempre pasa lo mismo.
rule-chance-both =
    En la partida libre, las tiradas son al azar. En una demostración son fijas, no al azar: salen de su serie.
rule-chance-random = Las tiradas son al azar: el navegador no favorece ninguna cara.

rule-live-start-off-board = Las fichas empiezan en la salida, justo fuera del tablero.
rule-live-start-entry = Una ficha necesita sacar { $rolls } para dejar la salida, y luego avanza ese número.
rule-ask-rounds =
    Cada ronda empieza con una pregunta para todos. Quienes aciertan juegan luego su turno como siempre, sin más
    preguntas si vuelven a tirar. Las serpientes siempre muerden.
