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

editor-sheets = Größe des Posters
editor-sheets-one = Ein Blatt
editor-sheets-tiled = { $rows } mal { $columns } Blätter
editor-export-png = Bild (PNG)
editor-export-png-about = Nur das Brett, für eine Folie oder eine Nachricht.

editor-link-make = Link zum Spielen
editor-link-make-about = Er öffnet sich im Browser, ganz ohne Download.
editor-link-about =
    Der Link enthält das ganze Spiel, und nichts wird online gespeichert. Erstellen Sie nach einer Änderung einen neuen
    Link.
editor-link-copy = Link kopieren
editor-link-try = Link ausprobieren
editor-link-copied = Der Link ist kopiert. Fügen Sie ihn in eine Nachricht ein.
editor-link-copy-yourself =
    Dieser Browser hat den Link nicht kopiert. Er ist markiert, damit Sie ihn selbst kopieren können.
editor-link-local =
    Dieser Editor liegt auf Ihrem eigenen Gerät, daher funktioniert der Link bei niemandem sonst. Erstellen Sie ihn in
    einem Editor, der online ist, oder senden Sie die gespeicherte Seite.
editor-link-long =
    Dieser Link ist für manche Nachrichten zu lang und würde dort abgeschnitten (Zeichen: { $length }). Probieren Sie
    ihn aus, bevor Sie ihn weitergeben, oder senden Sie die gespeicherte Seite.
editor-link-impossible = Dieses Spiel ist zu groß für einen Link. Senden Sie stattdessen die gespeicherte Seite.
editor-send = Teilen
editor-send-failed =
    Dieser Browser konnte das Spiel nicht teilen. Drücken Sie noch einmal „Teilen“, oder speichern und senden Sie die
    Seite.

editor-link-edit = Dieses Spiel im Editor öffnen
editor-link-make-own = Ein eigenes Spiel erstellen
editor-link-cut-short = Dieser Link ist abgeschnitten oder beschädigt, daher lässt sich das Spiel nicht öffnen.
editor-link-cut-short-advice =
    Bitte den ganzen Link in den Browser kopieren, oder das Spiel noch einmal als Datei schicken lassen.
editor-link-too-large = Dieser Link enthält mehr, als ein Spiel enthalten darf, und wurde daher nicht geöffnet.
editor-link-refused = Das Spiel in diesem Link lässt sich nicht spielen.

editor-export-homework = Hausaufgabe
editor-export-homework-about = Eine Datei für die ganze Klasse. Jedes Kind schickt Ihnen ein kurzes Ergebnis zurück.
editor-homework-link = Link zur Hausaufgabe
editor-results = Ergebnisse der Klasse
editor-results-about = Fügen Sie ein, was die Kinder geschickt haben, und sehen Sie, wer Hilfe braucht.
editor-results-paste = Fügen Sie alles ein, was zurückkam, oder ziehen Sie es hierher. Anderer Text stört nicht.
editor-results-files = Dateien wählen
editor-results-read = Gelesene Ergebnisse: { $count }.
editor-results-none =
    Darin steht kein Ergebnis. Ein Ergebnis ist eine lange Buchstabenfolge, die mit „snakesresult“ beginnt.
editor-results-empty-file = { $name } enthält kein Ergebnis.
editor-results-damaged =
    Das Ergebnis von { $name } ist abgeschnitten oder beschädigt. Lassen Sie es sich noch einmal schicken.
editor-results-of-another = Das Ergebnis von { $name } gehört zu einem anderen Spiel.
editor-results-newer = Ein Ergebnis stammt aus einer neueren Version. Öffnen Sie es im neuesten Editor.
editor-results-too-many =
    Ein Spiel kann höchstens { $most } Ergebnisse haben, daher wurde keines von diesen hinzugefügt.
editor-results-too-large = Das sind mehr als { $megabytes } MB auf einmal, daher wurde nichts gelesen.
editor-results-unkept =
    Dieser Browser kann nicht alle Ergebnisse behalten. Speichern Sie die Tabelle, bevor Sie ihn schließen.
editor-results-others =
    Ergebnisse zu diesen Fragen, die Sie unter einem anderen Titel oder für einen anderen Fragenstapel eingefügt haben:
    { $count }.
editor-results-show-others = Auch hier zeigen
editor-results-csv = Als Tabelle speichern (CSV)
editor-results-delete = Ergebnisse löschen
editor-results-deleted = Die Ergebnisse sind gelöscht.
editor-results-pupils = Kinder, die mit den wenigsten richtigen Antworten zuerst
editor-results-questions = Fragen, die mit den meisten Fehlern zuerst
editor-results-name = Name
editor-results-right = Richtig
editor-results-answered = Beantwortet
editor-results-score = { $right } von { $total }
editor-results-attempt = { $name } (Versuch { $number })
editor-results-question = Frage { $number }: { $text }
editor-results-missed = Falsch bei { $missed } von { $asked }
editor-results-answer = Antwort: { $answer }
editor-results-accept = Gelten lassen
editor-results-accepted =
    „{ $response }“ gilt jetzt als richtig, und alle sind neu bewertet. Speichern Sie das Spiel, damit das so bleibt.
editor-results-more = Weitere Antworten ({ $count })
