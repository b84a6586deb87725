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
