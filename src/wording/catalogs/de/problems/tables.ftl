## Words in a teacher's table

table-from = von, ab, Anfang, Beginn, Kopf, Maul, Startfeld, Anfangsfeld, beginnt auf
table-to = nach, bis, zu, Ende, Ziel, Schwanz, Zielfeld, Endfeld, führt zu, endet auf
table-bottom = unten, Fuß, unteres Ende
table-top = oben, Spitze, oberes Ende
table-square = Feld, Kästchen, Zelle, Feldnummer
table-text = Frage, Wörter, Worte, Aufgabe, Nachricht, Ursache, Starttext, Text am Anfang
table-end-text = Endtext, Zieltext, Text am Ende, Wirkung, Folge, Ergebnis
table-answer = Antwort, Antworten, Lösung, Loesung
table-kind = Art, Typ, Sorte
table-action = Aktion, Aktionen, Sonderfeld, Ereignis

table-ladder = Leiter, Leitern, hinauf, hoch, rauf, aufwärts
table-snake = Schlange, Schlangen, Rutsche, Rutschen, hinunter, runter, abwärts

table-title = Titel, Überschrift
table-rows = Zeilen, Reihen
table-columns = Spalten
table-language = Sprache

table-question = Frage, Fragen, Fragetext, Fragestellung, Aufgabe, Begriff, Wort, Vokabel, Vorderseite
table-choice = Option, Auswahl, Möglichkeit, Antwortmöglichkeit, Antwortoption
table-right =
    richtig, korrekt, richtige Antwort, richtige Antworten, korrekte Antwort, richtige Lösung, richtige Option,
    richtiger Buchstabe, richtige Nummer, richtiger Text, Lösungsschlüssel, Definition, Rückseite, Bedeutung,
    Übersetzung
table-wrong = falsche Antwort, falsche Antworten, Falschantwort, Distraktor
table-also = auch richtig, auch gültig, weitere Antworten, andere Antworten, alternative Antwort
table-question-kind = Fragetyp, Fragentyp, Frageart, Aufgabentyp
table-aside = Nr, Nummer, Fragenummer, Zeit, Zeitlimit, Sekunden, Punkte, Punktzahl

table-by-place = Nummer, Buchstabe, Position
table-by-text = Text, Wortlaut
table-typed = Lückentext, Kurzantwort, Texteingabe
table-unplayable = Aufsatz, Freitext, offene Frage, Umfrage, Zeichnen, Zuordnung, Reihenfolge
table-instructions = Anleitung, Anweisungen, Hinweise, Lies mich
table-languages = Deutsch, Englisch, Französisch, Spanisch, Italienisch, Portugiesisch, Latein, Arabisch

table-miss-turn =
    aussetzen, einmal aussetzen, eine Runde aussetzen, 1 Runde aussetzen, 1x aussetzen, setze aus, setze einmal aus,
    setz einmal aus, setze eine Runde aus, du setzt aus, du musst aussetzen
table-roll-again =
    noch einmal würfeln, nochmal würfeln, noch mal würfeln, erneut würfeln, würfle noch einmal, würfle nochmal, würfle
    noch mal, würfel nochmal, würfle erneut, Extrawurf
table-to-start =
    zurück zum Start, zurück auf Start, zurück zum Anfang, gehe zurück zum Start, geh zurück zum Start, gehe zum Start,
    gehe zurück auf Start, von vorn anfangen
table-back = zurück, rückwärts
table-forward = vor, vorwärts, weiter, vorrücken
table-step = gehe, geh, gehen, ziehe, zieh, ziehen, rücke, springe, um, Feld, Felder, Schritt, Schritte

table-true = Wahr
table-false = Falsch

problem-sheet-other-form =
    Diese Art von Datei kann nicht gelesen werden. Tragen Sie das Brett in eine Tabelle ein, und speichern Sie sie ohne
    Passwort als .xlsx oder .ods.
problem-sheet-too-large = Das ist zu groß zum Einlesen. Kopieren Sie nur die Zellen des Bretts in eine neue Tabelle.

## Reading a sheet

problem-sheet-read = Leitern: { $ladders }. Schlangen: { $snakes }. Felder mit Text: { $worded }.
problem-sheet-unread-columns = Nicht gelesene Spalten: { $columns }.
problem-sheet-size-assumed =
    Es war keine Größe angegeben, daher hat das Brett { $side } mal { $side } Felder. Sie können Zeilen und Spalten
    ändern.
problem-sheet-encoding =
    Manche Zeichen wurden möglicherweise falsch gelesen. Falls Sie nicht { $text } geschrieben haben, speichern Sie die
    Tabelle als .xlsx und öffnen Sie diese.

problem-sheet-ends-on-zero =
    Als Ende ist 0 angegeben, also führt diese Schlange zurück zum Start. Für ein Feld ohne Schlange lassen Sie das Ende
    leer.
problem-sheet-unread = Dies wurde nicht gelesen: { $text }.
problem-sheet-no-board =
    Keine Zeile enthält die Nummer eines Feldes. Geben Sie jeder Leiter oder Schlange eine Zeile, mit Anfang und Ende in
    zwei Zellen.
problem-sheet-not-a-square = { $text } ist keine Feldnummer. Schreiben Sie nur die Ziffern.
problem-sheet-no-square = Das Feld, auf dem dies beginnt, fehlt.
problem-sheet-no-end = Das Feld, auf dem dies endet, fehlt.
problem-sheet-no-kind = Hier steht nicht, ob es eine Leiter oder eine Schlange ist. Schreiben Sie es in jede Zeile.
problem-sheet-differ = Für dieselbe Stelle sind { $first } und { $second } angegeben. Behalten Sie eines davon.
problem-sheet-reformatted =
    Das Tabellenprogramm hat daraus ein Datum oder eine Zahl gemacht: { $text }. Formatieren Sie die Zelle als Text, und
    geben Sie den Inhalt erneut ein.
problem-sheet-formula =
    Diese Formel hat keinen Wert. Korrigieren Sie sie und speichern Sie neu, oder tippen Sie stattdessen den Wert ein.
problem-sheet-open-quote = Hier wird ein Anführungszeichen geöffnet, aber nicht geschlossen.

problem-sheet-unclear =
    Es ist unklar, was in welcher Spalte steht. Schreiben Sie je einmal „von“, „nach“ und „Text“ darüber, und geben Sie
    jeder Leiter oder Schlange eine eigene Zeile.
