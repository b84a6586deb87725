### Portuguese, as in Brazil. Model-translated, and not checked by native speakers. Terms: token = peão, square = casa,
### roll = lançamento (to roll = lançar, tirar), move = jogada, turn = turno (vez, to a child), ladder = escada, snake =
### cobra, start = início, finish = chegada, tape = série, scenario = cenário, connection = ligação, match = partida,
### doubles = números iguais, layout = distribuição.

## Numbers and lists

language-name = Português
number-thousand = 1.000
number-long = 1.234.567,89
list-separator = ,{" "}
list-long-separator = ;{" "}
list-and = { $others } e { $last }
list-or = { $others } ou { $last }
list-range = { $first } a { $last }

## Rules

rules-heading = Regras
rules-own = Estas regras são deste tabuleiro, não de um fabricante.
rules-connections-heading = Ligações
rules-ladder-from = Escada de
rules-snake-from = Cobra de
rules-connection-to = Para
rule-start-heading = Início
rule-start-off-board = Os peões começam fora do tabuleiro, no 0.
rule-start-on-one = Os peões começam na casa 1.
rule-start-sharing = Podem ficar na mesma casa, e um nunca afeta o outro.
rule-start-entry = Um peão no 0 precisa tirar { $rolls } para entrar, e então avança esse número.
rule-dice-heading = Lançamentos válidos
rule-one-die = Lança-se um dado com faces de 1 a { $sides }.
rule-two-dice = Um lançamento é a soma de dois dados, cada um com faces de 1 a { $sides }.
rule-one-die-listed = Lança-se um dado com estas faces, igualmente prováveis: { $faces }.
rule-two-dice-listed = Um lançamento é a soma de dois dados, cada um com estas faces, igualmente prováveis: { $faces }.
rule-dice-move = O peão avança esse número de casas.
rule-turns-heading = Turnos
rule-no-bonus = Um turno é um lançamento. Nenhum número dá outro lançamento.
rule-no-bonus-six = Um turno é um lançamento. Nem o seis nem outro número dá outro lançamento.
rule-no-bonus-doubles = Um turno é um lançamento. Nem números iguais nem outro resultado dão outro lançamento.
rule-again-doubles = Tirar números iguais dá outro lançamento, mesmo que o peão não tenha podido andar.
rule-again-rolls = Tirar { $rolls } dá outro lançamento, mesmo que o peão não tenha podido andar.
rule-third-play = Isso pode se repetir sem limite.
rule-third-void = A terceira vez seguida não vale: o peão não anda e a vez passa.
rule-third-undo = A terceira vez seguida desfaz o turno: o peão volta para onde o começou e a vez passa.
rule-third-restart = Na terceira vez seguida, o peão volta ao início e a vez passa.
rule-landing-heading = Ao cair
rule-landing =
    Só conta a casa onde o peão cai: ele sobe do pé de uma escada e desce da cabeça de uma cobra; passar direto por elas
    não faz nada. Não funcionam ao contrário: o topo de uma escada e a cauda de uma cobra não levam a lugar nenhum.
rule-chains-heading = Encadeamento
rule-chains-on = As ligações se encadeiam: se uma termina onde outra começa, o peão continua.
rule-chains-off =
    Sem encadeamento: uma jogada usa no máximo uma escada ou cobra, mesmo que ela termine onde outra começa.
rule-finish-heading = Chegada
rule-finish = O primeiro peão a chegar ao { $finish } vence na hora.
rule-overshoot-stay = É preciso o número exato: se o lançamento passa da chegada, o peão fica onde está.
rule-overshoot-bounce =
    É preciso o número exato: se o lançamento passa da chegada, o peão recua o que sobra e cai nessa casa.
rule-overshoot-win = Não é preciso o número exato: quem passa da chegada também vence.
rule-traps-heading = Armadilhas
rule-traps = Um peão no { $squares } nunca consegue chegar, então a partida pode ficar sem vencedor.
rule-chance-heading = Sorte
rule-chance-fixed = Os lançamentos são fixos, não ao acaso: vêm de uma série, então acontece sempre o mesmo.
rule-chance-both =
    Na partida livre, os lançamentos são ao acaso. Numa demonstração são fixos, não ao acaso: vêm da série dela.
rule-chance-random = Os lançamentos são ao acaso: o navegador não favorece nenhuma face.

## One move

roll-of-two-dice = { $roll } ({ $faces })
move-plain = { $actor } tirou { $roll } e foi do { $from } para o { $to }.
move-endpoint =
    { $actor } tirou { $roll } e foi do { $from } para o { $to }, onde uma ligação termina, mas nenhuma começa.
move-exact = { $actor } tirou { $roll } e caiu exatamente no { $to }.
move-past-finish = { $actor } tirou { $roll } e passou da chegada, o que conta como chegar ao { $to }.
move-stay = { $actor } tirou { $roll }, mas { $tentative } passa da chegada, então { $actor } fica no { $from }.
move-climb = { $actor } tirou { $roll }, caiu no { $landing } e subiu pela escada até o { $to }.
move-slide = { $actor } tirou { $roll }, caiu no { $landing } e desceu pela cobra até o { $to }.
move-chain = { $actor } tirou { $roll }, caiu no { $landing } e seguiu uma escada ou cobra após outra até o { $to }.
move-bounce = { $actor } tirou { $roll }, passou da chegada e recuou até o { $to }.
move-bounce-climb = { $actor } tirou { $roll }, recuou da chegada ao { $landing } e subiu pela escada até o { $to }.
move-bounce-slide = { $actor } tirou { $roll }, recuou da chegada ao { $landing } e desceu pela cobra até o { $to }.
move-bounce-chain =
    { $actor } tirou { $roll }, recuou da chegada ao { $landing } e seguiu uma escada ou cobra após outra até o { $to }.
move-unused-ladder = Ali começa uma escada, mas uma jogada usa só uma escada ou cobra.
move-unused-snake = Ali começa uma cobra, mas uma jogada usa só uma escada ou cobra.
move-waiting = { $actor } tirou { $roll }, mas precisa tirar { $rolls } para entrar no tabuleiro.
move-waiting-other = { $actor } tirou { $roll }, mas precisa tirar outro número para entrar no tabuleiro.
move-third-six = { $actor } tirou um seis pela terceira vez seguida.
move-third-double = { $actor } tirou números iguais pela terceira vez seguida.
move-third-other = { $actor } tirou { $roll }, o terceiro número da sorte seguido.
move-void = Não vale, então { $actor } fica no { $from }.
move-undone = Isso desfaz o turno, então { $actor } volta para o { $to }.
move-restart = Então { $actor } volta ao início.
turn-passes = Agora joga { $next }.
turn-wins = { $actor } venceu!
turn-again-six = Um seis dá outro lançamento, então { $actor } lança de novo.
turn-again-double = Tirar números iguais dá outro lançamento, então { $actor } lança de novo.
turn-again-other = Tirar { $roll } dá outro lançamento, então { $actor } lança de novo.
turn-no-bonus = Um seis não dá outro lançamento, então agora joga { $next }.
turn-tape-ends = Agora jogaria { $next }, e a demonstração termina sem vencedor.

## The table of moves

column-turn = Turno
column-move = Jogada
column-player = Quem
column-from = De
column-roll = Tirou
column-tentative = Casa provisória
column-connection = Ligação
column-final = Final
column-live-tentative = Conta até
column-live-connection = Escada ou cobra
column-live-final = Fica no
cell-climb = Sobe { $start }→{ $end }
cell-slide = Desce { $start }→{ $end }
cell-no-chain = { $connection }; sem encadear
cell-none = Nenhuma
cell-none-endpoint = Nenhuma; é um fim, não um começo
cell-none-stay = Nenhuma; passaria da chegada, não anda
cell-none-bounce = Nenhuma; recuou
cell-none-past-finish = Nenhuma; passou da chegada
cell-none-waiting = Nenhuma; espera para entrar
cell-none-void = Nenhuma; terceira seguida, não vale
cell-none-undone = Nenhuma; terceira seguida, turno desfeito
cell-none-restart = Nenhuma; terceira seguida, volta ao início
cell-bounced = { $tentative }, volta ao { $landing }
cell-rolls-again = { $roll }, lança de novo

## Scenarios

scenario-token = { $name } no { $square }
scenario-one-roll = lançamento { $roll }
scenario-few-rolls = lançamentos { $rolls }
scenario-many-rolls =
    { $count ->
        [one] { $count } lançamento fixo
       *[other] { $count } lançamentos fixos
    }
scenario-from-start = Uma série fixa, jogada desde o início.
scenario-staged-unreached = Posição preparada, com { $tokens }. A série principal não chega a esta posição.
scenario-staged = Posição preparada, com { $tokens }. Os peões são colocados à mão.
scenario-opening = Aperte Lançar para jogar a série de lançamentos fixos, um a um; { $next } começa.
scenario-staged-opening = Esta demonstração parte de uma posição preparada; aperte Lançar para jogar. { $next } começa.
scenario-tape = Série: { $rolls }.
scenario-tape-empty = A série está vazia.
scenario-end-winner = No fim: { $tokens }. { $winner } venceu.
scenario-end-no-winner = No fim: { $tokens }. Agora jogaria { $next }. A demonstração termina sem vencedor.
scenario-onward = Agora experimente “{ $name }”.

## The page

page-source-comment =
    Este arquivo traz um jogo de Cobras e escadas. Se aparecer este texto, baixe o arquivo e abra-o em um navegador.
    Funciona sem internet.
page-without-script = Para você lançar o dado, abra esta página em um navegador atualizado.
button-roll = Lançar
button-back = Voltar
button-reset = Reiniciar
button-link = Link para esta jogada
button-rules = Regras abaixo
label-positions = Posições
label-tape = Série
label-history = Histórico
label-choices = O que jogar
label-scrolling-board = O tabuleiro, com rolagem
label-row = Ir para a jogada { $move }
legend-from = Casa de origem
legend-tentative = Casa provisória
legend-final = Casa final
history-hint =
    Cada lançamento cria uma linha; escolha uma para ir a essa jogada. As setas para a esquerda e a direita voltam e
    avançam.
tape-used = Usados: { $used } de { $all }
player-next = joga agora
player-winner = venceu
banner-winner = { $winner } venceu!
status-tape-spent = Não há mais lançamentos: a demonstração termina sem vencedor.
status-already-won = Não há mais lançamentos: { $winner } venceu.
status-taken-back = A jogada { $move } foi desfeita; agora joga { $next }.
status-nothing-to-take-back = Não há lançamento para desfazer.
status-looking = Jogada { $move } de { $all }.
status-bad-link = Esse link não corresponde a esta página.
status-link-copied = Link copiado.
status-link-shown = O link está pronto para copiar.
status-link-local = Ele só funciona neste computador.
status-link-part = Coloque-o no fim do endereço desta página.

## The live game

live-name = Partida livre
live-setup = lançamentos ao acaso
live-origin = Todos os lançamentos são ao acaso.
live-opening = Aperte Lançar para jogar o dado. { $next } começa.
live-new-game = Nova partida! Aperte Voltar se quiser a anterior.
live-restored = Aqui está a partida anterior.
live-resumed = Aqui está a sua última partida.
live-trapped = Agora ninguém consegue chegar ao fim, então a partida acabou.
live-whose-turn = Sua vez, { $name }!
live-computer-turn = O computador joga por { $name }.
live-computer-waits = Aperte Lançar, e o computador joga por { $name }.
live-game-over = A partida acabou.
button-again = Jogar de novo
button-resume = Continuar a sua última partida
players-heading = Jogadores
players-count = Quantos?
players-name = Nome do jogador { $number }
players-computer = Computador
players-computer-label = O computador joga pelo jogador { $number }
players-renamed = O jogador { $number } agora se chama { $name }.
players-name-taken = Cada jogador precisa de um nome diferente, então o nome continua sendo { $name }.
players-computer-on = O computador agora joga por { $name }.
players-computer-off = O computador deixou de jogar por { $name }.
keep-heading = Guardar esta partida como cenário
keep-help =
    Para fazer uma lição com estes lançamentos, cole isto em "scenarios" de um arquivo de jogo com o mesmo número de
    jogadores.
keep-label = Esta partida como cenário
keep-name = Uma partida para guardar

## Words on squares

words-heading = Textos das casas
words-answer = Resposta:
words-hint = Escolha uma casa para ler o texto dela.
button-reveal = Ver a resposta

## Practice

practice-offer = Treino: preveja cada jogada
practice-question = { $actor } está no { $from } e tira { $faces }.
practice-field = Digite ou toque na casa final
practice-guessed = O seu palpite é { $guess }; aperte Lançar para conferir.
practice-no-guess = Primeiro digite ou toque em uma casa.
practice-not-a-square = Essa casa não é deste tabuleiro. Tente de novo.
practice-right = Certo, { $guess }!
practice-miss = Não é { $guess }; conte de novo a partir do { $from }.
practice-miss-waiting = Não é { $guess }, porque tirar { $roll } não deixa o peão entrar.
practice-miss-third = Não é { $guess }, porque na terceira vez seguida não se avança.
practice-miss-stay = Não é { $guess }, porque o lançamento passa da chegada, que tem de ser exata.
practice-miss-bounce = Não é { $guess }, porque o lançamento passa da chegada e o peão recua.
practice-miss-past-finish = Não é { $guess }, porque o lançamento passa da chegada, e aqui isso dá a vitória.
practice-miss-passing = Não é { $guess }, porque passar direto por uma escada ou cobra não faz nada.
practice-miss-reversed = Não é { $guess }, porque uma escada ou cobra só funciona em um sentido.
practice-miss-chain = Não é { $guess }, porque uma jogada usa só uma ligação.
practice-miss-ladder = Não é { $guess }, porque você parou no pé da escada, e ali o peão sobe.
practice-miss-snake = Não é { $guess }, porque você parou na cabeça da cobra, e ali o peão desce.
practice-seen-before = Você já viu esta jogada, então os pontos não mudam.
practice-score = Acertos na primeira tentativa: { $right } de { $total }
practice-score-skipped = Acertos na primeira tentativa: { $right } de { $total }; sem resposta: { $skipped }
practice-ending = Esse foi o último lançamento. Acertos na primeira tentativa: { $right } de { $all }.

## The worksheet

worksheet-name = Nome
worksheet-date = Data
worksheet-task =
    Jogue cada lançamento segundo as regras e preencha os espaços vazios. Em “Ligação”, escreva Sobe, Desce ou Nenhuma.
worksheet-key = Gabarito

## The board

board-start = Início
board-finish = Chegada
board-description =
    Tabuleiro de { $rows } por { $columns } com { $ladders ->
        [one] { $ladders } escada
       *[other] { $ladders } escadas
    } e { $snakes ->
        [one] { $snakes } cobra
       *[other] { $snakes } cobras
    }

## The poster

poster-print-hint = Imprima esta página ou salve-a como PDF. O tabuleiro cresce até preencher o papel que você escolher.
poster-large-hint = Em papel A3, cabem mais textos dentro das casas.
poster-rules-heading = Como jogar
poster-need-heading = Material
poster-need-counters = Cada jogador precisa de um peão.
poster-need-die = Você também precisa de um dado.
poster-need-dice = Você também precisa de dois dados.
poster-need-die-sides = Você também precisa de um dado com os números de 1 a { $sides }.
poster-need-dice-sides = Você também precisa de dois dados, cada um com os números de 1 a { $sides }.
poster-need-die-listed = Você também precisa de um dado com estes números: { $faces }.
poster-need-dice-listed = Você também precisa de dois dados, cada um com estes números: { $faces }.
poster-start-heading = Para começar
poster-start-off-board = Ponha todos os peões em “{ $start }”, logo antes da casa 1.
poster-start-on-one = Ponha todos os peões na casa 1.
poster-start-order = Escolham quem começa e depois joguem um de cada vez.
poster-start-entry = Para entrar no tabuleiro, você tem de tirar { $rolls }. Depois avance esse número de casas.
poster-turn-heading = Na sua vez
poster-turn-die = Lance o dado e avance esse número de casas, seguindo os números.
poster-turn-dice = Lance os dois dados, some-os e avance esse número de casas, seguindo os números.
poster-turn-sharing = Os peões podem ficar na mesma casa.
poster-again-doubles = Se sair o mesmo número nos dois dados, lance de novo, mesmo que não tenha podido andar.
poster-again-rolls = Se tirar { $rolls }, lance de novo, mesmo que não tenha podido andar.
poster-third-play = Isso pode acontecer muitas vezes seguidas, sem limite.
poster-third-void = Mas, na terceira vez que isso acontecer no mesmo turno, não ande: a sua vez acabou.
poster-third-undo = Mas, na terceira vez que isso acontecer no mesmo turno, volte para onde o começou: a sua vez acabou.
poster-third-restart = Mas, na terceira vez que isso acontecer no mesmo turno, volte ao início: a sua vez acabou.
poster-landing-heading = Sobe e desce
poster-landing-ladder = Se cair no pé de uma escada, suba até o topo.
poster-landing-snake = Se cair na cabeça de uma cobra, desça até a cauda.
poster-chains-on = Se assim chegar ao pé de outra escada ou à cabeça de outra cobra, siga por ela também.
poster-chains-off = Se assim chegar ao pé de outra escada ou à cabeça de outra cobra, fique ali.
poster-reading-heading = Textos
poster-reading-aloud = Quando cair em uma casa com texto, ou subir ou descer até uma, leia-o em voz alta.
poster-reading-signs = Se ela tiver um balão de fala, procure o número dela na lista de textos.
poster-reading-questions =
    Se for uma pergunta, tente responder e depois confira a folha de respostas. Acertando ou errando, você não perde
    nenhuma jogada.
poster-winning-heading = Para vencer
poster-winning = Vence quem chegar primeiro à casa { $finish }.
poster-overshoot-stay = É preciso o número exato: se tirar a mais, fique onde está.
poster-overshoot-bounce =
    É preciso o número exato: se tirar a mais, conte até { $finish } e depois para trás, e pare onde a contagem
    terminar.
poster-overshoot-win = Não é preciso o número exato.
poster-traps = Um peão no { $squares } nunca consegue chegar. Se todos ficarem presos, a partida acaba.
poster-unwinnable = Neste tabuleiro, nenhum peão consegue chegar.
poster-cutouts-heading = Para recortar
poster-cutouts-counters = Recorte um peão para cada jogador.
poster-cutouts-die = Para fazer um dado, corte na linha contínua, dobre nas tracejadas e cole as abas por dentro.
poster-cutouts-cards =
    Se não tiver um dado assim, recorte estes cartões e misture-os em um copo. Para cada dado que lançaria, tire um
    cartão sem olhar e devolva-o.
poster-list-heading = Lista de textos
poster-answers-heading = Respostas
poster-answers-note = Deixe esta folha virada para baixo ou entregue-a a alguém que não esteja jogando.

## The odds

odds-percent = { $number }%
odds-percent-under = menos de { $percent }
odds-percent-over = mais de { $percent }
odds-infinite = infinito
odds-heading = Probabilidades
odds-method =
    Estes valores não são simulados: são calculados a partir das regras, para lançamentos ao acaso desde o início.
odds-turn-is-a-roll = Com estas regras, um turno é um lançamento.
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
odds-none-cannot-be-won = Não há valor: não é possível alcançar a chegada.
odds-none-can-be-trapped = Não há valor: um peão pode ficar preso, então a média é infinita.
odds-none-endless = Não há valor: um peão preso volta sem parar, então a média é infinita.
odds-none-half-never-finish = Não há valor: no máximo metade das partidas termina.
odds-none-no-clear-peak = Não há valor: muitos turnos são igualmente prováveis, até onde se pode calcular.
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

## Presets

preset-title = Cobras e escadas
preset-lesson-title = Cobras e escadas: vale a casa onde você cai
preset-chutes-title = Cobras e escadas, com probabilidades
preset-main-sequence = Sequência principal
preset-exact-finish = Chegada exata
preset-overshoot = Passar da chegada
preset-one-connection = Uma ligação por jogada
scenario-main = Principal
scenario-numbered = Cenário { $number }
preset-habits-title = Hábitos saudáveis
preset-habits-intro =
    Os bons hábitos fazem você subir, e os maus fazem escorregar. Leiam cada casa em voz alta e respondam juntos às
    perguntas.
preset-habits-hands-cause = 🧼 Você lava as mãos
preset-habits-hands-effect = ✨ Adeus, micróbios
preset-habits-greens-cause = 🥦 Você come verduras
preset-habits-greens-effect = 💪 Você cresce forte
preset-habits-play-cause = ⚽ Você brinca lá fora
preset-habits-play-effect = 💖 O coração fica feliz
preset-habits-bed-cause = 🌙 Você dorme cedo
preset-habits-bed-effect = 🌞 Você acorda com energia
preset-habits-sweets-cause = 🍭 Só doces no almoço
preset-habits-sweets-effect = 😖 A barriga dói
preset-habits-teeth-cause = 🙈 Você não escova os dentes
preset-habits-teeth-effect = 😬 O dente dói
preset-habits-screens-cause = 📺 TV e tablet até tarde
preset-habits-screens-effect = 😴 Você boceja o dia todo
preset-habits-drink-question = 💧 Qual é a melhor bebida?
preset-habits-drink-answer = Água.
preset-habits-brushing-question = ⏰ Por quanto tempo você escova os dentes?
preset-habits-brushing-answer = Dois minutos, duas vezes por dia.
preset-habits-sneeze-question = 🤧 Onde se deve espirrar?
preset-habits-sneeze-answer = Em um lenço ou no cotovelo.
preset-habits-bike-question = 🚲 O que você usa ao andar de bicicleta?
preset-habits-bike-answer = Um capacete.
preset-habits-finish = Saúde e alegria!

## Words in a teacher's table

table-from = de, desde, início, começo, origem, saída, partida, cabeça, boca, começa em, casa inicial
table-to = para, até, fim, final, destino, chegada, cauda, rabo, vai para, leva a, termina em, casa final
table-bottom = pé, baixo, embaixo, parte de baixo
table-top = topo, cima, em cima, parte de cima
table-square = casa, quadrado, célula, posição, número da casa
table-text = texto, palavras, pergunta, questão, mensagem, causa, texto inicial, texto de início
table-end-text = texto final, texto de chegada, efeito, consequência, resultado
table-answer = resposta, respostas, solução, gabarito
table-kind = tipo
table-ladder = escada, escadas, sobe, subir, subida
table-snake = cobra, cobras, serpente, serpentes, escorregador, escorrega, desce, descer, descida
table-title = título
table-rows = linhas, fileiras
table-columns = colunas
table-language = idioma, língua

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
problem-wrong-way-advice = Inverta as pontas.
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

## Reading a sheet

problem-sheet-read = Escadas: { $ladders }. Cobras: { $snakes }. Casas com texto: { $worded }.
problem-sheet-unread-columns = Colunas que não foram lidas: { $columns }.
problem-sheet-unread = Isto não foi lido: { $text }.
problem-sheet-size-assumed =
    O tamanho não foi indicado, então o tabuleiro é de { $side } por { $side }. Você pode mudar as linhas e as colunas.
problem-sheet-encoding =
    Alguns caracteres podem ter sido lidos incorretamente. Se { $text } não é o que você escreveu, salve a planilha como
    .xlsx e abra-a.
problem-sheet-ends-on-zero =
    O fim indicado é 0, então é uma cobra que volta ao início. Para uma casa sem cobra, deixe o fim vazio.
problem-sheet-no-board =
    Nenhuma linha tem o número de uma casa. Dê uma linha a cada escada ou cobra, com o início e o fim em duas células.
problem-sheet-unclear =
    Não está claro o que há em cada coluna. Ponha no alto das colunas, uma só vez, os cabeçalhos “de”, “para” e “texto”,
    e dê uma linha própria a cada escada ou cobra.
problem-sheet-not-a-square = { $text } não é o número de uma casa. Escreva só os algarismos.
problem-sheet-no-square = Falta a casa onde começa.
problem-sheet-no-end = Falta a casa onde termina.
problem-sheet-no-kind = Não foi indicado se é uma escada ou uma cobra. Escreva isso em cada linha.
problem-sheet-differ = Para o mesmo lugar foram indicados { $first } e { $second }. Deixe só um.
problem-sheet-reformatted =
    A planilha transformou isto em data ou número: { $text }. Formate a célula como texto e digite de novo.
problem-sheet-formula =
    Esta fórmula não tem valor. Corrija-a e salve a planilha de novo, ou digite o valor no lugar dela.
problem-sheet-open-quote = Aqui se abrem aspas que não são fechadas.
problem-sheet-other-form =
    Este tipo de arquivo não pode ser lido. Ponha o tabuleiro em uma planilha e salve-a como .xlsx ou .ods, sem senha.
problem-sheet-too-large = É grande demais para ser lido. Copie só as células do tabuleiro para uma planilha nova.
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

## Repairing a scenario

problem-repair-changed = No cenário { $scenario }, o lançamento { $number } agora é { $new }, não { $old }.
problem-repair-added = No cenário { $scenario }, o lançamento { $number } é novo: é { $new }.
problem-repair-dropped = No cenário { $scenario }, o antigo lançamento { $number } foi removido: era { $old }.
problem-repair-moved = No cenário { $scenario }, { $player } agora começa no { $new }.
problem-repair-new-tape = No cenário { $scenario }, os lançamentos agora são { $rolls }.
problem-repair-refreshed = O cenário { $scenario } agora espera o resultado que os seus lançamentos dão.
problem-repair-not-nearest = No cenário { $scenario }, a busca chegou ao limite, então talvez bastem menos mudanças.
problem-repair-impossible = O cenário { $scenario } não pode mostrar { $event }. { $why }
problem-repair-impossible-advice = Mude o tabuleiro ou as regras, ou retire isso do que o cenário mostra.
problem-repair-wrong-order = O cenário { $scenario } não pode mostrar { $event } na ordem indicada, após { $earlier }.
problem-repair-wrong-order-advice = Coloque-os em outra ordem ou em dois cenários.
problem-repair-gave-up =
    A busca parou antes de o cenário { $scenario } mostrar { $events }, embora isso talvez seja possível.
problem-repair-gave-up-advice =
    Divida o cenário em outros mais curtos, ou coloque os peões mais perto do que ele mostra.
problem-why-no-ladder = Não há escadas.
problem-why-no-snake = Não há cobras.
problem-why-bare-board = Não há escadas nem cobras.
problem-why-none-meet = Nenhuma escada ou cobra termina onde outra começa.
problem-why-no-chaining = Com estas regras, uma jogada usa no máximo uma escada ou cobra.
problem-why-chaining = Com estas regras, um peão continua de uma escada ou cobra para a seguinte.
problem-why-one-player = Só há um jogador.
problem-why-no-six = Nenhum lançamento é um único dado que mostra 6.
problem-why-extra-rolls = Com estas regras, alguns lançamentos dão outro.
problem-why-no-extra-rolls = Com estas regras, nenhum lançamento dá outro.
problem-why-no-penalty = Com estas regras, a terceira vez seguida vale como qualquer outra.
problem-why-free-entry = Com estas regras, entra-se no tabuleiro com qualquer lançamento.
problem-why-out-of-reach = Nenhum peão consegue chegar a uma jogada que mostre isso.

## Laying out a board

problem-design-length = A duração deve ser maior que 0 e de no máximo { $most } turnos.
problem-design-size =
    É possível montar um tabuleiro de 2 a { $squares } casas, com no máximo { $side } linhas e { $side } colunas.
problem-design-too-many = Neste tabuleiro, o máximo de escadas e cobras, ao todo, é { $most }, não { $asked }.
problem-design-too-many-advice = Peça menos, ou um tabuleiro maior.
problem-design-too-many-words = Há { $worded } casas com texto, e este tabuleiro só tem { $squares }.
problem-design-too-many-words-advice = Escolha um tabuleiro maior ou remova alguns textos.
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

## The editor

editor-name = Editor de tabuleiros
editor-window-title = { $title } – Editor de tabuleiros
editor-cannot-run =
    O editor de tabuleiros não funciona aqui. Baixe este arquivo, ou peça um link para ele, e abra-o em uma versão
    recente do Chrome, Edge, Firefox ou Safari, com JavaScript e WebAssembly ativados.
editor-private = Tudo acontece neste dispositivo. Nada do que você escreve ou abre é enviado a lugar nenhum.
editor-own-language = Idioma deste editor
editor-new = Novo
editor-open = Abrir
editor-undo = Desfazer
editor-redo = Refazer
editor-try = Testar
editor-print = Imprimir
editor-save = Salvar
editor-close = Fechar
editor-cancel = Cancelar
editor-working = Calculando…
editor-stop = Parar
editor-stopped = Interrompido. O seu tabuleiro está como antes.
editor-too-slow =
    Estava demorando demais e foi interrompido. O seu tabuleiro está como antes, e você ainda pode salvá-lo.
editor-failed = Algo falhou no editor. O seu tabuleiro está como antes, e você ainda pode salvá-lo.
editor-needs-numbers = Escreva só números aqui.
editor-needs-whole-number = Escreva um número inteiro aqui.
editor-start-heading = Começar um novo tabuleiro
editor-preset-empty-title = Tabuleiro vazio
editor-preset-empty = Desenhe o seu ou deixe o editor montar um.
editor-preset-habits = Um tabuleiro pequeno com textos e perguntas nas casas.
editor-preset-classic = Cem casas, pronto para jogar.
editor-preset-chutes = Uma distribuição conhecida, com gráficos das probabilidades.
editor-preset-lesson = Uma lição curta que mostra as regras passo a passo.
editor-paste = Ou cole células de uma planilha
editor-paste-about =
    Uma linha para cada escada ou cobra: a casa onde começa, a casa onde termina e, se quiser, textos para essas duas
    casas.
editor-paste-list =
    Uma lista simples também serve: uma palavra por linha, ou uma pergunta e a sua resposta em duas colunas.
editor-paste-read = Criar um tabuleiro com estas células
editor-choose-file = Abrir uma página salva ou uma planilha…
editor-drop = Solte uma página salva, um arquivo de jogo ou uma planilha para abrir.
editor-pasted = o texto colado
editor-opened = Aqui está o tabuleiro que você abriu. “Desfazer” traz de volta o anterior.
editor-list-spread =
    A lista não indicava os números das casas, então os textos foram espalhados por um tabuleiro novo. “Desfazer” traz
    de volta o anterior.
editor-open-failed = Não foi possível abrir { $name }. O seu tabuleiro está como antes.
editor-paste-failed = Não foi possível ler o texto colado como um tabuleiro. O seu tabuleiro está como antes.
editor-at-line = Linha { $line }: { $problem }
editor-at-row = Linha { $row }: { $problem }
editor-at-cell = Linha { $row }, coluna { $column }: { $problem }
editor-drafts = Rascunhos não salvos neste navegador
editor-draft-discard = Descartar
editor-draft-discard-sure = Descartar de vez o rascunho “{ $title }”?
editor-resumed = Aqui está o rascunho em que você trabalhava. Ele ainda não foi salvo.
editor-other-drafts = Este navegador tem outros rascunhos não salvos. Eles estão em “Novo”.
editor-title = Título do jogo
editor-board = O tabuleiro
editor-hint-draw =
    Arraste de uma casa a outra: para cima cria uma escada, para baixo uma cobra. Arraste uma ponta para movê-la.
editor-hint-connect = Agora escolha onde termina: mais acima para uma escada, mais abaixo para uma cobra.
editor-hint-move = Agora escolha a casa para onde mover esta ponta.
editor-hint-keys = As setas escolhem uma casa. Enter escreve nela, e Delete remove a escada ou cobra dela.
editor-square-heading = Textos das casas
editor-square-none = Escolha uma casa do tabuleiro para escrever nela ou mudar a escada ou cobra dela.
editor-clear-words = Apagar o texto de todas as casas
editor-square = Casa { $square }
editor-square-start = Área de início
editor-square-text = Texto ou pergunta
editor-square-answer = Resposta oculta, se for uma pergunta
editor-ladder = Escada de { $from } a { $to }
editor-snake = Cobra de { $from } a { $to }
editor-connect = Adicionar uma escada ou cobra a partir daqui
editor-move-end = Mover esta ponta
editor-remove = Remover
editor-removed = Item removido: { $connection }.
editor-now-ladder = Agora ela sobe, então a cobra virou escada.
editor-now-snake = Agora ela desce, então a escada virou cobra.
editor-words-traded = Os textos das casas { $from } e { $to } trocaram de lugar.
editor-ends-meet = A outra ponta está aqui. Escolha outra casa.
editor-length-heading = Quanto dura uma partida
editor-length =
    Cerca de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
editor-length-short = Menos de um minuto
editor-length-usual = A maioria das partidas dura de { $least } a { $most } minutos, a { $seconds } segundos por turno.
editor-length-pace = Isso a { $seconds } segundos por turno.
editor-length-endless = Pode nunca terminar
editor-length-unknown = Longa demais para calcular
editor-minutes = Minutos disponíveis
editor-fit = Fazer durar esse tempo
editor-fit-offer = Fazer em um tabuleiro de { $rows } por { $columns }
editor-needs-minutes = Escreva quantos minutos uma partida deve durar.
editor-another = Outra distribuição
editor-counts = Quantas escadas e cobras
editor-counts-about = Para a próxima distribuição. Deixe em branco para manter as quantidades atuais.
editor-ladders = Escadas
editor-snakes = Cobras
editor-game-heading = Tabuleiro e jogadores
editor-rows = Linhas
editor-columns = Colunas
editor-resize-connections = Em um tabuleiro que termina no { $finish }, estas escadas e cobras não cabem: { $list }.
editor-resize-words = Em um tabuleiro que termina no { $finish }, os textos destas casas não cabem: { $list }.
editor-resize-offer = Montar de novo em { $rows } por { $columns }
editor-resized = As escadas, as cobras e os textos continuam nos mesmos números.
editor-players = Jogadores
editor-player-name = Nome do jogador { $number }
editor-game-language = Idioma do jogo
editor-intro = Introdução para os jogadores
editor-rules-heading = Regras
editor-dice = Dados
editor-dice-one = Um dado
editor-dice-two = Dois dados
editor-overshoot = Quando um lançamento passa da chegada
editor-overshoot-stay = O peão fica onde está
editor-overshoot-bounce = O peão recua o que sobra
editor-overshoot-win = O jogador vence
editor-roll-again = Lançamentos que dão outro lançamento
editor-doubles = Números iguais
editor-more-rules = Mais regras
editor-third = O terceiro lançamento seguido que dá outro
editor-third-play = Vale como qualquer outro
editor-third-void = Não vale
editor-third-undo = Desfaz o turno todo
editor-third-restart = Manda o peão de volta ao início
editor-sides = Faces do dado
editor-faces = Números do dado
editor-start = Onde os peões começam
editor-start-off-board = Fora do tabuleiro
editor-start-on-one = Na casa 1
editor-enter-on = Lançamentos que deixam entrar no tabuleiro (todos, se nenhum for escolhido)
editor-chain = Se uma escada ou cobra termina onde outra começa, o peão continua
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
editor-needs-pairs = Com dois dados, cada lançamento são dois números, como 3+1.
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
editor-page-live = Uma partida para jogar, com lançamentos ao acaso
editor-page-practice = Treino: prever cada jogada de um cenário
editor-page-odds = Gráficos das probabilidades do tabuleiro
editor-preview = A página, como os jogadores a verão
editor-preview-about = Esta é a página real. Jogar aqui não muda nada.
editor-back = Voltar ao tabuleiro
editor-share-heading = Salvar e compartilhar
editor-kept-saved = Nada de novo para salvar. A página salva é o seu original: abra-a aqui para mudá-la de novo.
editor-kept-draft =
    Ainda não foi salvo. Este navegador guarda um rascunho por enquanto, mas o seu original é a página salva.
editor-kept-nowhere =
    Ainda não foi salvo, e este navegador não consegue guardar um rascunho. O seu original é a página salva.
editor-saved = Procure { $name } nos seus downloads.
editor-saved-whole = Procure { $name } nos seus downloads. É o seu original: abra-o aqui para mudá-lo de novo.
editor-saved-instead =
    Não foi possível criar a página, então o seu trabalho foi salvo como o arquivo de jogo { $name }, que abre aqui.
editor-export-page = Página para jogar
editor-export-page-about = Envie como anexo. Para iPhone ou iPad, publique na internet e envie o link.
editor-export-poster = Cartaz
editor-export-poster-about = Abra e imprima, ou salve como PDF para enviar.
editor-export-worksheet = Folha de exercícios
editor-export-worksheet-about = Os cenários para preencher, com gabarito. Imprima.
editor-export-scorm = Pacote SCORM
editor-export-scorm-about = Envie para a sua plataforma de cursos, sem descompactar.
editor-export-svg = Imagem
editor-export-svg-about = Só o tabuleiro, para inserir em um slide ou documento.
editor-export-game = Arquivo de jogo
editor-export-game-about = O jogo em texto simples, para enviar a outro autor.
editor-export-more = Mais tipos de arquivo
editor-export-iframe = Código para um site
editor-export-iframe-about = Cole o texto no seu site e publique a página junto dele.
editor-export-matrix = Matriz de transição
editor-export-matrix-about = As probabilidades de um turno em tabela, para uma planilha ou um programa.
