## The poster

poster-print-hint = Imprime esta página o guárdala como PDF. El tablero crece hasta llenar el papel que elijas.
poster-large-hint = En papel A3 caben más textos en sus casillas.
poster-cards-hint = Las tarjetas de preguntas se imprimen aparte.
poster-rules-heading = Cómo se juega
poster-guide-roll = Tira y avanza
poster-guide-question = Responde una pregunta
poster-guide-ladder = Sube por la escalera
poster-guide-snake = Baja por la serpiente
poster-guide-forward = Avanza
poster-guide-back = Retrocede
poster-guide-start = Vuelve a la salida
poster-guide-roll-again = Tira otra vez
poster-guide-miss-turn = Pierde un turno
poster-guide-win = Gana quien llega al { $finish }
poster-sheets-hint =
    Imprime esta página a tamaño real, por una sola cara, en papel A4 o carta. Una vez unido, el póster mide
    { $width } cm de ancho y { $height } cm de alto.
poster-sheet-place = Hoja { $number } de { $count }: fila { $row }, columna { $column }
poster-sheet-instruction = Corta por las líneas discontinuas. Luego pega las hojas en el orden de sus números.
poster-sheet-glue = Pega aquí la hoja { $number }
poster-need-heading = Necesitas
poster-need-counters = Cada jugador necesita una ficha.
poster-need-die = También necesitas un dado.
poster-need-dice = También necesitas dos dados.
poster-need-die-sides = También necesitas un dado con los números del 1 al { $sides }.
poster-need-dice-sides = También necesitas dos dados, cada uno con los números del 1 al { $sides }.
poster-need-die-listed = También necesitas un dado con estos números: { $faces }.
poster-need-dice-listed = También necesitas dos dados, cada uno con estos números: { $faces }.
poster-need-cards = Ten a mano también las tarjetas de preguntas.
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
poster-signs-heading = Señales
poster-sign-forward = Avanza tantas casillas como indica la flecha.
poster-sign-back = Retrocede tantas casillas como indica la flecha.
poster-sign-start = Vuelve a la salida.
poster-sign-roll-again = Vuelve a tirar.
poster-sign-miss-turn = Pierdes tu próximo turno.
poster-signs-chain-on = Si una señal, una escalera o una serpiente te lleva a otra, síguela también.
poster-signs-chain-off = Si una señal, una escalera o una serpiente te lleva a otra, quédate ahí.
poster-signs-one-roll = Si tanto una señal como tu tirada te dejan volver a tirar, tiras solo una vez más.
poster-signs-count-afresh = Tras una señal de volver a tirar, cuenta tus tiradas como si empezara un turno nuevo.
poster-signs-no-roll = Si pierdes un turno, no vuelves a tirar, saques lo que saques.
poster-questions-heading = Preguntas
poster-ask-landings = Caigas donde caigas con tu tirada, primero responde una pregunta.
poster-ask-own-landings = Si con tu tirada caes en una casilla con pregunta, primero respóndela.
poster-ask-connections =
    Si con tu tirada caes al pie de una escalera o en la cabeza de una serpiente, primero responde una pregunta.
poster-ask-own-connections =
    Si con tu tirada caes al pie de una escalera o en la cabeza de una serpiente, y ahí hay una pregunta, primero
    respóndela.
poster-ask-cards =
    Mezcla las tarjetas y ponlas boca abajo. Otro jugador toma la de arriba y te la lee. Cuando se acaben, vuelve a
    mezclarlas.
poster-ask-key = En las soluciones, cada respuesta está junto al número de su tarjeta.
poster-ask-judge = Si una tarjeta no tiene respuesta fija, los demás deciden si lo hiciste bien.
poster-ask-own-first = Si la casilla tiene su propia pregunta, responde esa y no tomes tarjeta.
poster-ask-own-answers = Las respuestas a las preguntas de las casillas están en la hoja de respuestas.
poster-answering-heading = Acierto o fallo
poster-answer-snake = En la cabeza de una serpiente, acertar te salva: quédate ahí. Si fallas, baja.
poster-answer-step-back = En una señal que te hace retroceder, acertar te salva: quédate ahí. Si fallas, sigue la señal.
poster-answer-ladder = Al pie de una escalera, sube si aciertas. Si fallas, quédate al pie.
poster-answer-elsewhere =
    En cualquier otra casilla, juega como siempre si aciertas. Si fallas, vuelve adonde estabas antes de tirar.
poster-answer-anywhere = Si aciertas, juega como siempre. Si fallas, vuelve adonde estabas antes de tirar.
poster-answer-finish = Para ganar, también tienes que acertar en la última casilla.
poster-answer-ends-turn = Si fallas, tu turno termina, así que no vuelves a tirar.
poster-reading-heading = Textos
poster-reading-aloud = Cuando caigas en una casilla con texto, o subas o bajes hasta una, léelo en voz alta.
poster-reading-signs = Si tiene un globo de diálogo, busca su número en la lista de textos.
poster-reading-questions =
    Si es una pregunta, intenta responderla y luego mira la hoja de respuestas. Aciertes o no, no pierdes ninguna
    jugada.
poster-reading-other-questions =
    Las preguntas de las otras casillas son solo por diversión: mira la hoja de respuestas, pero aciertes o no, no
    pierdes ninguna jugada.
poster-reading-choices = Si la pregunta de una casilla tiene opciones, están en la lista de textos.
poster-winning-heading = Para ganar
poster-winning = Gana quien llegue primero a la casilla { $finish }.
poster-overshoot-stay = Necesitas el número exacto: si sacas de más, quédate donde estás.
poster-overshoot-bounce =
    Necesitas el número exacto: si sacas de más, cuenta hasta { $finish } y luego hacia atrás. Caes donde termine la
    cuenta.
poster-overshoot-win = No necesitas el número exacto.
poster-traps = Una ficha en { $squares } nunca podrá llegar a la meta. Si todas quedan atrapadas, la partida termina.
poster-unwinnable = En este tablero, ninguna ficha puede llegar a la meta.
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

poster-ask-rounds =
    Cada ronda empieza con una pregunta para todos. Escribe tu respuesta y muéstrala a la vez que los demás.
poster-ask-round-cards =
    Mezcla las tarjetas y ponlas boca abajo. Alguien toma la de arriba y la lee en voz alta. Cuando se acaben, vuelve a
    mezclarlas.
poster-answer-rounds =
    Si aciertas, juega tu turno en esta ronda. Si fallas, quédate donde estás. Ninguna respuesta te salva de una
    serpiente, y si vuelves a tirar no hay otra pregunta.
