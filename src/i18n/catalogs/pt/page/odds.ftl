## The odds

odds-percent = { $number }%
odds-percent-under = menos de { $percent }
odds-percent-over = mais de { $percent }
odds-infinite = infinito

odds-heading = Probabilidades
odds-method =
    Estes valores não são simulados: são calculados a partir das regras, para lançamentos ao acaso desde o início.
odds-turn-is-a-roll = Com estas regras, um turno é um lançamento.
odds-turn-can-be-missed =
    Um turno são todos os lançamentos de um jogador até passar o dado, e um turno perdido também conta.
odds-turn-has-rolls =
    Um turno são todos os lançamentos de um jogador até passar o dado, então há mais lançamentos do que turnos.
odds-finish-heading = Probabilidade de chegar
odds-finish = Um peão chega ao fim em { $chance } das partidas.
odds-trapped = Em { $chance } dos casos, fica preso para sempre, em { $squares }.
odds-trapped-from = Em { $chance } dos casos, fica preso para sempre, da casa { $square } em diante.
odds-mean-heading = Média
odds-mean = Um peão leva em média { $turns } turnos para chegar.
odds-mean-with-rolls = Um peão leva em média { $turns } turnos, ou { $rolls } lançamentos, para chegar.
odds-median-heading = Mediana
odds-median =
    Metade das partidas de um peão termina em até { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
odds-mode =
    A duração mais provável é de { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
odds-shortest-heading = Partida mais curta
odds-shortest =
    Um peão precisa de pelo menos { $rolls ->
        [one] { $rolls } lançamento
       *[other] { $rolls } lançamentos
    }.
odds-shortest-with-example =
    Um peão precisa de pelo menos { $rolls ->
        [one] { $rolls } lançamento
       *[other] { $rolls } lançamentos
    }, por exemplo { $example }.
odds-win-heading = Probabilidade de vencer
odds-win = { $first } começa.
odds-win-share = { $name } vence { $chance } das partidas.
odds-win-rest = Nas outras, todos os peões ficam presos.
odds-match-heading = Partida completa
odds-match = Uma partida de { $players } jogadores dura em média { $turns } turnos, contando os de todos.
odds-questions-heading = Perguntas
odds-questions =
    Uma partida tem em média { $questions ->
        [1] { $questions } pergunta
       *[other] { $questions } perguntas
    }, contando as de todos.
odds-assumed = Todos estes números supõem { $right } de respostas certas.
odds-time-heading = Tempo de jogo
odds-time-range = De { $least } a { $most } minutos
odds-time-about =
    Cerca de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
odds-time-under =
    Menos de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
odds-usual-range = Oito em cada dez partidas duram de { $least } a { $most } turnos.
odds-usual-one-length =
    Uma partida costuma durar { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
odds-pace-range = A { $seconds } segundos por turno, isso dá de { $least } a { $most } minutos.
odds-pace-about =
    A { $seconds } segundos por turno, isso dá cerca de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }.
odds-pace-under =
    A { $seconds } segundos por turno, isso dá menos de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }.
odds-pace-questions =
    É uma média, que conta { $seconds ->
        [1] { $seconds } segundo
       *[other] { $seconds } segundos
    } por pergunta.

odds-none-cannot-be-won = Não há valor: não é possível alcançar a chegada.
odds-none-can-be-trapped = Não há valor: um peão pode ficar preso, então a média é infinita.
odds-none-endless = Não há valor: um peão preso volta sem parar, então a média é infinita.
odds-none-half-never-finish = Não há valor: no máximo metade das partidas termina.
odds-none-no-clear-peak = Não há valor: muitas durações são igualmente prováveis, até onde se pode calcular.
odds-none-out-of-range = Não há valor: exige números grandes ou pequenos demais para calcular com 9 dígitos.
odds-none-too-few-matches-end = Não há valor: partidas demais nunca terminam.
odds-none-too-long = Não há valor: as partidas são longas demais para acompanhar turno a turno.
odds-none-too-much-work = Não há valor: o cálculo demoraria demais para este tabuleiro.

odds-length-heading = Quanto demora um peão
odds-length-axis = Turnos para um peão chegar
odds-length-share = Proporção das partidas terminadas
odds-length-mean = Média: { $turns }
odds-length-median = Mediana: { $turns }
odds-length-median-shown = Mediana destas: { $turns }
odds-length-finishing-only = O gráfico mostra só as partidas que terminam: { $chance } do total.
odds-length-bar =
    Cada barra abrange { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
odds-length-beyond = A probabilidade de chegar depois do turno { $turn } é de { $chance }.
odds-as-table = Os valores em tabela
odds-length-turns = Turnos
odds-length-chance = Probabilidade
odds-length-total = Terminadas até aí

odds-heat-heading = Onde um peão passa os seus turnos
odds-heat-caption =
    Número médio de turnos que um peão começa em cada casa, por partida. Nenhum turno começa nas casas em branco.
odds-heat-more = mais
odds-heat-square = Casa
odds-heat-visits = Turnos começados ali
odds-heat-turns-left = Turnos que faltam dali
odds-slider = Deslize para seguir um peão, turno a turno
odds-slider-finished = Após o turno { $turn }, a probabilidade de ele ter chegado é de { $chance }.
odds-slider-likeliest = Sem contar a chegada, a casa mais provável é a { $square }, com { $chance }.
odds-slider-likeliest-tied = Sem contar a chegada, nenhuma casa é mais provável que a { $square }, com { $chance }.
odds-slider-off-board = A probabilidade de ele estar fora do tabuleiro é de { $chance }.
odds-slider-caption =
    Probabilidade, arredondada, de o peão estar em cada casa. Ele não pode estar em uma casa em branco.
odds-slider-whole-game = Ver a partida toda

odds-uses-heading = As ligações que mais importam
odds-uses-caption = Quantas vezes um peão usa cada uma, em média por partida, e as casas que assim ganha ou perde.
odds-most-hit-snake =
    A cobra em que mais se cai vai do { $from } ao { $to }. Um peão desce por ela { $times } vezes por partida, em
    média.
odds-most-hit-snake-endless =
    A cobra em que mais se cai vai do { $from } ao { $to }. Um peão preso desce por ela sem parar.
odds-uses-connection = Ligação
odds-uses-times = Usos
odds-uses-gained = Casas ganhas
odds-uses-ladder = Escada de { $from } a { $to }
odds-uses-snake = Cobra de { $from } a { $to }
