## Laying out a board

problem-design-length = A duração deve ser maior que 0 e de no máximo { $most } turnos.
problem-design-size =
    É possível montar um tabuleiro de 2 a { $squares } casas, com no máximo { $side } linhas e { $side } colunas.
problem-design-too-many = Neste tabuleiro, o máximo de escadas e cobras, ao todo, é { $most }, não { $asked }.
problem-design-too-many-advice = Peça menos, ou um tabuleiro maior.
problem-design-too-many-words = Há { $worded } casas com texto ou imagem, e este tabuleiro só tem { $squares }.
problem-design-too-many-words-advice = Escolha um tabuleiro maior ou remova alguns textos ou imagens.
problem-design-bounce = Tirar { $roll } poderia fazer o peão recuar para fora de um tabuleiro de { $squares } casas.
problem-design-bounce-advice = Escolha um tabuleiro maior, um dado menor ou outra regra para a chegada.
problem-design-too-much-work = Este tabuleiro é grande demais para montar com estes dados.
problem-design-too-much-work-advice = Escolha um tabuleiro menor ou dados com menos faces.
problem-design-trapped = Com estas regras, um peão poderia ficar preso para sempre em todas as distribuições testadas.
problem-design-trapped-advice = Deixe vencer quem passa da chegada, ou use um dado em que possa sair 1.
problem-design-fewer = As escadas e cobras encheriam demais este tabuleiro, então agora há { $new }, não { $old }.
problem-design-turns-out-of-reach =
    Não foi encontrada uma distribuição em que um peão leve { $target ->
        [one] { $target } turno
       *[other] { $target } turnos
    }. Nas encontradas, leva de { $least } a { $most }.
problem-design-minutes-out-of-reach =
    Não foi encontrada uma distribuição em que uma partida dure { $target ->
        [one] { $target } minuto
       *[other] { $target } minutos
    }. Nas encontradas, dura de { $least } a { $most }.
problem-design-shorter-advice = Para uma partida mais curta, escolha um tabuleiro menor, mais escadas ou menos cobras.
problem-design-longer-advice = Para uma partida mais longa, escolha um tabuleiro maior, mais cobras ou menos escadas.
problem-design-finer-advice = Mais escadas e cobras permitem ajustar melhor a duração.
problem-design-action-off = A ação da casa { $square } não cabe em um tabuleiro que termina no { $finish }.
problem-design-action-off-advice = Escolha um tabuleiro maior, ou mova essa ação.

problem-design-already = O jogo já dura esse tempo, então nada foi mudado.
problem-design-afresh = Nenhuma mudança pequena chega a essa duração, então as escadas e cobras foram redistribuídas.
problem-design-ladder-moved = A escada do { $from } ao { $to } agora vai do { $start } ao { $end }.
problem-design-snake-moved = A cobra do { $from } ao { $to } agora vai do { $start } ao { $end }.
problem-design-words-followed = Os textos destas casas se moveram com as suas escadas e cobras: { $moves }.
problem-design-way = do { $from } para o { $to }
problem-design-words-displaced = Estes textos não puderam ficar nas suas casas e foram movidos: { $moves }.
problem-design-words-way = “{ $words }” do { $from } para o { $to }
problem-design-words-parted = Nenhuma escada ou cobra liga mais estes textos: { $pairs }.
problem-design-words-pair = “{ $cause }” no { $from } e “{ $effect }” no { $to }
problem-design-words-parted-advice = Para mantê-los juntos, escolha um tabuleiro maior, ou mais escadas e cobras.
