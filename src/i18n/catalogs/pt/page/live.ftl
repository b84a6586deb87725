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
