## Words on squares

words-heading = Texte auf den Feldern
words-answer = Antwort:
words-hint = Wähle ein Feld, um seinen Text zu lesen.
button-reveal = Antwort zeigen

question-whose = Deine Frage, { $name }!
question-field = Tippe deine Antwort
question-check = Prüfen
question-right = Richtig
question-wrong = Nicht ganz
question-go-on = Fertig
question-response = Deine Antwort:
question-last-try = Letztes Mal warst du nah dran. Versuch es noch einmal.
question-correction = Die richtige Antwort ist: { $answer }.
question-reopened = Hier ist die Frage noch einmal. Drücke noch einmal „Zurück“, um den Wurf zurückzunehmen.
question-marks = { $right } von { $total }
question-list-heading = Fragen
question-missed-heading = Fragen zum Wiederholen ({ $count })
question-missed-with = Antwort von { $name }: { $response }
question-missed-by = Falsch beantwortet von { $name }
question-print = Diese Liste drucken

## Hints

hint-notation = Schau dir die Punkte und Kommas in deiner Zahl an und versuch es noch einmal.
hint-form = Kannst du das anders schreiben? Lies die Frage und versuch es noch einmal.
hint-unit = Was zählt oder misst deine Zahl? Achte auf die Einheit und versuch es noch einmal.
hint-digits = Schreib die Zahl in Ziffern und versuch es noch einmal.
hint-accents = Achte auf Akzente, Umlaute und besondere Buchstaben und versuch es noch einmal.
hint-spacing = Achte auf Leerzeichen, Apostrophe und andere Zeichen und versuch es noch einmal.
hint-article = Achte auf das kleine Wort davor und versuch es noch einmal.
hint-part = Da fehlt noch etwas. Versuch es noch einmal mit der ganzen Antwort.
hint-more = Das ist mehr als nötig. Versuch es noch einmal, nur mit der Antwort.

question-wanted-language = Sprache der Antwort: { $language }
question-letters = Besondere Buchstaben
round-next = Frage
round-number = Runde { $number }
round-opening = Drücke „Frage“. Alle Teams antworten, und wer richtig liegt, würfelt.
round-asking = Jedes Team schreibt seine Antwort auf.
round-who = Wer lag richtig?
round-move = Würfeln und ziehen
round-right = Diesmal richtig: { $names }.
round-nobody = Diesmal lag niemand richtig.
question-time-is-up = Die Zeit ist um!
question-aloud = Laut antworten, wir entscheiden
