## The editor

editor-name = Spielbrett-Editor
editor-window-title = { $title } – Spielbrett-Editor
editor-cannot-run =
    Der Spielbrett-Editor kann hier nicht laufen. Laden Sie diese Datei herunter oder bitten Sie um einen Link, und
    öffnen Sie sie in einer aktuellen Version von Chrome, Edge, Firefox oder Safari, mit aktiviertem JavaScript und
    WebAssembly.
editor-private = Alles geschieht auf diesem Gerät. Nichts, was Sie schreiben oder öffnen, wird irgendwohin gesendet.
editor-own-language = Sprache dieses Editors

editor-new = Neu
editor-open = Öffnen
editor-undo = Rückgängig
editor-redo = Wiederholen
editor-try = Testen
editor-print = Drucken
editor-save = Speichern

editor-close = Schließen
editor-cancel = Abbrechen
editor-working = Wird berechnet…
editor-stop = Anhalten
editor-stopped = Angehalten. Ihr Brett ist unverändert.
editor-too-slow =
    Das dauerte zu lange und wurde angehalten. Ihr Brett ist unverändert, und Sie können es weiterhin speichern.
editor-failed = Im Editor ist ein Fehler aufgetreten. Ihr Brett ist unverändert, und Sie können es weiterhin speichern.
editor-fix = Beheben
editor-needs-numbers = Geben Sie hier nur Zahlen ein.
editor-needs-whole-number = Geben Sie hier eine ganze Zahl ein.
editor-needs-number-between = Geben Sie hier eine ganze Zahl von { $least } bis { $most } ein.

editor-start-heading = Ein neues Brett beginnen
editor-preset-empty-title = Leeres Brett
editor-preset-empty = Zeichnen Sie Ihr eigenes Brett, oder lassen Sie eines erstellen.
editor-preset-habits = Ein kleines Brett mit Texten und Fragen auf den Feldern.
editor-preset-quiz = Dreißig Fragen. Wer richtig antwortet, darf stehen bleiben.
editor-preset-speaking = Gesprächsanlässe und Felder, die vor- oder zurückschicken.
editor-preset-classic = Hundert Felder, fertig zum Spielen.
editor-preset-chutes = Eine bekannte Anordnung, mit Diagrammen zu den Wahrscheinlichkeiten.
editor-preset-lesson = Eine kurze Lektion, die die Regeln Schritt für Schritt zeigt.
editor-paste-about =
    Eine Zeile pro Leiter oder Schlange: das Feld, auf dem sie beginnt, das Feld, auf dem sie endet, und nach Wunsch
    Texte für diese beiden Felder.
editor-paste-list =
    Eine einfache Liste genügt auch: ein Wort pro Zeile oder eine Frage und ihre Antwort in zwei Spalten.
editor-choose-file = Gespeicherte Seite oder Tabelle öffnen…
editor-drop = Legen Sie eine gespeicherte Seite, eine Spieldatei oder eine Tabelle hier ab, um sie zu öffnen.
editor-pasted = eingefügter Text
editor-opened = Hier ist das Brett, das Sie geöffnet haben. „Rückgängig“ holt Ihr vorheriges zurück.
editor-list-spread =
    Die Liste nannte keine Feldnummern, also sind ihre Texte über ein neues Brett verteilt. „Rückgängig“ holt Ihr
    vorheriges zurück.
editor-open-failed = { $name } konnte nicht geöffnet werden. Ihr Brett ist unverändert.
editor-paste-failed = Der eingefügte Text ließ sich nicht als Brett lesen. Ihr Brett ist unverändert.
editor-at-line = Zeile { $line }: { $problem }
editor-at-row = Zeile { $row }: { $problem }
editor-at-cell = Zeile { $row }, Spalte { $column }: { $problem }
editor-drafts = Ungespeicherte Entwürfe in diesem Browser
editor-draft-undone = Stand vor „Rückgängig“, { $time }
editor-draft-synopsis = { $rows } × { $columns } · Fragen: { $questions } · Bilder: { $pictures }
editor-draft-discard = Verwerfen
editor-draft-discard-sure = Den Entwurf „{ $title }“ endgültig verwerfen?
editor-resumed = Hier ist der Entwurf, an dem Sie gearbeitet haben. Er ist noch nicht gespeichert.
editor-other-drafts = In diesem Browser gibt es weitere ungespeicherte Entwürfe. Sie stehen unter „Neu“.

editor-title = Titel des Spiels
editor-board = Das Spielbrett
editor-hint-draw =
    Ziehen Sie von Feld zu Feld: nach oben für eine Leiter, nach unten für eine Schlange. Ziehen Sie ein Ende, um es zu
    verschieben.
editor-hint-touch =
    Tippen Sie auf ein Feld, um es zu beschriften. Zum Zeichnen oder Verschieben einer Leiter oder Schlange gedrückt
    halten und dann ziehen.
editor-hint-connect = Wählen Sie jetzt das Ende: höher für eine Leiter, tiefer für eine Schlange.
editor-hint-move = Wählen Sie jetzt das neue Feld für dieses Ende.
editor-hint-keys =
    Die Pfeiltasten wählen ein Feld. Mit der Eingabetaste beschriften Sie es, Entf entfernt seine Leiter oder Schlange.
editor-square-heading = Texte und Bilder
editor-square-none = Wählen Sie ein Feld, um es zu beschriften oder seine Leiter oder Schlange zu ändern.
editor-clear-words = Texte aller Felder löschen
editor-square = Feld { $square }
editor-square-start = Startbereich
editor-square-text = Text oder Frage
editor-square-answer = Verdeckte Antwort, falls es eine Frage ist
editor-ladder = Leiter von { $from } nach { $to }
editor-snake = Schlange von { $from } nach { $to }
editor-connect = Leiter oder Schlange ab hier hinzufügen
editor-move-end = Dieses Ende verschieben
editor-remove = Entfernen
editor-removed = Entfernt: { $connection }.
editor-now-ladder = Jetzt geht es aufwärts, also ist aus der Schlange eine Leiter geworden.
editor-now-snake = Jetzt geht es abwärts, also ist aus der Leiter eine Schlange geworden.
editor-words-traded = Die Texte der Felder { $from } und { $to } haben die Plätze getauscht.
editor-words-stay = Der Text von Feld { $square } bleibt, wo er war.
editor-off-the-board = Dort läge ein Ende außerhalb des Bretts.
editor-ends-meet = Hier liegt das andere Ende. Wählen Sie ein anderes Feld.

editor-action = Wer hier landet
editor-action-none = Nichts passiert
editor-action-on = Geh vor
editor-action-back = Geh zurück
editor-action-steps = Felder
editor-action-start = Geh zurück zum Start
editor-action-miss = Setze einmal aus
editor-action-again = Würfle noch einmal
editor-action-on-by =
    Geh { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    } vor
editor-action-back-by =
    Geh { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    } zurück
editor-action-idle = Text allein ändert keinen Zug. Soll dieses Feld tun, was darauf steht?
editor-action-offer = So einstellen: { $action }
editor-actions-idle = Text allein ändert keinen Zug. Diese Felder tun noch nicht, was darauf steht: { $list }.
editor-actions-offer = So einstellen

editor-show-board = Brett
editor-questions = Fragen
editor-cards-none =
    Es gibt noch keine Fragen. Fügen Sie welche hinzu, dann gilt ein Zug nur nach einer richtigen Antwort.
editor-cards-bring =
    Haben Sie sie in einem Dokument oder einer Tabelle? Fügen Sie sie auf dieser Seite ein, oder drücken Sie „Öffnen“.
editor-cards-find = Frage suchen
editor-cards-none-found = Keine Frage enthält diese Wörter.
editor-cards-unfinished = Diesen Fragen fehlt der Text oder die richtige Antwort: { $list }.
editor-card-add = Frage hinzufügen
editor-card-new = Neue Frage
editor-card-text = Frage
editor-card-answer = Richtige Antwort
editor-card-wrong = Falsche Antworten, eine pro Zeile
editor-card-also = Weitere gültige Antworten, eine pro Zeile
editor-square-choices = Auswahl und weitere Antworten
editor-card-chosen = Die richtige und die falschen Antworten stehen gemischt zur Auswahl.
editor-card-typed = Sind keine falschen Antworten eingetragen, wird die Antwort eingetippt oder laut gesagt.
editor-card-judged = Ist keine richtige Antwort eingetragen, entscheidet die Klasse, ob die Antwort gilt.
editor-card-chosen-in-order = Die richtige und die falschen Antworten stehen in Ihrer Reihenfolge zur Auswahl.
editor-card-keeps-order = Meine Reihenfolge beibehalten
editor-card-answer-place = Platz der richtigen Antwort
editor-card-answer-first = Am Anfang
editor-card-answer-after = Nach „{ $choice }“
editor-card-exact = Nur die genaue Schreibweise gilt, mit Großbuchstaben und Akzenten
editor-card-within = Erlaubte Abweichung einer Zahl
editor-card-explanation = Erklärung zur Antwort, wenn Sie möchten
editor-card-accept-halves = Auch { $list } einzeln gelten lassen
editor-card-try = Probieren Sie eine Antwort aus, wie ein Kind sie tippen würde
editor-card-try-right = Richtig.
editor-card-try-again = Fast. Es gibt einen weiteren Versuch, mit diesem Hinweis:
editor-card-try-wrong = Falsch.
editor-card-place = Nummer
editor-card-up = Nach oben
editor-card-down = Nach unten
editor-card-removed = Frage { $number } entfernt: { $text }
editor-ask = Wann wird gefragt?
editor-ask-landings = Auf jedem Feld
editor-ask-landings-about = Bei einer falschen Antwort geht die Figur zurück. Eine richtige rettet vor der Schlange.
editor-ask-connections = Nur bei Leitern und Schlangen
editor-ask-connections-about = Eine richtige Antwort führt die Leiter hinauf oder rettet vor der Schlange.
editor-ask-never = Nie
editor-ask-never-about = Nur die Würfel entscheiden.
editor-ask-own = Ein Feld, dessen Text eine Antwort hat, stellt seine eigene Frage.

editor-length-heading = Wie lange ein Spiel dauert
editor-length =
    Etwa { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
editor-length-short = Unter einer Minute
editor-length-usual = Die meisten Spiele dauern { $least } bis { $most } Minuten, bei { $seconds } Sekunden pro Zug.
editor-length-pace = Das gilt bei { $seconds } Sekunden pro Zug.
editor-length-pace-asking =
    Das gilt bei { $seconds } Sekunden pro Zug und { $question } Sekunden pro Frage, wenn { $percent } von 100 Antworten
    richtig sind.
editor-length-asks =
    Pro Spiel gibt es etwa { $count ->
        [one] { $count } Frage
       *[other] { $count } Fragen
    }.
editor-length-endless = Es endet vielleicht nie
editor-length-unknown = Zu lang zum Berechnen
editor-minutes = Verfügbare Minuten
editor-fit = An diese Dauer anpassen
editor-fit-offer = Auf einem Brett mit { $rows } × { $columns } Feldern anlegen
editor-needs-minutes = Geben Sie ein, wie viele Minuten ein Spiel dauern soll.
editor-another = Andere Anordnung
editor-laid-out = Die Leitern und Schlangen wurden neu angeordnet.
editor-counts = Wie viele Leitern und Schlangen
editor-counts-about = Für die nächste Anordnung. Leer lassen, um die jetzige Anzahl zu behalten.
editor-assume = Wie schnell Ihre Klasse spielt
editor-assume-turn = Sekunden pro Zug
editor-assume-question = Zusätzliche Sekunden pro Frage
editor-assume-right = Richtige Antworten in Prozent
editor-ladders = Leitern
editor-snakes = Schlangen

editor-game-heading = Brett und Mitspielende
editor-rows = Zeilen
editor-columns = Spalten
editor-resize-connections =
    Auf ein Brett, das bei { $finish } endet, passen diese Leitern und Schlangen nicht: { $list }.
editor-resize-words = Auf ein Brett, das bei { $finish } endet, passen die Texte dieser Felder nicht: { $list }.
editor-resize-actions = Auf ein Brett, das bei { $finish } endet, passen die Aktionen dieser Felder nicht: { $list }.
editor-resize-offer = Mit { $rows } × { $columns } Feldern neu anlegen
editor-resized = Leitern, Schlangen und Texte liegen weiterhin auf den Feldern mit denselben Nummern.
editor-players = Mitspielende
editor-player-name = Name für Figur { $number }
editor-game-language = Sprache des Spiels
editor-intro = Einleitung für die Mitspielenden

editor-rules-heading = Regeln
editor-dice = Würfel
editor-dice-one = Ein Würfel
editor-dice-two = Zwei Würfel
editor-overshoot = Wenn ein Wurf über das Ziel hinausgeht
editor-overshoot-stay = Die Figur bleibt stehen
editor-overshoot-bounce = Die Figur zieht den Rest rückwärts
editor-overshoot-win = Die Figur gewinnt
editor-roll-again = Würfe, die einen Extrawurf bringen
editor-doubles = Pasch
editor-more-rules = Weitere Regeln
editor-third = Der dritte Wurf in Folge, der einen Extrawurf bringt
editor-third-play = Er zählt wie jeder andere
editor-third-void = Er zählt nicht
editor-third-undo = Er macht den ganzen Zug rückgängig
editor-third-restart = Er schickt die Figur zurück zum Start
editor-sides = Seiten des Würfels
editor-faces = Zahlen auf dem Würfel
editor-start = Wo die Figuren starten
editor-start-off-board = Vor dem Brett
editor-start-on-one = Auf Feld 1
editor-enter-on = Würfe, mit denen eine Figur ins Spiel kommt (alle, wenn keiner gewählt ist)
editor-chain = Endet eine Leiter oder Schlange, wo eine andere beginnt, zieht die Figur weiter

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

editor-preview = Die Seite, wie die Mitspielenden sie sehen
editor-preview-about = Das ist die echte Seite. Hier zu spielen ändert nichts.
editor-back = Zurück zum Brett
editor-share-heading = Speichern und teilen
editor-kept-saved =
    Nichts Neues zu speichern. Die gespeicherte Seite ist Ihr Original: Öffnen Sie sie hier, um sie wieder zu ändern.
editor-kept-draft =
    Noch nicht gespeichert. Dieser Browser behält vorerst einen Entwurf, aber Ihr Original ist die gespeicherte Seite.
editor-kept-nowhere =
    Noch nicht gespeichert, und dieser Browser kann keinen Entwurf behalten. Ihr Original ist die gespeicherte Seite.
editor-saved = Sie finden { $name } in Ihren Downloads.
editor-saved-whole =
    Sie finden { $name } in Ihren Downloads. Das ist Ihr Original: Öffnen Sie es hier, um es wieder zu ändern.
editor-saved-instead =
    Die Seite ließ sich nicht erstellen. Ihre Arbeit wurde daher als Spieldatei { $name } gespeichert, die sich hier
    öffnen lässt.
editor-export-page = Seite zum Spielen
editor-export-page-about = Als Anhang senden. Für iPhone oder iPad online stellen und den Link senden.
editor-export-poster = Poster
editor-export-poster-about = Öffnen und drucken, oder zum Versenden als PDF drucken.
editor-export-worksheet = Arbeitsblatt
editor-export-worksheet-about = Die Szenarien zum Ausfüllen, mit Lösungen. Zum Ausdrucken.
editor-export-cards = Fragekarten
editor-export-cards-about = Die Fragen zum Ausschneiden, die Antworten getrennt. Zum Ausdrucken.
editor-export-scorm = SCORM-Paket
editor-export-scorm-about =
    Auf Ihre Lernplattform hochladen, ohne es zu entpacken. Dort die beste Bewertung auf 100 setzen und den ersten
    Versuch zählen lassen.
editor-export-svg = Zeichnung (SVG)
editor-export-svg-about = Nur das Brett, in jeder Größe scharf, für ein Dokument.
editor-export-game = Spieldatei
editor-export-game-about = Das Spiel als reiner Text, zum Weitergeben an andere, die Spiele erstellen.
editor-export-more = Weitere Dateiarten
editor-export-iframe = Code für eine Website
editor-export-iframe-about = Den Text in Ihre Website einfügen und die Seite daneben hochladen.
editor-export-matrix = Übergangsmatrix
editor-export-matrix-about =
    Die Wahrscheinlichkeiten eines Zugs als Tabelle, für eine Tabellenkalkulation oder ein Programm.
