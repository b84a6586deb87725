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
rules-live-connections-heading = Escadas e cobras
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
rule-no-bonus-but-squares = Um turno é um lançamento, a menos que uma casa especial dê outro.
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

rule-live-chains-heading = Uma depois da outra
rule-live-chains-on = Se uma escada ou cobra termina onde outra começa, o peão segue por essa também.
rule-live-chains-off = Uma jogada usa no máximo uma escada ou cobra, mesmo que ela termine onde outra começa.

rule-actions-heading = Casas especiais
rule-steps = Estas casas fazem avançar ou recuar o peão que cai nelas: { $steps }.
rule-step = { $start }→{ $end }
rule-action-start = O peão que cai no { $squares } volta ao início.
rule-action-miss = Quem cai no { $squares } não lança mais neste turno e fica uma rodada sem jogar.
rule-action-again = Quem cai no { $squares } lança de novo.
rule-actions-chain-on =
    O peão segue enquanto as escadas, as cobras e estas casas o levarem, e a última casa também vale.
rule-actions-chain-off = Onde uma escada, uma cobra ou uma destas casas deixa o peão, não acontece mais nada.

rule-ask-heading = Perguntas
rule-ask-connections =
    Ao cair no pé de uma escada ou na cabeça de uma cobra, há uma pergunta. O peão só sobe com a resposta certa, e só
    desce com a errada.
rule-ask-landings =
    Em toda casa em que se cai há uma pergunta, até na chegada. Com a resposta errada, o peão volta para onde estava.
    Mas, em uma casa que faz descer ou recuar, a resposta certa salva o peão, e com a errada ele desce ou recua.
rule-ask-own-only = Só se pergunta nas casas que têm a sua própria pergunta.
rule-ask-wrong = Uma resposta errada encerra o turno.

rule-finish-heading = Chegada
rule-finish = O primeiro peão a chegar ao { $finish } vence na hora.
rule-overshoot-stay = É preciso o número exato: se o lançamento passa da chegada, o peão fica onde está.
rule-overshoot-bounce =
    É preciso o número exato: se o lançamento passa da chegada, o peão recua o que sobra e cai nessa casa.
rule-live-overshoot-bounce =
    É preciso o número exato: se tirar demais, conte até a chegada e depois para trás, e o peão cai ali.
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

move-lands = { $actor } tirou { $roll } e caiu no { $landing }.
move-bounce-lands = { $actor } tirou { $roll }, passou da chegada e recuou até o { $landing }.
move-past-finish-lands = { $actor } tirou { $roll } e passou da chegada, o que conta como chegar ao { $landing }.
move-right = A resposta está certa!
move-right-safe = A resposta está certa, então { $actor } fica a salvo no { $to }.
move-right-keeps = A resposta está certa, então a jogada de { $actor } vale!
move-then-rest = Quem para nesta casa descansa uma rodada.
move-wrong = Essa não é a resposta.
move-wrong-returns = Essa não é a resposta, então { $actor } volta ao { $to }.
move-wrong-no-climb = Essa não é a resposta, então { $actor } fica no pé da escada.
move-then-climb = { $actor } sobe pela escada até o { $to }.
move-then-slide = { $actor } desce pela cobra até o { $to }.
move-then-on = Esta casa faz { $actor } avançar até o { $to }.
move-then-back = Esta casa faz { $actor } recuar até o { $to }.
move-then-start = Esta casa manda { $actor } de volta ao início.
move-then-chain = Uma casa leva a outra, e { $actor } termina no { $to }.
move-then-miss = { $actor } fica uma rodada sem jogar.
move-unused-square = Essa casa não faz nada agora, porque o peão não chegou a ela direto pelo lançamento.

turn-skipped = { $name } não joga nesta rodada.
turn-again-square = Esta casa dá outro lançamento, então { $actor } lança de novo.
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
cell-none-returned = Nenhuma; resposta errada, volta
cell-none-no-climb = Nenhuma; resposta errada, não sobe
cell-none-safe = Nenhuma; resposta certa, a salvo
cell-live-waiting = Nenhuma; ainda fora do tabuleiro
cell-live-stay = Nenhuma; longe demais, não anda
cell-live-void = Nenhuma; terceira seguida, não anda
cell-live-undone = Nenhuma; terceira seguida, a vez é desfeita
cell-live-restart = Nenhuma; terceira seguida, volta ao início
cell-none-but = Nenhuma; { $actions }
cell-step-on = avança
cell-step-back = recua
cell-step-start = volta ao início
cell-miss = perde a vez
cell-extra = lança de novo
cell-after-wrong = { $outcome }; após resposta errada
cell-answered-right = { $roll }, resposta certa
cell-answered-wrong = { $roll }, resposta errada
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
scenario-main = Principal
scenario-numbered = Cenário { $number }
