## What a move can show

problem-event-pass = Vorbeiziehen an einer Leiter oder Schlange
problem-event-overshoot = Wurf über das Ziel hinaus
problem-event-exact = Punktlandung im Ziel
problem-event-climb = Aufstieg über eine Leiter
problem-event-slide = Abrutschen über eine Schlange
problem-event-chain = Leiter oder Schlange, die zur nächsten führt
problem-event-no-chain = Nur eine Leiter oder Schlange pro Wurf
problem-event-endpoint = Landung oben an einer Leiter oder am Schwanz einer Schlange
problem-event-waiting = Warten am Start
problem-event-penalty = Strafe für das dritte Mal in Folge
problem-event-share = Zwei Figuren auf einem Feld
problem-event-six = Sechs ohne Extrawurf
problem-event-again = Extrawurf
problem-event-win = Sieg
problem-event-step = Feld, das die Figur vor- oder zurückschickt
problem-event-miss = Aussetzen
problem-event-extra = Feld mit Extrawurf
problem-event-right = Richtige Antwort
problem-event-wrong = Falsche Antwort
problem-event = { $name }
problem-event-with-keyword = "{ $keyword }" ({ $name })

## What only playing shows

problem-cannot-be-won =
    Auf diesem Brett kann niemand gewinnen: Das Ziel, { $finish }, ist von { $squares } aus nicht erreichbar.
problem-live-game-cannot-be-won =
    Ein freies Spiel kann auf diesem Brett niemand gewinnen: Das Ziel, { $finish }, ist von { $squares } aus nicht
    erreichbar.
problem-live-game-cannot-be-won-advice = Oder geben Sie der Seite ein Szenario statt des freien Spiels.
problem-can-be-trapped =
    Eine Figur kann für immer stecken bleiben: Das Ziel, { $finish }, ist von { $squares } aus nicht erreichbar.
problem-trapped-advice =
    Suchen Sie nach einer Reihe von Schlangen, die kein Wurf überspringt, oder einem Ziel, das kein Wurf genau trifft.
problem-trapped-by-overshoot-advice =
    Der kleinste Wurf, { $roll }, geht von { $square } aus über das Ziel hinaus. Lassen Sie einen solchen Wurf gewinnen.
problem-nothing-to-play = Auf dieser Seite gäbe es nichts zu spielen: kein Szenario und kein freies Spiel.
problem-nothing-to-play-advice = Fügen Sie ein Szenario hinzu, oder schalten Sie das freie Spiel ein.
problem-idle-rolls =
    Im Szenario { $scenario } gewinnt { $player } mit Wurf { $number }; in der Wurffolge { $left ->
        [one] bleibt { $left } Wurf
       *[other] bleiben { $left } Würfe
    } übrig.
problem-idle-rolls-advice = Beenden Sie die Wurffolge mit dem Sieg.
problem-point-lost = Das Szenario { $scenario } zeigt dies nicht mehr: { $events }.
problem-point-without-rolls = Das Szenario { $scenario } hat noch keine Würfe und zeigt daher dies nicht: { $events }.
problem-point-lost-advice = Das Reparieren findet die ähnlichsten Würfe, die es zeigen.
problem-claims-stale = Das Szenario { $scenario } läuft nicht mehr so ab wie erwartet: { $differences }.
problem-claims-stale-advice = Ist die Änderung gewollt, bringen Sie die Erwartung auf den neuen Stand.
problem-claims-stale-too-advice = Das Reparieren bringt auch das auf den neuen Stand.
problem-claims-keep-point-advice =
    Damit sein Zweck erhalten bleibt, nennen Sie die Ereignisse, die es zeigt, und reparieren Sie es.
problem-claims = { $others }; { $last }
problem-claim-move = Wurf { $number } bringt { $player } auf { $is }, nicht auf { $was }
problem-claim-length =
    es hat { $is ->
        [one] { $is } Wurf
       *[other] { $is } Würfe
    }, nicht { $was }
problem-claim-end = { $player } steht am Ende auf { $is }, nicht auf { $was }
problem-claim-end-after = { $player } steht am Ende auf { $is }, nicht auf { $was } (Wurf { $number })
problem-claim-next = nach Wurf { $number } ist { $is } an der Reihe (erwartet: { $was })
problem-claim-winner = nach Wurf { $number } gewinnt { $is } (erwartet: { $was })
problem-claim-nobody = niemand

problem-few-choices =
    Es gibt zu wenige verschiedene Antworten, um { $count } zur Auswahl zu stellen. Diese Fragen haben daher weniger:
    { $list }.
