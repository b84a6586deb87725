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
problem-key-two-ways =
    Ihre Antwort { $text } ist die Kennung einer Option und der Text einer anderen. Schreiben Sie Kennung und Text.
problem-key-contradiction = Die Teile ihrer Antwort { $text } nennen nicht dieselbe Option.
problem-key-several = Für sie sind zwei verschiedene Antworten angegeben.
problem-key-list-mismatch = Die Liste der Antworten ist anders nummeriert als die Fragen.
