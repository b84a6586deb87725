problem-cards-without-deck = Este jogo não tem baralho de perguntas, então não há cartas para imprimir.
problem-cards-without-deck-advice = Adicione perguntas ao jogo. As das casas estão no cartaz.
problem-copies-count = Um conjunto desta folha de exercícios pode ter de 1 a { $most } folhas, não { $asked }.
problem-copies-all =
    Só { $found ->
        [1] existe { $found } folha
       *[other] existem { $found } folhas diferentes
    } com os mesmos eventos e quase o mesmo número de lançamentos, então foi criada essa quantidade, não { $asked }.
problem-copies-found =
    Só { $found ->
        [1] foi encontrada { $found } folha
       *[other] foram encontradas { $found } folhas diferentes
    } com os mesmos eventos e quase o mesmo número de lançamentos, então foi criada essa quantidade, não { $asked }.
problem-copies-advice = Um cenário com mais lançamentos, ou menos eventos para mostrar, permite mais.

problem-sheets-count =
    Um cartaz pode ter de 1 a { $most } linhas e de 1 a { $most } colunas de folhas, não { $rows } por { $columns }.
problem-sheets-wasted =
    O tabuleiro ficaria do mesmo tamanho com menos folhas: { $rows } por { $columns } (linhas por colunas).
problem-words-listed =
    { $count ->
        [1] O texto de { $count } casa não cabe nela, por isso está na lista de textos do cartaz.
       *[other] Os textos de { $count } casas não cabem nelas, por isso estão na lista de textos do cartaz.
    }
problem-words-listed-paper-advice = Todos cabem se você imprimir em papel A3 ou em várias folhas.
problem-words-listed-sheets-advice = Todos cabem se você imprimir em { $rows } por { $columns } folhas.
problem-words-listed-advice = Encurte os textos. Um papel maior, ou mais folhas, também pode ajudar.
problem-page-is-for-paper =
    { $name } é um cartaz, uma folha de exercícios ou cartas que o snakes criou para impressão. Um arquivo assim não
    contém o jogo.
problem-page-is-for-paper-advice = Use a “Página para jogar”: só ela contém o jogo.

problem-homework-without-answers =
    Uma tarefa de casa precisa de uma partida livre que faça perguntas com resposta certa.
problem-homework-without-answers-advice =
    Indique as respostas das perguntas, escolha regras que as façam e ative a partida livre.
