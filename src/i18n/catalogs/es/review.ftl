## What a move can show

problem-event-pass = una ficha que pasa de largo por una escalera o serpiente
problem-event-overshoot = una tirada que se pasa de la meta
problem-event-exact = una llegada exacta
problem-event-climb = una subida por una escalera
problem-event-slide = una bajada por una serpiente
problem-event-chain = una escalera o serpiente que lleva a otra
problem-event-no-chain = una sola escalera o serpiente en una jugada
problem-event-endpoint = una parada en lo alto de una escalera o en la cola de una serpiente
problem-event-waiting = una espera para entrar al tablero
problem-event-penalty = la penalización por la tercera vez seguida
problem-event-share = dos fichas en una casilla
problem-event-six = un seis sin tirada extra
problem-event-again = una tirada extra
problem-event-win = una victoria
problem-event-step = una casilla que hace avanzar o retroceder
problem-event-miss = un turno perdido
problem-event-extra = una casilla que da otra tirada
problem-event-right = una respuesta correcta
problem-event-wrong = una respuesta incorrecta
problem-event = { $name }
problem-event-with-keyword = "{ $keyword }" ({ $name })

## What only playing shows

problem-cannot-be-won =
    En este tablero no se puede ganar: no se puede llegar a la meta, { $finish }, desde { $squares }.
problem-live-game-cannot-be-won =
    En este tablero no se puede ganar una partida libre: no se puede llegar a la meta, { $finish }, desde { $squares }.
problem-live-game-cannot-be-won-advice = O pon en la página un escenario en lugar de la partida libre.
problem-can-be-trapped =
    Una ficha puede quedar atrapada para siempre: no se puede llegar a la meta, { $finish }, desde { $squares }.
problem-trapped-advice =
    Busca serpientes seguidas que ninguna tirada pueda saltar, o una meta a la que no se llegue con ninguna tirada
    exacta.
problem-trapped-by-overshoot-advice =
    La tirada más baja, { $roll }, se pasa de la meta desde { $square }. Deja que gane quien se pase de la meta.
problem-nothing-to-play = En esta página no habría nada que jugar: ni escenarios ni partida libre.
problem-nothing-to-play-advice = Añade un escenario o activa la partida libre.
problem-idle-rolls =
    En el escenario { $scenario }, { $player } gana en la jugada { $number }, y { $left ->
        [one] sobra { $left } tirada
       *[other] sobran { $left } tiradas
    } en la serie.
problem-idle-rolls-advice = Termina la serie en la victoria.
problem-point-lost = El escenario { $scenario } ya no muestra { $events }.
problem-point-without-rolls = El escenario { $scenario } aún no tiene tiradas, así que no muestra { $events }.
problem-point-lost-advice = Al repararlo se buscan las tiradas más parecidas que sí lo muestren.
problem-claims-stale = El escenario { $scenario } ya no da el resultado que espera: { $differences }.
problem-claims-stale-advice = Si el cambio es intencional, actualiza lo que espera.
problem-claims-stale-too-advice = Al repararlo, esto también se actualiza.
problem-claims-keep-point-advice = Para conservar su propósito, enumera los sucesos que muestra y repáralo.
problem-claims = { $others }; { $last }
problem-claim-move = la jugada { $number } lleva a { $player } a { $is }, no a { $was }
problem-claim-length =
    tiene { $is ->
        [one] { $is } jugada
       *[other] { $is } jugadas
    }, no { $was }
problem-claim-end = { $player } termina en { $is }, no en { $was }
problem-claim-end-after = { $player } termina en { $is }, no en { $was } (jugada { $number })
problem-claim-next = turno tras la jugada { $number }: { $is } (se esperaba: { $was })
problem-claim-winner = gana tras la jugada { $number }: { $is } (se esperaba: { $was })
problem-claim-nobody = nadie

problem-few-choices =
    No hay suficientes respuestas distintas para { $count } opciones, así que estas preguntas tienen menos: { $list }.
