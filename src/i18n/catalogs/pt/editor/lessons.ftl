editor-lessons-heading = Lições
editor-lessons-about = Um cenário é uma série fixa de lançamentos que mostra uma ideia à turma, sempre da mesma forma.
editor-scenario-add = Adicionar um cenário
editor-scenario-remove = Remover este cenário
editor-scenario-gone = Esse cenário já não existe.
editor-scenario-name = Nome
editor-scenario-shows = O que deve mostrar, em ordem
editor-scenario-show-more = Adicionar algo para mostrar…
editor-scenario-show-less = Remover: { $event }
editor-scenario-rolls = Lançamentos, como 3 1 4
editor-scenario-pairs = Lançamentos, como 3+1 2+2
editor-scenario-wrong = Ponha um x depois do lançamento em que o jogador erra a pergunta, como 4x.
editor-needs-pairs = Com dois dados, cada lançamento tem dois números, como 3+1.
editor-move = { $name } tira { $roll }: do { $from } para o { $to }.
editor-scenario-more = Nota e casas iniciais
editor-scenario-note = Nota para a turma
editor-scenario-first = Quem lança primeiro
editor-scenario-start = Casas iniciais (em branco para o início habitual)
editor-repair = Reparar os cenários
editor-unmended-offer =
    { $count ->
        [one] Remover esse cenário
       *[other] Remover esses cenários
    }
editor-scenarios-misfit = Os cenários têm lançamentos, casas ou jogadores que esta mudança eliminaria.
editor-scenarios-misfit-offer = Mudar e reparar os cenários
editor-page = O que a página oferece
editor-page-live = Uma partida para jogar, com lançamentos aleatórios
editor-page-practice = Treino: prever cada jogada de um cenário
editor-page-odds = Gráficos das probabilidades do tabuleiro
