## Practice

practice-offer = Üben: Sage jeden Zug voraus
practice-question = { $actor } steht auf { $from } und würfelt { $faces }.
practice-question-right = { $actor } steht auf { $from }, würfelt { $faces } und beantwortet die Frage richtig.
practice-question-wrong = { $actor } steht auf { $from }, würfelt { $faces } und beantwortet die Frage falsch.
practice-field = Gib das Endfeld ein oder tippe es an
practice-opening = Sag, wo { $actor } nach diesem Wurf steht, und drücke dann „Würfeln“, um es zu prüfen.
practice-skip = Überspringen
practice-afresh = Neu anfangen
practice-begun-afresh = Die Punkte sind gelöscht.
practice-guessed = Dein Tipp ist { $guess }; drücke „Würfeln“, um ihn zu prüfen.
practice-no-guess = Gib zuerst ein Feld ein oder tippe es an.
practice-not-a-square = Das ist kein Feld auf diesem Brett. Versuch es noch einmal.
practice-right = Richtig, { $guess }!
practice-miss = Nicht { $guess }; zähle noch einmal ab { $from }.
practice-miss-waiting = Nicht { $guess }, denn mit einer { $roll } kommt keine Figur ins Spiel.
practice-miss-third = Nicht { $guess }, denn beim dritten Mal in Folge zieht man nicht vor.
practice-miss-stay = Nicht { $guess }, denn der Wurf geht über das Ziel hinaus, und es muss genau erreicht werden.
practice-miss-bounce = Nicht { $guess }, denn der Wurf geht über das Ziel hinaus, und die Figur zieht rückwärts.
practice-miss-past-finish = Nicht { $guess }, denn der Wurf geht über das Ziel hinaus, und damit gewinnt man hier.
practice-miss-passing = Nicht { $guess }, denn an einer Leiter oder Schlange vorbeizuziehen bewirkt nichts.
practice-miss-reversed = Nicht { $guess }, denn eine Leiter oder Schlange führt nur in eine Richtung.
practice-miss-chain = Nicht { $guess }, denn pro Wurf gilt nur eine Verbindung.
practice-miss-ladder = Nicht { $guess }, denn du hast am Fuß der Leiter angehalten, und dort klettert die Figur hinauf.
practice-miss-snake =
    Nicht { $guess }, denn du hast am Kopf der Schlange angehalten, und dort rutscht die Figur hinunter.
practice-miss-returned = Nicht { $guess }, denn nach einer falschen Antwort geht die Figur dorthin zurück, wo sie stand.
practice-miss-safe = Nicht { $guess }, denn nach einer richtigen Antwort muss die Figur nicht zurück.
practice-miss-no-climb = Nicht { $guess }, denn nach einer falschen Antwort klettert die Figur nicht.
practice-miss-step-on = Nicht { $guess }, denn dieses Feld schickt eine Figur weiter vor.
practice-miss-step-back = Nicht { $guess }, denn dieses Feld schickt eine Figur zurück.
practice-miss-passing-step = Nicht { $guess }, denn ein Feld bewegt nur eine Figur, die darauf landet.
practice-miss-one-effect = Nicht { $guess }, denn auf dem Feld, zu dem eine Figur gebracht wird, passiert nichts weiter.
practice-seen-before = Diesen Zug kennst du schon, also bleiben die Punkte gleich.
practice-score = Beim ersten Versuch richtig: { $right } von { $total }
practice-score-skipped = Beim ersten Versuch richtig: { $right } von { $total }; übersprungen: { $skipped }
practice-ending = Das war der letzte Wurf. Beim ersten Versuch richtig: { $right } von { $all }.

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

plain-keys = Mit den Pfeiltasten nach unten und oben gehst du vor und zurück.
plain-cut = Diese Vorschau endet bei Wurf { $move }. Der Rest steht in der Tabelle unten.
plain-real-die =
    Um jetzt zu spielen, nimm { $dice ->
        [one] einen echten Würfel
       *[other] zwei echte Würfel
    } und für jede Person eine Figur, und folge den Regeln unten.
