## The poster

poster-print-hint = Imprima esta página ou salve-a como PDF. O tabuleiro cresce até preencher o papel que você escolher.
poster-large-hint = Em papel A3, cabem mais textos dentro das casas.
poster-cards-hint = As cartas de perguntas são impressas à parte.
poster-rules-heading = Como jogar
poster-guide-roll = Lance e avance
poster-guide-question = Responda à pergunta
poster-guide-ladder = Suba pela escada
poster-guide-snake = Desça pela cobra
poster-guide-forward = Avance
poster-guide-back = Volte
poster-guide-start = Volte ao início
poster-guide-roll-again = Jogue de novo
poster-guide-miss-turn = Perca a vez
poster-guide-win = O primeiro no { $finish } vence
poster-sheets-hint =
    Imprima esta página em tamanho real, em um só lado de papel A4 ou Carta. Depois de montado, o cartaz tem
    { $width } cm de largura e { $height } cm de altura.
poster-sheet-place = Folha { $number } de { $count }: linha { $row }, coluna { $column }
poster-sheet-instruction = Corte nas linhas tracejadas. Depois cole as folhas na ordem dos números.
poster-sheet-glue = Cole aqui a folha { $number }
poster-need-heading = Material
poster-need-counters = Cada jogador precisa de um peão.
poster-need-die = Você também precisa de um dado.
poster-need-dice = Você também precisa de dois dados.
poster-need-die-sides = Você também precisa de um dado com os números de 1 a { $sides }.
poster-need-dice-sides = Você também precisa de dois dados, cada um com os números de 1 a { $sides }.
poster-need-die-listed = Você também precisa de um dado com estes números: { $faces }.
poster-need-dice-listed = Você também precisa de dois dados, cada um com estes números: { $faces }.
poster-need-cards = Tenha também à mão as cartas de perguntas.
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
poster-signs-heading = Símbolos
poster-sign-forward = Avance tantas casas quantas a seta mostra.
poster-sign-back = Volte tantas casas quantas a seta mostra.
poster-sign-start = Volte ao início.
poster-sign-roll-again = Lance de novo.
poster-sign-miss-turn = Fique uma rodada sem jogar.
poster-signs-chain-on = Se um símbolo, uma escada ou uma cobra levar você a outro, siga esse também.
poster-signs-chain-off = Se um símbolo, uma escada ou uma cobra levar você a outro, fique ali.
poster-signs-one-roll = Se um símbolo e o seu lançamento deixarem você lançar de novo, lance só mais uma vez.
poster-signs-count-afresh =
    Depois de um símbolo de lançar de novo, conte os lançamentos como se a sua vez começasse agora.
poster-signs-no-roll = Se tiver de ficar uma rodada sem jogar, você não lança de novo, seja qual for o número que tirou.
poster-questions-heading = Perguntas
poster-ask-landings = Onde quer que o lançamento leve você, primeiro responda a uma pergunta.
poster-ask-own-landings = Se o lançamento levar você a uma casa com pergunta, primeiro responda.
poster-ask-connections =
    Se o lançamento levar você ao pé de uma escada ou à cabeça de uma cobra, primeiro responda a uma pergunta.
poster-ask-own-connections =
    Se o lançamento levar você ao pé de uma escada ou à cabeça de uma cobra, e ali houver uma pergunta, primeiro
    responda.
poster-ask-cards =
    Embaralhe as cartas e ponha-as viradas para baixo. Outro jogador pega a de cima e lê para você. Quando todas forem
    usadas, embaralhe de novo.
poster-ask-key = O gabarito traz cada resposta pelo número da carta.
poster-ask-judge = Se a carta não tiver resposta fixa, os outros decidem se você foi bem.
poster-ask-own-first = Se a casa tiver a sua própria pergunta, responda a essa e não pegue carta.
poster-ask-own-answers = As respostas às perguntas das casas estão na folha de respostas.
poster-answering-heading = Certo ou errado
poster-answer-snake = Na cabeça de uma cobra, acertar salva você: fique ali. Se errar, desça.
poster-answer-step-back = Em um símbolo que manda voltar, acertar salva você: fique ali. Se errar, siga o símbolo.
poster-answer-ladder = No pé de uma escada, suba se acertar. Se errar, fique no pé.
poster-answer-elsewhere =
    Em qualquer outra casa, jogue como sempre se acertar. Se errar, volte para onde estava antes de lançar.
poster-answer-anywhere = Se acertar, jogue como sempre. Se errar, volte para onde estava antes de lançar.
poster-answer-finish = Para vencer, você também precisa acertar na última casa.
poster-answer-ends-turn = Uma resposta errada encerra a sua vez, então você não lança de novo.
poster-reading-heading = Textos
poster-reading-aloud = Quando cair em uma casa com texto, ou subir ou descer até uma, leia-o em voz alta.
poster-reading-signs = Se ela tiver um balão de fala, procure o número dela na lista de textos.
poster-reading-questions =
    Se for uma pergunta, tente responder e depois confira a folha de respostas. Acertando ou errando, você não perde
    nenhuma jogada.
poster-reading-other-questions =
    As perguntas das outras casas são só por diversão: confira a folha de respostas, mas, acertando ou errando, você não
    perde nenhuma jogada.
poster-reading-choices = Se a pergunta de uma casa tiver alternativas, elas estão na lista de textos.
poster-winning-heading = Para vencer
poster-winning = Vence quem chegar primeiro à casa { $finish }.
poster-overshoot-stay = É preciso o número exato: se tirar a mais, fique onde está.
poster-overshoot-bounce =
    É preciso o número exato: se tirar a mais, conte até { $finish } e depois para trás, e pare onde a contagem
    terminar.
poster-overshoot-win = Não é preciso o número exato.
poster-traps = Um peão no { $squares } nunca consegue chegar ao fim. Se todos ficarem presos, a partida acaba.
poster-unwinnable = Neste tabuleiro, nenhum peão consegue chegar ao fim.
poster-cutouts-heading = Para recortar
poster-cutouts-counters = Recorte um peão para cada jogador.
poster-cutouts-die = Para fazer um dado, corte na linha contínua, dobre nas tracejadas e cole as abas por dentro.
poster-cutouts-cards =
    Se não tiver um dado assim, recorte estes cartões e misture-os em um copo. Para cada dado que lançaria, tire um
    cartão sem olhar e devolva-o.
poster-list-heading = Lista de textos
poster-answers-heading = Respostas
poster-answers-note = Deixe esta folha virada para baixo ou entregue-a a alguém que não esteja jogando.

poster-ask-rounds = Comecem cada rodada com uma pergunta para todos. Escrevam as respostas e mostrem ao mesmo tempo.
poster-ask-round-cards =
    Embaralhem as cartas e ponham-nas viradas para baixo. Alguém pega a de cima e lê em voz alta. Quando todas forem
    usadas, embaralhem de novo.
poster-answer-rounds =
    Se acertar, jogue a sua vez nesta rodada. Se errar, fique onde está. Nenhuma resposta salva você de uma cobra, e se
    lançar de novo não há outra pergunta.
