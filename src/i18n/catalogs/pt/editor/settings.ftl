editor-length-heading = Quanto dura uma partida
editor-length =
    Cerca de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
editor-length-short = Menos de um minuto
editor-length-usual = A maioria das partidas dura de { $least } a { $most } minutos, a { $seconds } segundos por turno.
editor-length-pace = Considerando { $seconds } segundos por turno.
editor-length-pace-asking =
    Considerando { $seconds } segundos por turno e { $question } segundos por pergunta, se { $percent } de cada 100
    respostas estiverem certas.
editor-length-asks =
    Uma partida tem cerca de { $count ->
        [1] { $count } pergunta
       *[other] { $count } perguntas
    }.
editor-length-endless = Pode nunca terminar
editor-length-unknown = Longa demais para calcular
editor-minutes = Minutos disponíveis
editor-fit = Ajustar a esse tempo
editor-fit-offer = Fazer em um tabuleiro de { $rows } por { $columns }
editor-needs-minutes = Escreva quantos minutos uma partida deve durar.
editor-another = Outra distribuição
editor-laid-out = As escadas e cobras foram redistribuídas.
editor-counts = Quantas escadas e cobras
editor-counts-about = Para a próxima distribuição. Deixe em branco para manter as quantidades atuais.
editor-assume = O ritmo da sua turma
editor-assume-turn = Segundos por turno
editor-assume-question = Segundos a mais por pergunta
editor-assume-right = Porcentagem de acertos
editor-ladders = Escadas
editor-snakes = Cobras

editor-game-heading = Tabuleiro e jogadores
editor-rows = Linhas
editor-columns = Colunas
editor-resize-connections = Em um tabuleiro que termina no { $finish }, estas escadas e cobras não cabem: { $list }.
editor-resize-words = Em um tabuleiro que termina no { $finish }, os textos destas casas não cabem: { $list }.
editor-resize-actions = Em um tabuleiro que termina no { $finish }, as ações destas casas não cabem: { $list }.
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
editor-roll-again = Resultados que permitem jogar de novo
editor-doubles = Números iguais
editor-more-rules = Mais regras
editor-third = O terceiro resultado seguido que permite jogar de novo
editor-third-play = Vale como qualquer outro
editor-third-void = Não vale
editor-third-undo = Desfaz o turno todo
editor-third-restart = Manda o peão de volta ao início
editor-sides = Faces do dado
editor-faces = Números do dado
editor-start = Onde os peões começam
editor-start-off-board = Fora do tabuleiro
editor-start-on-one = Na casa 1
editor-enter-on = Resultados que permitem entrar no tabuleiro (todos, se nenhum for escolhido)
editor-chain = Se uma escada ou cobra termina onde outra começa, o peão continua
