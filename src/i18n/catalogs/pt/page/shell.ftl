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

plain-keys = Avance e volte com as setas para baixo e para cima.
plain-cut = Esta prévia vai só até a jogada { $move }. O resto está na tabela abaixo.
plain-real-die =
    Para jogar agora, pegue { $dice ->
        [one] um dado de verdade
       *[other] dois dados de verdade
    } e um peão para cada jogador, e siga as regras abaixo.

page-editor-opens-it = Para mudar este jogo, abra este arquivo no editor do snakes.
