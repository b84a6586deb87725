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

rule-live-start-off-board = Os peões partem do início, logo antes da primeira casa.
rule-live-start-entry = Um peão precisa tirar { $rolls } para sair do início, e então avança esse número.
rule-ask-rounds =
    Cada rodada começa com uma pergunta para todos. Quem acerta joga a sua vez como sempre, sem outra pergunta se lançar
    de novo. As cobras sempre mordem.
