## Practice

practice-offer = Treino: preveja cada jogada
practice-question = { $actor } está no { $from } e tira { $faces }.
practice-question-right = { $actor } está no { $from }, tira { $faces } e acerta a pergunta.
practice-question-wrong = { $actor } está no { $from }, tira { $faces } e erra a pergunta.
practice-field = Digite ou toque na casa final
practice-opening = Diga onde { $actor } vai terminar esta jogada e depois aperte Lançar para conferir.
practice-skip = Pular
practice-afresh = Começar do zero
practice-begun-afresh = A pontuação foi zerada.
practice-guessed = O seu palpite é { $guess }; aperte Lançar para conferir.
practice-no-guess = Primeiro digite ou toque em uma casa.
practice-not-a-square = Essa casa não é deste tabuleiro. Tente de novo.
practice-right = Certo, { $guess }!
practice-miss = Não é { $guess }; conte de novo a partir do { $from }.
practice-miss-waiting = Não é { $guess }, porque tirar { $roll } não deixa o peão entrar.
practice-miss-third = Não é { $guess }, porque na terceira vez seguida não se avança.
practice-miss-stay = Não é { $guess }, porque o lançamento passa da chegada, e é preciso tirar o número exato.
practice-miss-bounce = Não é { $guess }, porque o lançamento passa da chegada e o peão recua.
practice-miss-past-finish = Não é { $guess }, porque o lançamento passa da chegada, e aqui isso dá a vitória.
practice-miss-passing = Não é { $guess }, porque passar direto por uma escada ou cobra não faz nada.
practice-miss-reversed = Não é { $guess }, porque uma escada ou cobra só funciona em um sentido.
practice-miss-chain = Não é { $guess }, porque uma jogada usa só uma ligação.
practice-miss-ladder = Não é { $guess }, porque você parou no pé da escada, e ali o peão sobe.
practice-miss-snake = Não é { $guess }, porque você parou na cabeça da cobra, e ali o peão desce.
practice-miss-returned = Não é { $guess }, porque com a resposta errada o peão volta para onde estava.
practice-miss-safe = Não é { $guess }, porque a resposta certa salva o peão de recuar.
practice-miss-no-climb = Não é { $guess }, porque com a resposta errada o peão não sobe.
practice-miss-step-on = Não é { $guess }, porque essa casa faz o peão avançar mais.
practice-miss-step-back = Não é { $guess }, porque essa casa faz o peão recuar.
practice-miss-passing-step = Não é { $guess }, porque uma casa só move o peão que cai nela.
practice-miss-one-effect = Não é { $guess }, porque na casa para onde o peão é levado não acontece mais nada.
practice-seen-before = Você já viu esta jogada, então os pontos não mudam.
practice-score = Acertos na primeira tentativa: { $right } de { $total }
practice-score-skipped = Acertos na primeira tentativa: { $right } de { $total }; sem resposta: { $skipped }
practice-ending = Esse foi o último lançamento. Acertos na primeira tentativa: { $right } de { $all }.

course-grade = A sua nota no curso é { $grade } de 100.
course-grade-so-far = Até agora você tem { $grade } dos 100 pontos.
course-right-so-far = Acertos até agora: { $right } de { $total }.
course-scenarios-left = Falta jogar: { $left } de { $all }, começando por “{ $name }”.
course-win-left = Jogue uma partida até o fim para concluir a atividade.
course-questions-left = Perguntas que faltam responder: { $left } de { $all }.
course-take-rest = Responder o resto sem jogar
course-next-question = Próxima pergunta
course-alone = Só eu
course-against-computer = Eu e o computador
course-pupil = Estudante
course-rival = Robô
course-complete = Você concluiu a atividade.
course-review = Esta visita não é registrada, porque o curso abriu a página só para consulta.
course-unreachable =
    O seu trabalho não está sendo registrado, porque esta página não consegue se conectar ao curso. Volte ao curso e
    abra-a de novo por lá.
course-elsewhere =
    O seu trabalho já não é registrado aqui, porque você abriu esta página em outra aba ou janela. Continue por lá, ou
    volte ao curso e abra-a de novo.
course-failed =
    O curso não salvou o que você fez por último. Confira a sua conexão e aperte “Tentar de novo”. Se não resolver, abra
    isto de novo pelo curso mais tarde, neste mesmo navegador.
course-retry = Tentar de novo
course-saved = O seu trabalho foi salvo.

plain-keys = Avance e volte com as setas para baixo e para cima.
plain-cut = Esta prévia vai só até a jogada { $move }. O resto está na tabela abaixo.
plain-real-die =
    Para jogar agora, pegue { $dice ->
        [one] um dado de verdade
       *[other] dois dados de verdade
    } e um peão para cada jogador, e siga as regras abaixo.
