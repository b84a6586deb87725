## The page

page-source-comment =
    Este arquivo traz um jogo de Cobras e escadas. Se aparecer este texto, baixe o arquivo e abra-o em um navegador.
    Funciona sem internet.
page-without-script =
    Isto é uma prévia. Para o jogo completo, abra esta página em um navegador atualizado, ou por um link no celular.

button-roll = Lançar
button-back = Voltar
button-forward = Avançar
button-reset = Reiniciar
button-link = Link para esta jogada
button-rules = Regras abaixo
button-odds = As chances
button-now = Ir para a última jogada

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
player-missing = perde a vez
player-winner = venceu
banner-winner = { $winner } venceu!

status-tape-spent = Não há mais lançamentos: a demonstração termina sem vencedor.
status-already-won = Não há mais lançamentos: { $winner } venceu.
status-taken-back = A jogada { $move } foi desfeita; agora joga { $next }.
status-nothing-to-take-back = Não há lançamento para desfazer.
status-nothing-to-play-again = Não há lançamento para refazer.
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
live-looking-back = Revendo a jogada { $move } de { $all }
live-tape-over = Esse foi o último lançamento.
live-already-won = { $winner } venceu! Aperte “Jogar de novo” para começar outra partida.
kept-heading = Suas partidas anteriores
more-heading = Jogadas e link
button-full-screen = Tela cheia
button-leave-full-screen = Sair da tela cheia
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

question-whose = Sua pergunta, { $name }!
question-field = Digite a sua resposta
question-check = Conferir
question-right = Certo
question-wrong = Não foi dessa vez
question-go-on = Pronto
question-response = A sua resposta:
question-last-try = Da última vez foi quase. Tente mais uma vez.
question-correction = A resposta certa é: { $answer }.
question-reopened = Aqui está a pergunta de novo. Aperte Voltar mais uma vez para desfazer o lançamento.
question-marks = { $right } de { $total }
question-marks-label = Respostas certas
question-list-heading = Perguntas
question-missed-heading = Perguntas para rever ({ $count })
question-missed-with = { $name } respondeu: { $response }
question-missed-by = Não acertou: { $name }
question-print = Imprimir esta lista
