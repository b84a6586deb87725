## Laying out a board

problem-design-length = Die Dauer muss über 0 liegen und darf höchstens { $most } Züge betragen.
problem-design-size =
    Ein Brett lässt sich mit 2 bis { $squares } Feldern anlegen, in höchstens { $side } Zeilen und { $side } Spalten.
problem-design-too-many = Auf dieses Brett passen insgesamt höchstens { $most } Leitern und Schlangen, nicht { $asked }.
problem-design-too-many-advice = Wählen Sie weniger oder ein größeres Brett.
problem-design-too-many-words = { $worded } Felder haben Text oder Bilder, und dieses Brett hat nur { $squares }.
problem-design-too-many-words-advice = Wählen Sie ein größeres Brett, oder entfernen Sie einige Texte oder Bilder.
problem-design-bounce =
    Mit einer { $roll } könnte eine Figur bei { $squares } Feldern rückwärts über den Start hinaus ziehen.
problem-design-bounce-advice =
    Wählen Sie ein größeres Brett, einen kleineren Würfel oder eine andere Regel für das Ziel.
problem-design-too-much-work = Dieses Brett ist zu groß, um es mit diesen Würfeln anzulegen.
problem-design-too-much-work-advice = Wählen Sie ein kleineres Brett oder Würfel mit weniger Seiten.
problem-design-trapped = Nach diesen Regeln könnte eine Figur in jeder versuchten Anordnung für immer stecken bleiben.
problem-design-trapped-advice =
    Lassen Sie einen Wurf über das Ziel hinaus gewinnen, oder nehmen Sie einen Würfel mit einer 1.
problem-design-fewer =
    Die Leitern und Schlangen würden dieses Brett überfüllen, daher beträgt ihre Zahl jetzt { $new } statt { $old }.
problem-design-turns-out-of-reach =
    Es wurde keine Anordnung gefunden, bei der eine Figur { $target ->
        [one] { $target } Zug
       *[other] { $target } Züge
    } braucht. Bei den gefundenen sind es { $least } bis { $most }.
problem-design-minutes-out-of-reach =
    Es wurde keine Anordnung gefunden, bei der ein Spiel { $target ->
        [one] { $target } Minute
       *[other] { $target } Minuten
    } dauert. Bei den gefundenen sind es { $least } bis { $most }.
problem-design-shorter-advice =
    Wählen Sie für ein kürzeres Spiel ein kleineres Brett, mehr Leitern oder weniger Schlangen.
problem-design-longer-advice =
    Wählen Sie für ein längeres Spiel ein größeres Brett, mehr Schlangen oder weniger Leitern.
problem-design-finer-advice = Mehr Leitern und Schlangen erlauben feinere Zwischenstufen.
problem-design-action-off = Die Aktion auf Feld { $square } passt nicht auf ein Brett, das bei { $finish } endet.
problem-design-action-off-advice = Wählen Sie ein größeres Brett, oder verschieben Sie die Aktion.

problem-design-already = Das Spiel dauert schon so lange, daher wurde nichts geändert.
problem-design-afresh =
    Keine kleine Änderung erreicht diese Dauer, daher wurden die Leitern und Schlangen neu angeordnet.
problem-design-ladder-moved = Die Leiter von { $from } nach { $to } führt jetzt von { $start } nach { $end }.
problem-design-snake-moved = Die Schlange von { $from } nach { $to } führt jetzt von { $start } nach { $end }.
problem-design-words-followed = Die Texte dieser Felder sind mit ihren Leitern und Schlangen umgezogen: { $moves }.
problem-design-way = von { $from } nach { $to }
problem-design-words-displaced = Diese Texte konnten nicht auf ihren Feldern bleiben und wurden verschoben: { $moves }.
problem-design-words-way = „{ $words }“ von { $from } nach { $to }
problem-design-words-parted = Diese Texte verbindet keine Leiter oder Schlange mehr: { $pairs }.
problem-design-words-pair = „{ $cause }“ auf { $from } und „{ $effect }“ auf { $to }
problem-design-words-parted-advice =
    Damit sie zusammenbleiben, wählen Sie ein größeres Brett oder mehr Leitern und Schlangen.
