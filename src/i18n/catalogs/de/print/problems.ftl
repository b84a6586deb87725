problem-cards-without-deck = Dieses Spiel hat keinen Fragenstapel, also gibt es keine Karten zu drucken.
problem-cards-without-deck-advice = Fügen Sie dem Spiel Fragen hinzu. Die auf seinen Feldern stehen auf dem Poster.
problem-copies-count = Ein Satz dieses Arbeitsblatts kann 1 bis { $most } Blätter haben, nicht { $asked }.
problem-copies-all =
    Es gibt nur { $found ->
        [one] { $found } Blatt
       *[other] { $found } verschiedene Blätter
    } mit denselben Ereignissen und etwa gleich vielen Würfen. So viele wurden erstellt, nicht { $asked }.
problem-copies-found =
    Es { $found ->
        [one] wurde nur { $found } Blatt
       *[other] wurden nur { $found } verschiedene Blätter
    } mit denselben Ereignissen und etwa gleich vielen Würfen gefunden. So viele wurden erstellt, nicht { $asked }.
problem-copies-advice = Ein Szenario mit mehr Würfen oder weniger Ereignissen erlaubt mehr.

problem-sheets-count =
    Ein Poster kann 1 bis { $most } Reihen und 1 bis { $most } Spalten von Blättern haben, nicht { $rows } mal { $columns }.
problem-sheets-wasted =
    Das Brett wäre auf weniger Blättern genauso groß: { $rows } mal { $columns } (Reihen mal Spalten).
problem-words-listed =
    { $count ->
        [one] Der Text von { $count } Feld passt nicht darauf und steht deshalb in der Liste der Texte des Posters.
       *[other] Die Texte von { $count } Feldern passen nicht darauf und stehen deshalb in der Liste der Texte des Posters.
    }
problem-words-listed-paper-advice = Alle passen, wenn Sie es auf A3-Papier oder auf mehrere Blätter drucken.
problem-words-listed-sheets-advice = Alle passen, wenn Sie es auf { $rows } mal { $columns } Blätter drucken.
problem-words-listed-advice = Kürzen Sie die Texte. Auch größeres Papier oder mehr Blätter können helfen.
problem-page-is-for-paper =
    { $name } ist ein Poster, ein Arbeitsblatt oder ein Kartensatz, von snakes zum Drucken erstellt. Eine solche Datei
    enthält ihr Spiel nicht.
problem-page-is-for-paper-advice = Nehmen Sie stattdessen die Seite zum Spielen: Nur sie enthält das Spiel.

problem-homework-without-answers = Eine Hausaufgabe braucht ein freies Spiel, das Fragen mit richtigen Antworten stellt.
problem-homework-without-answers-advice =
    Tragen Sie zu den Fragen die Antworten ein, lassen Sie die Regeln Fragen stellen, und schalten Sie das freie Spiel
    ein.
