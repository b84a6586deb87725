## Problems

problem-board-rows = Ein Brett hat 1 bis { $most } Zeilen, nicht { $given }.
problem-board-columns = Ein Brett hat 1 bis { $most } Spalten, nicht { $given }.
problem-board-too-small = Ein Brett braucht mindestens 2 Felder, nicht 1.

problem-ladder-off-board = Die Leiter von { $from } nach { $to } passt nicht: { $square } liegt außerhalb des Bretts.
problem-snake-off-board = Die Schlange von { $from } nach { $to } passt nicht: { $square } liegt außerhalb des Bretts.
problem-off-board-advice = Das erste Feld ist 1.
problem-ladder-past-finish =
    Die Leiter von { $from } nach { $to } passt nicht: { $square } liegt hinter dem Ziel, { $finish }.
problem-snake-past-finish =
    Die Schlange von { $from } nach { $to } passt nicht: { $square } liegt hinter dem Ziel, { $finish }.
problem-past-finish-advice = Wählen Sie ein Feld auf dem Brett, oder fügen Sie Zeilen oder Spalten hinzu.
problem-ladder-goes-nowhere = Die Leiter von { $from } nach { $to } endet, wo sie beginnt.
problem-snake-goes-nowhere = Die Schlange von { $from } nach { $to } endet, wo sie beginnt.
problem-goes-nowhere-advice = Ändern Sie ein Ende, oder entfernen Sie sie.
problem-ladder-goes-down = Die Leiter von { $from } nach { $to } führt abwärts.
problem-snake-goes-up = Die Schlange von { $from } nach { $to } führt aufwärts.
problem-snake-on-finish = Die Schlange von { $from } nach { $to } beginnt im Ziel.
problem-snake-on-finish-advice =
    Eine Figur, die dort ankommt, hat gewonnen: Lassen Sie die Schlange auf einem früheren Feld beginnen.
problem-snake-ends-off-board =
    Die Schlange von { $from } nach { $to } endet vor dem Brett, aber die Figuren starten auf 1.
problem-snake-ends-off-board-advice = Lassen Sie sie auf 1 enden oder die Figuren vor dem Brett starten.
problem-shared-start = Zwei Verbindungen beginnen auf { $square }.
problem-shared-start-advice =
    Auf einem Feld beginnt höchstens eine Leiter oder Schlange: Verschieben oder entfernen Sie eine.
problem-chain-loop = Mit Ketten liefe eine Figur endlos im Kreis: { $squares }.
problem-chain-too-long = Eine Kette hat höchstens { $most } Verbindungen, aber diese geht weiter: { $squares }.
problem-chain-advice = Verschieben Sie eines dieser Enden, oder schalten Sie Ketten aus.

problem-words-off-board = Feld { $square } hat einen Text, aber das Brett reicht von 1 bis { $finish }.
problem-words-off-board-advice = Verschieben oder entfernen Sie den Text, oder fügen Sie Zeilen oder Spalten hinzu.
problem-words-differ = Feld { $square } hat zwei verschiedene Texte.
problem-words-too-long = Der Text auf Feld { $square } darf höchstens { $most } Zeichen haben, nicht { $count }.
problem-answer-too-long = Die Antwort zu Feld { $square } darf höchstens { $most } Zeichen haben, nicht { $count }.
problem-answer-without-question = Feld { $square } hat eine Antwort, aber keine Frage.
problem-answer-without-question-advice = Schreiben Sie den Text des Felds, oder entfernen Sie die Antwort.

problem-player-count = Ein Spiel hat 1 bis { $most } Mitspielende, nicht { $given }.
problem-name-empty = Wer mitspielt, braucht einen Namen.
problem-name-too-long = Ein Name hat 1 bis { $most } Zeichen, nicht { $given }.
problem-name-twice = Der Name { $name } kommt zweimal vor.
problem-name-twice-advice = Geben Sie allen einen eigenen Namen.
problem-no-such-player = Niemand im Spiel heißt { $name }.
problem-no-such-player-advice = Ändern Sie das Szenario, das diese Person nennt, oder fügen Sie die Person wieder hinzu.

problem-die-faces = Ein Würfel hat 1 bis { $most } Seiten, nicht { $given }.
problem-face-range = Eine Würfelseite zeigt 1 bis { $most }, nicht { $given }.
problem-doubles-with-one-die = Mit einem Würfel gibt es keinen Pasch.
problem-doubles-with-one-die-advice = Spielen Sie mit zwei Würfeln, oder wählen Sie eine andere Regel für den Extrawurf.
problem-roll-again-impossible = Eine { $roll } kann nicht fallen, also bringt sie keinen Extrawurf.
problem-enter-impossible = Eine { $roll } kann nicht fallen, also kommt damit keine Figur ins Spiel.
problem-impossible-roll-advice = Ändern Sie diese Regel oder die Würfel.
problem-every-roll-again = Jeder Wurf bringt einen Extrawurf, also würde der Zug nie enden.
problem-every-roll-again-advice = Lassen Sie mindestens einen Wurf übrig, der den Zug beendet.
problem-enter-from-one = Die Figuren starten auf 1, also brauchen sie keinen Wurf, um ins Spiel zu kommen.
problem-enter-from-one-advice = Lassen Sie die Figuren vor dem Brett starten oder mit jedem Wurf ins Spiel kommen.
problem-bounce-off-board =
    Mit einer { $roll } könnte eine Figur vom Ziel, { $finish }, rückwärts über den Start hinaus ziehen.
problem-bounce-off-board-advice =
    Nehmen Sie ein größeres Brett, einen kleineren Würfel oder eine andere Regel für Würfe über das Ziel hinaus.

problem-scenario-count = Ein Spiel hat höchstens { $most } Szenarien, nicht { $given }.
problem-too-many-rolls = Die Szenarien haben zusammen mehr als die erlaubten { $most } Würfe.
problem-roll-needs-one-face = Mit einem Würfel besteht ein Wurf aus einer Zahl.
problem-roll-needs-two-faces = Mit zwei Würfeln besteht ein Wurf aus zwei Zahlen.
problem-face-not-on-die = { $face } steht nicht auf einem Würfel mit { $faces }.
problem-rolls-advice = Ändern Sie die Würfe des Szenarios oder die Würfel.
problem-place-off-board = { $square } liegt außerhalb des Bretts, dessen Ziel { $finish } ist.
problem-staged-past-finish = Dort kann keine Figur aufgestellt werden: { $square } liegt hinter dem Ziel, { $finish }.
problem-staged-on-finish = Im Ziel kann keine Figur aufgestellt werden: Sie hätte schon gewonnen.
problem-staged-on-zero = Die Figuren starten auf 1, also gibt es kein Feld 0.
problem-staged-advice = Wählen Sie ein Feld von { $first } bis { $last }.
problem-practice-without-scenarios =
    Geübt wird mit Szenarien. Dieses Spiel hat keine, also bietet seine Seite das Üben nicht an.
problem-worksheet-without-scenarios = Ein Arbeitsblatt besteht aus Szenarien, und dieses Spiel hat keine.
problem-worksheet-without-scenarios-advice = Fügen Sie unter „Lektionen“ ein Szenario hinzu.

problem-game-too-large = Als Datei hätte dieses Spiel { $megabytes } MB, zu viel, um es wieder zu öffnen.
problem-page-too-large = Diese Seite hätte { $megabytes } MB, zu viel, um sie wieder zu öffnen.
problem-size-advice = Kürzen Sie die längsten Texte, oder verwenden Sie weniger Szenarien.
problem-too-large-to-mail =
    Diese Seite hat { $megabytes } MB und ist vielleicht zu groß für eine E-Mail: Viele Server erlauben nur { $most }
    MB.
problem-too-large-to-mail-advice = Senden Sie einen Link, oder kürzen Sie die Texte und Szenarien.
problem-file-empty = Es steht nichts darin.
problem-page-without-game =
    Darin ist kein Spiel. Ein Poster, ein Arbeitsblatt oder ein Bild lässt sich nicht wieder öffnen: Öffnen Sie die
    Seite zum Spielen oder die Spieldatei.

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
problem-event-with-keyword = "{ $keyword }" ({ $name })

## What only playing shows

problem-cannot-be-won =
    Auf diesem Brett kann niemand gewinnen: Das Ziel, { $finish }, ist von { $squares } aus nicht erreichbar.
problem-live-game-cannot-be-won =
    Ein freies Spiel kann auf diesem Brett niemand gewinnen: Das Ziel, { $finish }, ist von { $squares } aus nicht
    erreichbar.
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
problem-claims-stale = Das Szenario { $scenario } läuft nicht mehr so ab wie erwartet.
problem-claims-stale-advice = Ist die Änderung gewollt, bringt das Reparieren es auf den neuen Stand.
