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
editor-import-stays = Mitspielende und Regeln bleiben, wie sie sind.
editor-import-covers =
    Das ersetzt den Text auf { $count ->
        [one] { $count } Feld
       *[other] { $count } Feldern
    }.
editor-import-accept = Übernehmen
editor-import-source = Ihre Vorlage
editor-import-more = Mehr zeigen ({ $number } ausgeblendet)
editor-import-marked = Zu prüfen: { $number }
editor-import-pictures = Bilder dazu wählen…
editor-import-as-one = Als einen Text einfügen
editor-import-inherited = Diese Zeilen haben keine Kopfzeile und übernehmen daher die Spalten Ihrer letzten Tabelle.
editor-import-column = Inhalt von Spalte { $column }
editor-import-has-header = Mit Kopfzeile
editor-import-in-column = Spalte { $column }: { $problem }
editor-import-made = Was daraus wird ({ $number })
editor-import-question = Frage
editor-import-answer = Lösung
editor-import-choice = Option
editor-import-wrong = Falsche Antwort
editor-import-also = Auch richtig
editor-import-explanation = Erklärung
editor-import-picture = Bilddatei
editor-import-unused = Nicht verwenden
editor-import-from = Von Feld
editor-import-to = Zu Feld
editor-import-bottom = Unteres Feld
editor-import-top = Oberes Feld
editor-import-end-words = Text am Ende
editor-import-kind = Art
editor-import-choices = Alle Optionen
editor-import-square = Feld
editor-import-words = Text
editor-import-effect = Wirkung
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
