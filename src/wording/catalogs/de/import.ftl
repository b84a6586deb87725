editor-import-paste = Oder fügen Sie eine Liste, Ihre Fragen oder ein Brett aus einem Dokument oder einer Tabelle ein
editor-import-look = Ergebnis ansehen
editor-import-example-item-1 = Nenne drei Obstsorten.
editor-import-example-item-2 = Was hast du heute gemacht?
editor-import-example-question-1 = Was machen Bienen?
editor-import-example-answer-1 = Honig
editor-import-example-question-2 = Wie viel ist 7 · 8?
editor-import-example-ladder = Du hilfst einem Freund
editor-import-example-snake = Du lässt Müll liegen

editor-import-heading = Ist es so gemeint?
editor-import-shape = Lesen als
editor-import-list = Liste
editor-import-questions = Fragen
editor-import-board = Spielbrett
editor-import-use = Was soll damit geschehen?
editor-import-new = Ein neues Brett erstellen
editor-import-add-items = Die Einträge meinem Brett hinzufügen
editor-import-add-from = Die Einträge ab Feld { $square } eintragen
editor-import-add-cards = Die Fragen meinem Brett hinzufügen
editor-import-stays = Ihre Sprache, Mitspielenden und Regeln bleiben, wie sie sind.
editor-import-covers =
    Das ersetzt den Text auf { $count ->
        [one] { $count } Feld
       *[other] { $count } Feldern
    }.
editor-import-accept = Übernehmen
editor-import-more =
    Es gibt { $count ->
        [one] { $count } weitere Zeile
       *[other] { $count } weitere Zeilen
    }.

editor-import-number = Nr.
editor-import-square = Feld
editor-import-effect = Wirkung
editor-import-words = Text
editor-import-question = Frage
editor-import-answer = Antwort
editor-import-wrong = Falsche Antworten

editor-import-in-deck = Eine Karte im Stapel
editor-import-back = { $count } zurück
editor-import-forward = { $count } vor
editor-import-to-start = Zurück zum Start
editor-import-miss-turn = Einmal aussetzen
editor-import-roll-again = Noch einmal würfeln

editor-import-added-items =
    { $count ->
        [one] { $count } Eintrag wurde
       *[other] { $count } Einträge wurden
    } auf Ihr Brett geschrieben.
editor-import-added-cards =
    { $count ->
        [one] { $count } neue Frage wurde
       *[other] { $count } neue Fragen wurden
    } Ihrem Stapel hinzugefügt.
editor-import-no-room =
    Die Liste hat { $count } Einträge, aber es ist nur Platz für { $room }. Erstellen Sie ein neues Brett, oder fügen
    Sie Ihrem zuerst weitere Zeilen hinzu.
