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
problem-event-step = uma casa que faz avançar ou recuar
problem-event-miss = a perda da vez
problem-event-extra = uma casa que dá outro lançamento
problem-event-right = uma resposta certa
problem-event-wrong = uma resposta errada
problem-event = { $name }
problem-event-with-keyword = "{ $keyword }" ({ $name })

## What only playing shows

problem-cannot-be-won =
    Não é possível vencer neste tabuleiro: não se alcança a chegada, { $finish }, a partir de { $squares }.
problem-live-game-cannot-be-won =
    Não é possível vencer uma partida livre neste tabuleiro: não se alcança a chegada, { $finish }, a partir de
    { $squares }.
problem-live-game-cannot-be-won-advice = Ou ponha na página um cenário no lugar da partida livre.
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
problem-point-lost-advice = O reparo encontra os lançamentos mais parecidos que mostram isso.
problem-claims-stale = O cenário { $scenario } já não dá o resultado que espera: { $differences }.
problem-claims-stale-advice = Se a mudança for intencional, atualize o resultado esperado.
problem-claims-stale-too-advice = O reparo atualiza isto também.
problem-claims-keep-point-advice = Para manter o seu propósito, liste os eventos que ele mostra e repare-o.
problem-claims = { $others }; { $last }
problem-claim-move = a jogada { $number } leva { $player } ao { $is }, não ao { $was }
problem-claim-length =
    ele tem { $is ->
        [1] { $is } jogada
       *[other] { $is } jogadas
    }, não { $was }
problem-claim-end = { $player } termina no { $is }, não no { $was }
problem-claim-end-after = { $player } termina no { $is }, não no { $was } (jogada { $number })
problem-claim-next = vez após a jogada { $number }: { $is } (esperado: { $was })
problem-claim-winner = vitória após a jogada { $number }: { $is } (esperado: { $was })
problem-claim-nobody = ninguém

problem-few-choices =
    Não há respostas diferentes suficientes para { $count } alternativas, então estas perguntas têm menos: { $list }.
