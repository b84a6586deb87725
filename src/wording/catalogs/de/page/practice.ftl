## Practice

practice-offer = Üben: Sage jeden Zug voraus
practice-question = { $actor } steht auf { $from } und würfelt { $faces }.
practice-field = Gib das Endfeld ein oder tippe es an
practice-guessed = Dein Tipp ist { $guess }; drücke „Würfeln“, um ihn zu prüfen.
practice-no-guess = Gib zuerst ein Feld ein oder tippe es an.
practice-not-a-square = Das ist kein Feld auf diesem Brett. Versuch es noch einmal.
practice-right = Richtig, { $guess }!
practice-miss = Nicht { $guess }; zähle noch einmal ab { $from }.
practice-miss-waiting = Nicht { $guess }, denn mit einer { $roll } kommt keine Figur ins Spiel.
practice-miss-third = Nicht { $guess }, denn beim dritten Mal in Folge zieht man nicht vor.
practice-miss-stay = Nicht { $guess }, denn der Wurf geht über das Ziel hinaus, und es muss genau erreicht werden.
practice-miss-bounce = Nicht { $guess }, denn der Wurf geht über das Ziel hinaus, und die Figur zieht rückwärts.
practice-miss-past-finish = Nicht { $guess }, denn der Wurf geht über das Ziel hinaus, und das gewinnt hier.
practice-miss-passing = Nicht { $guess }, denn an einer Leiter oder Schlange vorbeizuziehen bewirkt nichts.
practice-miss-reversed = Nicht { $guess }, denn eine Leiter oder Schlange führt nur in eine Richtung.
practice-miss-chain = Nicht { $guess }, denn pro Wurf gilt nur eine Verbindung.
practice-miss-ladder = Nicht { $guess }, denn du hast am Fuß der Leiter angehalten, und dort klettert die Figur hinauf.
practice-miss-snake =
    Nicht { $guess }, denn du hast am Kopf der Schlange angehalten, und dort rutscht die Figur hinunter.
practice-seen-before = Diesen Zug kennst du schon, also bleiben die Punkte gleich.
practice-score = Beim ersten Versuch richtig: { $right } von { $total }
practice-score-skipped = Beim ersten Versuch richtig: { $right } von { $total }; ausgelassen: { $skipped }
practice-ending = Das war der letzte Wurf. Beim ersten Versuch richtig: { $right } von { $all }.
