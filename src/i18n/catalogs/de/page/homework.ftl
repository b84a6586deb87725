course-grade = Deine Bewertung im Kurs: { $grade } von 100.
course-grade-so-far = Bisher hast du { $grade } von 100 Punkten.
course-right-so-far = Bisher richtig: { $right } von { $total }.
course-scenarios-left = Noch zu spielen: { $left } von { $all }, zuerst „{ $name }“.
course-win-left = Spiele ein Spiel zu Ende, um diese Aufgabe abzuschließen.
course-questions-left = Noch offene Fragen: { $left } von { $all }.
course-take-rest = Den Rest ohne Spiel beantworten
course-next-question = Nächste Frage
course-alone = Nur ich
course-against-computer = Ich gegen den Computer
course-pupil = Gast
course-rival = Roboter
course-complete = Du hast diese Aufgabe abgeschlossen.
course-review = Dieser Besuch wird nicht gespeichert, weil der Kurs die Seite nur zum Ansehen geöffnet hat.
course-unreachable =
    Deine Arbeit wird nicht gespeichert, weil diese Seite den Kurs nicht erreicht. Geh zurück zum Kurs und öffne sie von
    dort noch einmal.
course-elsewhere =
    Deine Arbeit wird hier nicht mehr gespeichert, weil du diese Seite in einem anderen Tab oder Fenster geöffnet hast.
    Mach dort weiter, oder geh zurück zum Kurs und öffne sie noch einmal.
course-failed =
    Der Kurs hat deine letzte Arbeit nicht gespeichert. Prüfe deine Internetverbindung und drücke „Erneut versuchen“.
    Hilft das nicht, öffne die Seite später noch einmal vom Kurs aus, in diesem Browser.
course-retry = Erneut versuchen
course-saved = Deine Arbeit ist gespeichert.

homework-name = Dein Vor- und Nachname
homework-begin = Anfangen
homework-same-name = Hast du schon angefangen? Dann tippe denselben Namen ein, um weiterzumachen.
homework-needs-name = Tippe zuerst deinen Namen ein.
homework-unkept =
    Dieser Browser kann deine Arbeit nicht speichern. Bevor du die Seite schließt, öffne „Abgeben“ und kopiere dein
    Ergebnis.
homework-other-device = Ich habe auf einem anderen Gerät angefangen
homework-brought = Füge hier dein Ergebnis aus „Abgeben“ ein und drücke „Anfangen“.
homework-result-damaged = Dieses Ergebnis ist nicht vollständig. Kopiere alles und füge es noch einmal ein.
homework-result-of-another = Dieses Ergebnis gehört zu einer anderen Hausaufgabe.
homework-grade = Geschafft! Du hast { $grade } von 100 Punkten. Gib jetzt dein Ergebnis ab.
homework-hand-in = Abgeben
homework-hand-in-help =
    Schicke dieses Ergebnis an deine Lehrerin oder deinen Lehrer. Das geht jederzeit, und später auch noch einmal.
homework-copy = Kopieren
homework-share = Teilen
homework-save = Als Datei speichern
homework-copied = Es ist kopiert. Füge es jetzt in eine Nachricht an deine Lehrerin oder deinen Lehrer ein.
homework-copy-yourself =
    Kopiere die Buchstaben im Kasten und füge sie in eine Nachricht an deine Lehrerin oder deinen Lehrer ein.
homework-sign-out = Abmelden fürs nächste Kind
