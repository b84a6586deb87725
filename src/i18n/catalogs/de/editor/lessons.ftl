editor-lessons-heading = Lektionen
editor-lessons-about =
    Ein Szenario ist eine feste Wurffolge, die der Klasse etwas Bestimmtes zeigt, jedes Mal auf dieselbe Weise.
editor-scenario-add = Szenario hinzufügen
editor-scenario-remove = Dieses Szenario entfernen
editor-scenario-gone = Dieses Szenario gibt es nicht mehr.
editor-scenario-name = Name
editor-scenario-shows = Was es zeigen soll, der Reihe nach
editor-scenario-show-more = Ereignis hinzufügen…
editor-scenario-show-less = Entfernen: { $event }
editor-scenario-rolls = Würfe, zum Beispiel 3 1 4
editor-scenario-pairs = Würfe, zum Beispiel 3+1 2+2
editor-scenario-wrong = Setzen Sie ein x hinter einen Wurf, dessen Frage falsch beantwortet wird, etwa 4x.
editor-needs-pairs = Mit zwei Würfeln besteht jeder Wurf aus zwei Zahlen, zum Beispiel 3+1.
editor-move = { $name } würfelt { $roll }: von { $from } auf { $to }.
editor-scenario-more = Hinweis und Startfelder
editor-scenario-note = Hinweis für die Klasse
editor-scenario-first = Wer zuerst würfelt
editor-scenario-start = Startfelder (leer für den üblichen Start)
editor-repair = Szenarien reparieren
editor-unmended-offer =
    { $count ->
        [one] Dieses Szenario entfernen
       *[other] Diese Szenarien entfernen
    }
editor-scenarios-misfit =
    Die Szenarien enthalten Würfe, Felder oder Mitspielende, die durch diese Änderung wegfallen würden.
editor-scenarios-misfit-offer = Ändern und Szenarien reparieren
editor-page = Was die Seite bietet
editor-page-live = Ein freies Spiel mit zufälligen Würfen
editor-page-practice = Üben: jeden Zug eines Szenarios vorhersagen
editor-page-odds = Diagramme zu den Wahrscheinlichkeiten
