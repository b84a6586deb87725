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

practice-miss-no-turn = Die Antwort ist falsch, also zählt der Wurf nicht, und die Figur bleibt stehen.
