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
