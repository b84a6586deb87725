problem-not-json = Diese Datei ist kein JSON: Eine Spieldatei beginnt mit {"{"}
problem-not-json-preamble = Diese Datei ist kein JSON: Es steht etwas vor der öffnenden {"{"}
problem-not-json-markup = Diese Datei ist kein JSON: Sie sieht nach HTML oder XML aus.
problem-not-json-advice =
    Eine Spieldatei ist JSON als reiner Text; der Editor und `snakes init` schreiben eine für den Anfang.
problem-json-too-deep = Das ist tiefer verschachtelt als die erlaubten { $most } Ebenen.
problem-json-too-many-values = Das enthält mehr Werte als jedes Spiel innerhalb der Grenzen.
problem-json-cut-off = Die Datei endet zu früh: Sie wurde abgeschnitten, oder eine schließende Klammer fehlt.
problem-json-open-comment = Dieser Kommentar wird nie geschlossen: Beenden Sie ihn mit */
problem-json-open-text =
    Dieser Text hat kein schließendes Anführungszeichen: Es fehlt, oder die Datei wurde abgeschnitten.
problem-json-backslash = Dieser Backslash beginnt keine gültige Escape-Folge: Schreiben Sie \\ für einen Backslash.
problem-json-more = Nach dem Ende des Spiels steht noch etwas.
problem-json-more-advice = Entfernen Sie es, oder suchen Sie weiter oben eine {"}"} zu viel.
problem-json-comma = Hier fehlt ein Komma.
problem-json-comma-advice = Oder davor fehlt ein Anführungszeichen oder eine Klammer.
problem-json-colon = Davor fehlt ein Doppelpunkt.
problem-json-bare-word = Dieses Wort muss in doppelten Anführungszeichen stehen.
problem-json-hash = "#" beginnt in JSON keinen Kommentar: Verwenden Sie //
problem-json-stray-character = Das Zeichen { $code } gehört nicht hierher: Löschen Sie es, oder tippen Sie es neu.
problem-json-stray = { $given } gehört nicht hierher.
problem-json-stray-advice = Suchen Sie, wo ein Wert, ein Komma oder eine Klammer fehlt oder zu viel ist.
problem-json-curly = Typografische Anführungszeichen gelten in JSON nicht.
problem-json-curly-advice =
    Ersetzen Sie jedes durch ein gerades ", und bearbeiten Sie die Datei in einem einfachen Texteditor.
