## The worksheet

worksheet-name = Nombre
worksheet-date = Fecha
worksheet-task =
    Juega cada tirada según las reglas y completa las celdas vacías. En «Conexión», escribe Sube, Baja o Ninguna.
worksheet-key = Soluciones

## The board

board-start = Salida
board-finish = Meta
board-description =
    Tablero de { $rows } por { $columns } con { $ladders ->
        [one] { $ladders } escalera
       *[other] { $ladders } escaleras
    } y { $snakes ->
        [one] { $snakes } serpiente
       *[other] { $snakes } serpientes
    }

## The poster

poster-print-hint = Imprime esta página o guárdala como PDF. El tablero crece hasta llenar el papel que elijas.
poster-large-hint = En papel A3 caben más textos en sus casillas.
poster-rules-heading = Cómo se juega

poster-need-heading = Necesitas
poster-need-counters = Cada jugador necesita una ficha.
poster-need-die = También necesitas un dado.
poster-need-dice = También necesitas dos dados.
poster-need-die-sides = También necesitas un dado con los números del 1 al { $sides }.
poster-need-dice-sides = También necesitas dos dados, cada uno con los números del 1 al { $sides }.
poster-need-die-listed = También necesitas un dado con estos números: { $faces }.
poster-need-dice-listed = También necesitas dos dados, cada uno con estos números: { $faces }.

poster-start-heading = Para empezar
poster-start-off-board = Pon todas las fichas en «{ $start }», justo antes de la casilla 1.
poster-start-on-one = Pon todas las fichas en la casilla 1.
poster-start-order = Se elige quién empieza y luego se juega por turnos.
poster-start-entry = Para entrar al tablero tienes que sacar { $rolls }. Luego avanza ese número de casillas.

poster-turn-heading = En tu turno
poster-turn-die = Tira el dado y avanza ese número de casillas, siguiendo los números.
poster-turn-dice = Tira los dos dados, súmalos y avanza ese número de casillas, siguiendo los números.
poster-turn-sharing = Las fichas pueden compartir casilla.
poster-again-doubles = Si sale el mismo número en los dos dados, vuelve a tirar, aunque no hayas podido moverte.
poster-again-rolls = Si sacas { $rolls }, vuelve a tirar, aunque no hayas podido moverte.
poster-third-play = Puede pasar muchas veces seguidas, sin límite.
poster-third-void = Pero la tercera vez que pase en un turno, no te muevas: tu turno termina.
poster-third-undo = Pero la tercera vez que pase en un turno, vuelve adonde lo empezaste: tu turno termina.
poster-third-restart = Pero la tercera vez que pase en un turno, vuelve a la salida: tu turno termina.

poster-landing-heading = Sube y baja
poster-landing-ladder = Si caes al pie de una escalera, sube hasta arriba.
poster-landing-snake = Si caes en la cabeza de una serpiente, baja hasta su cola.
poster-chains-on = Si así llegas al pie de otra escalera o a la cabeza de otra serpiente, síguela también.
poster-chains-off = Si así llegas al pie de otra escalera o a la cabeza de otra serpiente, quédate ahí.

poster-reading-heading = Textos
poster-reading-aloud = Cuando caigas en una casilla con texto, o subas o bajes hasta una, léelo en voz alta.
poster-reading-signs = Si tiene un globo de diálogo, busca su número en la lista de textos.
poster-reading-questions =
    Si es una pregunta, intenta responderla y luego mira la hoja de respuestas. Aciertes o no, no pierdes ninguna
    jugada.

poster-winning-heading = Para ganar
poster-winning = Gana quien llegue primero a la casilla { $finish }.
poster-overshoot-stay = Necesitas el número exacto: si sacas de más, quédate donde estás.
poster-overshoot-bounce =
    Necesitas el número exacto: si sacas de más, cuenta hasta { $finish } y luego hacia atrás. Caes donde termine la
    cuenta.
poster-overshoot-win = No necesitas el número exacto.
poster-traps = Una ficha en { $squares } nunca podrá llegar. Si todas quedan atrapadas, la partida termina.
poster-unwinnable = En este tablero, ninguna ficha puede llegar.

poster-cutouts-heading = Para recortar
poster-cutouts-counters = Recorta una ficha para cada jugador.
poster-cutouts-die =
    Para hacer un dado, corta por la línea continua, dobla por las discontinuas y pega las pestañas por dentro.
poster-cutouts-cards =
    Si no tienes un dado así, recorta estas tarjetas y mézclalas en un vaso. Por cada dado que tirarías, saca una
    tarjeta sin mirar y devuélvela.

poster-list-heading = Lista de textos
poster-answers-heading = Respuestas
poster-answers-note = Deja esta hoja boca abajo o dásela a alguien que no juegue.
