editor-picture-add = Bild hinzufügen
editor-picture-change = Bild ändern
editor-picture-take = Foto aufnehmen
editor-picture-remove = Bild entfernen
editor-picture-alone = Bild
editor-pictures-add = Bilder hinzufügen
editor-pictures-about =
    Mehrere auf einmal füllen die Felder der Reihe nach. Sie können sie auch hier ablegen oder einfügen.
editor-pictures-clear = Bilder aller Felder entfernen
editor-drop-squares = Legen Sie ein Bild auf einem Feld ab. Mehrere füllen die Felder der Reihe nach.
editor-drop-cards = Ein Bild kommt zur geöffneten Frage. Aus weiteren werden neue Fragen.
editor-pictures-preparing = Bild { $number } von { $count } wird vorbereitet…
editor-picture-placed = Das Bild ist auf Feld { $square }.
editor-pictures-placed = Die Bilder sind auf diesen Feldern: { $list }.
editor-pictures-no-square =
    Für diese Bilder war kein Feld mehr frei: { $list }. Wählen Sie ein früheres Feld, oder vergrößern Sie das Brett.
editor-picture-asked = Das Bild ist bei Frage { $number }.
editor-pictures-asked = Die Bilder sind bei diesen Fragen: { $list }.
editor-picture-removed = Das Bild wurde entfernt.
editor-pictures-cleared = Die Felder haben jetzt keine Bilder mehr.

editor-picture-damaged =
    { $name } ist beschädigt oder kein Bild, das dieser Browser lesen kann. Speichern Sie es neu als JPEG oder PNG, und
    fügen Sie das hinzu.
editor-picture-heic =
    { $name } ist ein HEIC-Foto, das dieser Browser nicht lesen kann. Speichern Sie es als JPEG oder machen Sie ein
    Bildschirmfoto davon, und fügen Sie das hinzu.
editor-picture-svg =
    { $name } ist eine SVG-Zeichnung, die sich in einem Spiel nicht verwenden lässt. Speichern Sie sie als PNG oder
    machen Sie ein Bildschirmfoto davon, und fügen Sie das hinzu.
editor-picture-too-large =
    { $name } ist zu groß und kann nicht gelesen werden. Speichern Sie eine kleinere Kopie oder machen Sie ein
    Bildschirmfoto davon, und fügen Sie das hinzu.
editor-pictures-more-unread = Weitere Dateien, die nicht gelesen werden konnten: { $count }.
editor-picture-enclosed = Ein Bild in der Datei
editor-pictures-beside = Das Spiel braucht diese Bilder, die der Editor nicht selbst holen kann: { $list }.
editor-pictures-beside-advice =
    Legen Sie sie mit der Spieldatei in einen Ordner, jedes mit eigenem Namen, und öffnen Sie alle auf einmal. Oder
    öffnen Sie eine Seite, die daraus erstellt wurde.
editor-pictures-lost =
    Dieser Browser hat Bilder dieses Entwurfs verloren, daher erscheint er ohne sie (fehlend: { $count }). Fügen Sie sie
    neu hinzu, oder öffnen Sie Ihre gespeicherte Seite.
editor-kept-without-pictures =
    Noch nicht gespeichert, und dieser Browser kann die Bilder nicht im Entwurf behalten. Ihr Original ist die
    gespeicherte Seite.
editor-link-pictures =
    Mit seinen Bildern ist dieses Spiel zu groß für einen Link. Senden Sie stattdessen die gespeicherte Seite, oder
    stellen Sie sie online.

editor-look-heading = Aussehen
editor-theme = Motiv
editor-theme-plain = Schlicht
editor-theme-jungle = Dschungel
editor-theme-space = Weltall
editor-theme-ink = Tusche
editor-colors = Eigene Farben für die Felder
editor-color = Farbe { $number }
editor-color-add = Farbe hinzufügen
editor-color-remove = Farbe { $number } entfernen
editor-colors-of-theme = Farben des Motivs verwenden
editor-logo-add = Logo hinzufügen
editor-logo-change = Logo ändern
editor-logo-remove = Logo entfernen
