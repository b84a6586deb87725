table-line-question = Frage, Aufgabe
table-line-answer =
    Antwort, Antworten, richtige Antwort, richtige Antworten, korrekte Antwort, richtig, Lösung, Lösungen, Loesung,
    Lösungsschlüssel, Antwortschlüssel, Antwort anzeigen
table-line-answer-is = die Antwort ist, die richtige Antwort ist
table-line-explanation = Erklärung, Erläuterung, Begründung
table-line-aside = Optionen, Antwortmöglichkeiten, Schwierigkeit, Punkte, Thema, Bild
table-line-greeting =
    gerne, gern, natürlich, klar, hier ist, hier sind, ich hoffe, möchtest du, soll ich, wenn du möchtest, sag Bescheid,
    viel Spaß, viel Erfolg
table-line-prompt = erkläre, begründe, sag, erzähle, erzähl, beschreibe, nenne
table-line-and = und, oder

## Words in a teacher's table

table-from = von, ab, Anfang, Beginn, Kopf, Maul, Startfeld, Anfangsfeld, beginnt auf
table-to = nach, bis, zu, Ende, Ziel, Schwanz, Zielfeld, Endfeld, führt zu, endet auf
table-bottom = unten, Fuß, unteres Ende
table-top = oben, Spitze, oberes Ende
table-square = Feld, Kästchen, Zelle, Feldnummer
table-text = Frage, Wörter, Worte, Aufgabe, Nachricht, Ursache, Starttext, Text am Anfang, was passiert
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
table-question = Frage, Fragen, Fragetext, Fragestellung, Aufgabe, Begriff, Wort, Vokabel, Vorderseite, Aussage
table-choice = Option, Auswahl, Möglichkeit, Antwortmöglichkeit, Antwortoption, Optionen, Antwortmöglichkeiten
table-right =
    richtig, korrekt, richtige Antwort, richtige Antworten, korrekte Antwort, richtige Lösung, richtige Option,
    richtiger Buchstabe, richtige Nummer, richtiger Text, Lösungsschlüssel, Definition, Rückseite, Bedeutung,
    Übersetzung, wahr oder falsch, richtig oder falsch
table-wrong = falsche Antwort, falsche Antworten, Falschantwort, Distraktor
table-also = auch richtig, auch gültig, weitere Antworten, andere Antworten, alternative Antwort
table-explanation-header = Erklärung, Erläuterung, Begründung
table-picture-header = Bild, Foto, Bilddatei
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
table-numbers = ein eins einen, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn
table-true = Wahr
table-false = Falsch
