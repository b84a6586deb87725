page-editor-opens-it = Zum Ändern des Spiels diese Datei im Editor von snakes öffnen.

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
