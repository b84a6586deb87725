## Problems

problem-board-rows = Um tabuleiro tem de 1 a { $most } linhas, não { $given }.
problem-board-columns = Um tabuleiro tem de 1 a { $most } colunas, não { $given }.
problem-board-too-small = Um tabuleiro precisa de pelo menos 2 casas, não 1.

problem-ladder-off-board = A escada de { $from } a { $to } não cabe: { $square } está fora do tabuleiro.
problem-snake-off-board = A cobra de { $from } a { $to } não cabe: { $square } está fora do tabuleiro.
problem-off-board-advice = A primeira casa é a 1.
problem-ladder-past-finish = A escada de { $from } a { $to } não cabe: { $square } passa da chegada, { $finish }.
problem-snake-past-finish = A cobra de { $from } a { $to } não cabe: { $square } passa da chegada, { $finish }.
problem-past-finish-advice = Escolha uma casa do tabuleiro, ou adicione linhas ou colunas.
problem-ladder-goes-nowhere = A escada de { $from } a { $to } termina onde começa.
problem-snake-goes-nowhere = A cobra de { $from } a { $to } termina onde começa.
problem-goes-nowhere-advice = Mude uma ponta ou remova a ligação.
problem-ladder-goes-down = A escada de { $from } a { $to } desce.
problem-snake-goes-up = A cobra de { $from } a { $to } sobe.
problem-snake-on-finish = A cobra de { $from } a { $to } começa na chegada.
problem-snake-on-finish-advice = O peão que chega ali já venceu: comece a cobra em uma casa anterior.
problem-snake-ends-off-board = A cobra de { $from } a { $to } termina fora do tabuleiro, mas os peões começam no 1.
problem-snake-ends-off-board-advice = Termine-a no 1, ou faça os peões começarem fora do tabuleiro.
problem-shared-start = Duas ligações começam no { $square }.
problem-shared-start-advice = Em uma casa começa no máximo uma escada ou cobra: mova ou remova uma.
problem-chain-loop = Com o encadeamento ativado, um peão daria voltas para sempre por { $squares }.
problem-chain-too-long = Um encadeamento tem no máximo { $most } ligações, mas este continua: { $squares }.
problem-chain-advice = Mova uma destas pontas ou desative o encadeamento.

problem-words-off-board = A casa { $square } tem texto, mas o tabuleiro vai de 1 a { $finish }.
problem-words-off-board-advice = Mova ou remova esse texto, ou adicione linhas ou colunas.
problem-words-differ = A casa { $square } tem dois textos diferentes.
problem-words-too-long = O texto da casa { $square } pode ter até { $most } caracteres, não { $count }.
problem-answer-too-long = A resposta da casa { $square } pode ter até { $most } caracteres, não { $count }.
problem-answer-without-question = A casa { $square } tem resposta, mas não tem pergunta.
problem-answer-without-question-advice = Escreva o texto da casa ou remova a resposta.

problem-player-count = Um jogo tem de 1 a { $most } jogadores, não { $given }.
problem-name-empty = Cada jogador precisa de um nome.
problem-name-too-long = O nome de um jogador tem de 1 a { $most } caracteres, não { $given }.
problem-name-twice = O nome { $name } está repetido.
problem-name-twice-advice = Dê a cada jogador um nome diferente.
problem-no-such-player = Nenhum jogador se chama { $name }.
problem-no-such-player-advice = Mude o cenário que cita este jogador, ou adicione o jogador de novo.

problem-die-faces = Um dado tem de 1 a { $most } faces, não { $given }.
problem-face-range = Uma face mostra de 1 a { $most }, não { $given }.
problem-doubles-with-one-die = Com um só dado não podem sair números iguais.
problem-doubles-with-one-die-advice = Jogue com dois dados ou escolha outra regra para lançar de novo.
problem-roll-again-impossible = Não é possível tirar { $roll }, então isso não pode dar outro lançamento.
problem-enter-impossible = Não é possível tirar { $roll }, então nenhum peão pode entrar no tabuleiro com esse número.
problem-impossible-roll-advice = Mude esta regra ou os dados.
problem-every-roll-again = Todos os lançamentos dão outro, então a vez nunca passaria.
problem-every-roll-again-advice = Deixe pelo menos um lançamento que termine o turno.
problem-enter-from-one = Os peões começam no 1, então não precisam de lançamento para entrar no tabuleiro.
problem-enter-from-one-advice = Faça os peões começarem fora do tabuleiro, ou deixe entrar com qualquer lançamento.
problem-bounce-off-board =
    Tirar { $roll } poderia fazer o peão recuar para fora de um tabuleiro com a chegada no { $finish }.
problem-bounce-off-board-advice =
    Use um tabuleiro maior ou um dado menor, ou escolha outra regra para quando se passa da chegada.

problem-scenario-count = Um jogo tem no máximo { $most } cenários, não { $given }.
problem-too-many-rolls = Os cenários somam mais de { $most } lançamentos, que é o limite.
problem-roll-needs-one-face = Com um dado, um lançamento é uma face.
problem-roll-needs-two-faces = Com dois dados, um lançamento são duas faces.
problem-face-not-on-die = { $face } não existe em um dado com as faces { $faces }.
problem-rolls-advice = Mude os lançamentos do cenário ou os dados.
problem-place-off-board = { $square } está fora do tabuleiro, cuja chegada é { $finish }.
problem-staged-past-finish = Não é possível colocar um peão ali: { $square } passa da chegada, { $finish }.
problem-staged-on-finish = Não é possível colocar um peão na chegada: ele já teria vencido.
problem-staged-on-zero = Os peões começam no 1, então não há casa 0.
problem-staged-advice = Escolha uma casa de { $first } a { $last }.
problem-practice-without-scenarios =
    O treino é para cenários, e este jogo não tem nenhum, então a página não o oferecerá.
problem-worksheet-without-scenarios = Uma folha de exercícios é feita de cenários, e este jogo não tem nenhum.
problem-worksheet-without-scenarios-advice = Adicione um cenário em “Lições”.

problem-game-too-large = Como arquivo, este jogo ocuparia { $megabytes } MB, grande demais para abrir de novo.
problem-page-too-large = Esta página ocuparia { $megabytes } MB, grande demais para abrir de novo.
problem-size-advice = Encurte os textos mais longos ou use menos cenários.
problem-too-large-to-mail =
    Esta página ocupa { $megabytes } MB e pode ser grande demais para e-mail: muitos servidores só aceitam até { $most }
    MB.
problem-too-large-to-mail-advice = Envie um link, ou encurte os textos e os cenários.
problem-file-empty = Não há nada nele.
problem-page-without-game =
    Não há nenhum jogo nele. Um cartaz, uma folha de exercícios ou uma imagem não podem ser abertos de novo: abra a
    “Página para jogar” ou o arquivo de jogo.

## What a move can show

problem-event-pass = um peão que passa direto por uma escada ou cobra
problem-event-overshoot = um lançamento que passa da chegada
problem-event-exact = uma chegada exata
problem-event-climb = uma subida por uma escada
problem-event-slide = uma descida por uma cobra
problem-event-chain = uma escada ou cobra que leva a outra
problem-event-no-chain = uma só escada ou cobra em uma jogada
problem-event-endpoint = um peão que cai no topo de uma escada ou na cauda de uma cobra
problem-event-waiting = uma espera para entrar no tabuleiro
problem-event-penalty = a penalidade da terceira vez seguida
problem-event-share = dois peões na mesma casa
problem-event-six = um seis sem lançamento extra
problem-event-again = um lançamento extra
problem-event-win = uma vitória
problem-event-with-keyword = "{ $keyword }" ({ $name })

## What only playing shows

problem-cannot-be-won =
    Não é possível vencer neste tabuleiro: não se alcança a chegada, { $finish }, a partir de { $squares }.
problem-live-game-cannot-be-won =
    Não é possível vencer uma partida livre neste tabuleiro: não se alcança a chegada, { $finish }, a partir de
    { $squares }.
problem-can-be-trapped =
    Um peão pode ficar preso para sempre: não se alcança a chegada, { $finish }, a partir de { $squares }.
problem-trapped-advice =
    Procure cobras seguidas que nenhum lançamento consiga saltar, ou uma chegada que nenhum lançamento acerte
    exatamente.
problem-trapped-by-overshoot-advice =
    O menor lançamento, { $roll }, passa da chegada a partir do { $square }. Deixe vencer quem passa da chegada.
problem-nothing-to-play = Esta página não teria nada para jogar: nem cenário nem partida livre.
problem-nothing-to-play-advice = Adicione um cenário ou ative a partida livre.
problem-idle-rolls =
    No cenário { $scenario }, { $player } vence na jogada { $number }, e { $left ->
        [one] sobra { $left } lançamento
       *[other] sobram { $left } lançamentos
    } na série.
problem-idle-rolls-advice = Termine a série na vitória.
problem-point-lost = O cenário { $scenario } já não mostra { $events }.
problem-point-without-rolls = O cenário { $scenario } ainda não tem lançamentos, então não mostra { $events }.
problem-point-lost-advice = Repará-lo encontra os lançamentos mais parecidos que mostram isso.
problem-claims-stale = O cenário { $scenario } já não dá o resultado que espera.
problem-claims-stale-advice = Se a mudança for intencional, basta repará-lo para atualizá-lo.
