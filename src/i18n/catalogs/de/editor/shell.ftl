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
