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
        [1] { $ladders } escada
       *[other] { $ladders } escadas
    } e { $snakes ->
        [1] { $snakes } cobra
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
