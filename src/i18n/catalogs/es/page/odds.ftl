## The odds

odds-percent = { $number } %
odds-percent-under = menos de { $percent }
odds-percent-over = más de { $percent }
odds-infinite = infinito

odds-heading = Probabilidades
odds-method = Estas cifras no son simuladas: se calculan con las reglas, para tiradas al azar desde la salida.
odds-turn-is-a-roll = Con estas reglas, un turno es una tirada.
odds-turn-can-be-missed =
    Un turno son todas las tiradas de un jugador hasta que pasa el dado, y un turno perdido también cuenta.
odds-turn-has-rolls =
    Un turno son todas las tiradas de un jugador hasta que pasa el dado, así que hay más tiradas que turnos.
odds-finish-heading = Probabilidad de llegar
odds-finish = Una ficha llega a la meta en el { $chance } de las partidas.
odds-trapped = En el { $chance } de los casos queda atrapada para siempre, en { $squares }.
odds-trapped-from = En el { $chance } de los casos queda atrapada para siempre, de la casilla { $square } en adelante.
odds-mean-heading = Media
odds-mean = Una ficha tarda en promedio { $turns } turnos en llegar.
odds-mean-with-rolls = Una ficha tarda en promedio { $turns } turnos, o { $rolls } tiradas, en llegar.
odds-median-heading = Mediana
odds-median =
    La mitad de las partidas de una ficha terminan en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    } o menos.
odds-mode =
    La duración más probable es de { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
odds-shortest-heading = Partida más corta
odds-shortest =
    Una ficha necesita al menos { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }.
odds-shortest-with-example =
    Una ficha necesita al menos { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }, por ejemplo { $example }.
odds-win-heading = Probabilidad de ganar
odds-win = Empieza { $first }.
odds-win-share = { $name } gana el { $chance } de las partidas.
odds-win-rest = En las demás, todas las fichas quedan atrapadas.
odds-match-heading = Partida completa
odds-match = Una partida de { $players } jugadores dura en promedio { $turns } turnos, contando los de todos.
odds-questions-heading = Preguntas
odds-questions =
    En una partida hay en promedio { $questions ->
        [one] { $questions } pregunta
       *[other] { $questions } preguntas
    }, contando las de todos.
odds-assumed = Todas estas cifras suponen que se acierta el { $right } de las respuestas.
odds-time-heading = Tiempo de juego
odds-time-range = De { $least } a { $most } minutos
odds-time-about =
    { $minutes ->
        [one] Cerca de { $minutes } minuto
       *[other] Unos { $minutes } minutos
    }
odds-time-under =
    Menos de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
odds-usual-range = Ocho de cada diez partidas duran de { $least } a { $most } turnos.
odds-usual-one-length =
    Una partida suele durar { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
odds-pace-range = A { $seconds } segundos por turno, son de { $least } a { $most } minutos.
odds-pace-about =
    A { $seconds } segundos por turno, { $minutes ->
        [one] es cerca de { $minutes } minuto
       *[other] son unos { $minutes } minutos
    }.
odds-pace-under =
    A { $seconds } segundos por turno, es menos de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }.
odds-pace-questions =
    Es un promedio, que cuenta { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    } por pregunta.

odds-none-cannot-be-won = No hay cifra: no se puede llegar a la meta.
odds-none-can-be-trapped = No hay cifra: una ficha puede quedar atrapada, así que la media es infinita.
odds-none-endless = No hay cifra: una ficha atrapada vuelve sin fin, así que la media es infinita.
odds-none-half-never-finish = No hay cifra: como máximo termina la mitad de las partidas.
odds-none-no-clear-peak = No hay cifra: muchas duraciones son igual de probables, hasta donde se puede calcular.
odds-none-out-of-range = No hay cifra: requiere números demasiado grandes o pequeños para calcularla con 9 dígitos.
odds-none-too-few-matches-end = No hay cifra: demasiadas partidas no terminan nunca.
odds-none-too-long = No hay cifra: las partidas son demasiado largas para seguirlas turno a turno.
odds-none-too-much-work = No hay cifra: calcularla para este tablero tardaría demasiado.

odds-length-heading = Cuánto tarda una ficha
odds-length-axis = Turnos que tarda una ficha en llegar
odds-length-share = Proporción de las partidas terminadas
odds-length-mean = Media: { $turns }
odds-length-median = Mediana: { $turns }
odds-length-median-shown = Mediana de estas: { $turns }
odds-length-finishing-only = El gráfico muestra solo las partidas que terminan: el { $chance } del total.
odds-length-bar =
    Cada barra abarca { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
odds-length-beyond = La probabilidad de llegar después del turno { $turn } es de { $chance }.
odds-as-table = Las cifras en una tabla
odds-length-turns = Turnos
odds-length-chance = Probabilidad
odds-length-total = Terminadas hasta entonces

odds-heat-heading = Dónde pasa sus turnos una ficha
odds-heat-caption =
    Número medio de turnos que una ficha empieza en cada casilla, por partida. En las casillas en blanco no empieza
    ninguno.
odds-heat-more = más
odds-heat-square = Casilla
odds-heat-visits = Turnos empezados ahí
odds-heat-turns-left = Turnos que faltan desde ahí
odds-slider = Desliza para seguir una ficha, turno a turno
odds-slider-finished = Tras el turno { $turn }, la probabilidad de que haya llegado es de { $chance }.
odds-slider-likeliest = Sin contar la meta, la casilla más probable es la { $square }, con el { $chance }.
odds-slider-likeliest-tied = Sin contar la meta, ninguna casilla es más probable que la { $square }, con el { $chance }.
odds-slider-off-board = La probabilidad de que esté fuera del tablero es de { $chance }.
odds-slider-caption =
    Probabilidad, redondeada, de que la ficha esté en cada casilla. No puede estar en una casilla en blanco.
odds-slider-whole-game = Ver toda la partida

odds-uses-heading = Las conexiones que más importan
odds-uses-caption = Cuántas veces usa una ficha cada una, en promedio por partida, y las casillas que así gana o pierde.
odds-most-hit-snake =
    La serpiente en la que más se cae va de { $from } a { $to }. Una ficha baja por ella { $times } veces por partida,
    en promedio.
odds-most-hit-snake-endless =
    La serpiente en la que más se cae va de { $from } a { $to }. Una ficha atrapada baja por ella una y otra vez.
odds-uses-connection = Conexión
odds-uses-times = Usos
odds-uses-gained = Casillas ganadas
odds-uses-ladder = Escalera de { $from } a { $to }
odds-uses-snake = Serpiente de { $from } a { $to }
