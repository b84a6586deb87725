## Problems

problem-board-rows = Ein Brett hat 1 bis { $most } Zeilen, nicht { $given }.
problem-board-columns = Ein Brett hat 1 bis { $most } Spalten, nicht { $given }.
problem-board-size-assumed = Das Brett nennt keine Größe, daher wird 10 mal 10 angenommen.
problem-board-size-assumed-advice = Für eine andere fügen Sie "rows" und "columns" hinzu.
problem-board-one-side = Das Brett nennt nur eines von "rows" und "columns".
problem-board-one-side-advice = Geben Sie beide an, oder keines für 10 mal 10.
problem-board-too-small = Ein Brett braucht mindestens 2 Felder, nicht 1.
problem-ladder-off-board = Die Leiter von { $from } nach { $to } passt nicht: { $square } liegt außerhalb des Bretts.
problem-snake-off-board = Die Schlange von { $from } nach { $to } passt nicht: { $square } liegt außerhalb des Bretts.
problem-off-board-advice = Das erste Feld ist 1.
problem-ladder-past-finish =
    Die Leiter von { $from } nach { $to } passt nicht: { $square } liegt hinter dem Ziel, { $finish }.
problem-snake-past-finish =
    Die Schlange von { $from } nach { $to } passt nicht: { $square } liegt hinter dem Ziel, { $finish }.
problem-past-finish-advice = Wählen Sie ein Feld auf dem Brett, oder fügen Sie Zeilen oder Spalten hinzu.
problem-ladder-goes-nowhere = Die Leiter von { $from } nach { $to } endet, wo sie beginnt.
problem-snake-goes-nowhere = Die Schlange von { $from } nach { $to } endet, wo sie beginnt.
problem-goes-nowhere-advice = Ändern Sie ein Ende, oder entfernen Sie sie.
problem-ladder-goes-down = Die Leiter von { $from } nach { $to } führt abwärts.
problem-snake-goes-up = Die Schlange von { $from } nach { $to } führt aufwärts.
problem-ladder-goes-down-advice = Führen Sie sie bei den Schlangen auf, oder vertauschen Sie ihre Enden.
problem-snake-goes-up-advice = Führen Sie sie bei den Leitern auf, oder vertauschen Sie ihre Enden.
problem-ends-unclear = Eine Leiter oder Schlange braucht genau einen Anfang und ein Ende.
problem-ends-unclear-advice = Schreiben Sie sie als Paar, etwa [3, 11], oder mit "from" und "to".
problem-snake-on-finish = Die Schlange von { $from } nach { $to } beginnt im Ziel.
problem-snake-on-finish-advice =
    Eine Figur, die dort ankommt, hat gewonnen: Lassen Sie die Schlange auf einem früheren Feld beginnen.
problem-snake-ends-off-board =
    Die Schlange von { $from } nach { $to } endet vor dem Brett, aber die Figuren starten auf 1.
problem-snake-ends-off-board-advice = Lassen Sie sie auf 1 enden oder die Figuren vor dem Brett starten.
problem-shared-start = Zwei Verbindungen beginnen auf { $square }.
problem-start-twice = Das Anfangsfeld { $square } ist zweimal angegeben.
problem-shared-start-advice =
    Auf einem Feld beginnt höchstens eine Leiter oder Schlange: Verschieben oder entfernen Sie eine.
problem-chain-loop = Mit Ketten liefe eine Figur endlos im Kreis: { $squares }.
problem-chain-too-long =
    Eine Kette hat höchstens { $most } Leitern, Schlangen und Sprünge, aber diese geht weiter: { $squares }.
problem-chain-advice = Verschieben Sie eines dieser Enden, oder schalten Sie Ketten aus.
problem-words-off-board = Feld { $square } hat einen Text, aber das Brett reicht von 1 bis { $finish }.
problem-words-off-board-advice = Verschieben oder entfernen Sie den Text, oder fügen Sie Zeilen oder Spalten hinzu.
problem-words-differ = Feld { $square } hat zwei verschiedene Texte.
problem-words-too-long = Der Text auf Feld { $square } darf höchstens { $most } Zeichen haben, nicht { $count }.
problem-answer-too-long = Die Antwort zu Feld { $square } darf höchstens { $most } Zeichen haben, nicht { $count }.
problem-answer-without-question = Feld { $square } hat eine Antwort, aber keine Frage.
problem-answer-without-question-advice = Schreiben Sie den Text des Felds, oder entfernen Sie die Antwort.
problem-not-an-action = { $given } ist keine Aktion.
problem-not-an-action-advice =
    Schreiben Sie eine Zahl von Feldern, etwa 2 für vor oder -3 für zurück; oder "start", "miss-turn" oder "roll-again".
problem-action-on-connection = Feld { $square } hat eine Aktion, aber dort beginnt eine Leiter oder Schlange.
problem-action-on-connection-advice = Ein Feld tut nur eines: Verschieben oder entfernen Sie eines von beiden.
problem-action-on-finish = Das Ziel, { $square }, kann keine Aktion haben.
problem-action-on-finish-advice =
    Eine Figur, die dort ankommt, hat gewonnen: Legen Sie die Aktion auf ein früheres Feld.
problem-action-off-board = Feld { $square } hat eine Aktion, aber das Brett reicht von 1 bis { $finish }.
problem-action-off-board-advice = Verschieben oder entfernen Sie die Aktion, oder fügen Sie Zeilen oder Spalten hinzu.
problem-step-goes-nowhere = Der Sprung auf Feld { $square } endet, wo er beginnt.
problem-step-goes-nowhere-advice = Lassen Sie ihn zu einem anderen Feld führen, oder entfernen Sie ihn.
problem-step-past-finish =
    Der Sprung auf Feld { $square } führt vom Brett: { $target } liegt hinter dem Ziel, { $finish }.
problem-step-past-finish-advice = Von dort geht es höchstens { $most } vor.
problem-step-before-start =
    Der Sprung auf Feld { $square } führt vom Brett: { $target } liegt vor dem Start, { $start }.
problem-step-before-start-advice = Von dort geht es höchstens { $most } zurück.
problem-endless-turn =
    Eine Figur, die Feld { $square } erreicht, würde immer wieder würfeln, und ihr Zug nähme kein Ende.
problem-endless-turn-advice =
    Entfernen Sie eines der Felder mit Extrawurf, oder nehmen Sie einen Würfel mit mehr Seiten.
problem-deck-too-large = Ein Stapel hat höchstens { $most } Fragen, nicht { $given }.
problem-deck-too-large-advice = Verteilen Sie sie auf mehrere Spiele.
problem-card-without-text = Frage { $number } hat keinen Text.
problem-card-without-text-advice = Schreiben Sie die Frage, oder entfernen Sie sie.
problem-card-too-long = Frage { $number } darf { $most } Zeichen haben, nicht { $count }.
problem-card-answer-too-long = Eine Antwort auf Frage { $number } darf { $most } Zeichen haben, nicht { $count }.
problem-choices-without-answer = Die Frage { $question } hat Antwortmöglichkeiten, aber keine Antwort.
problem-also-without-answer = Die Frage { $question } hat weitere gültige Antworten, aber keine Hauptantwort.
problem-without-answer-advice = Tragen Sie die richtige als Antwort ein.
problem-choice-count =
    Die Frage { $question } darf { $least } bis { $most } Antwortmöglichkeiten haben, nicht { $given }.
problem-choice-twice = Die Frage { $question } hat die Möglichkeit { $choice } zweimal.
problem-answer-not-a-choice = Die Antwort { $answer } ist nicht unter den Möglichkeiten für { $question }.
problem-explanation-too-long = Eine Erklärung darf höchstens { $most } Zeichen haben, nicht { $count }.
problem-idle-tolerance =
    "within" bewirkt bei der Frage { $question } nichts.
    Es braucht eine Zahl als Antwort, ohne Auswahl und ohne "exact".
problem-nothing-to-ask = Die Regeln sehen Fragen vor, aber es gibt keine.
problem-nothing-to-ask-advice =
    Fügen Sie Fragen hinzu, oder geben Sie dem Text eines Felds eine Antwort; oder schalten Sie das Fragen aus.
problem-squares-in-rounds =
    In Runden kommt jede Frage aus der Fragenliste. Die Fragen auf den Feldern werden also nicht gestellt.
problem-nowhere-to-ask =
    Die Regeln fragen nur am Fuß einer Leiter oder am Kopf einer Schlange. Dort gibt es nirgends eine Frage, also wird
    nichts gefragt.
problem-deck-never-asked = Dieses Spiel hat einen Fragenstapel, aber seine Regeln stellen nie eine Frage.
problem-deck-short =
    Fragen werden sich wiederholen: Eine Partie stellt im Mittel etwa { $asked }, und dieses Spiel hat { $questions }.
problem-deck-short-advice = Fügen Sie Fragen hinzu, oder nehmen Sie ein kleineres Brett oder weniger Mitspielende.
problem-ask-everywhere-advice = Um die Fragen zu nutzen, lassen Sie auf jedem Feld fragen.
problem-player-count = Ein Spiel hat 1 bis { $most } Mitspielende, nicht { $given }.
problem-name-empty = Wer mitspielt, braucht einen Namen.
problem-name-too-long = Ein Name hat 1 bis { $most } Zeichen, nicht { $given }.
problem-name-twice = Der Name { $name } kommt zweimal vor.
problem-name-twice-advice = Geben Sie allen einen eigenen Namen.
problem-no-such-player = Niemand im Spiel heißt { $name }.
problem-players-are = Es spielen { $players }.
problem-no-such-player-advice = Ändern Sie das Szenario, das diese Person nennt, oder fügen Sie die Person wieder hinzu.
problem-die-faces = Ein Würfel hat 1 bis { $most } Seiten, nicht { $given }.
problem-face-range = Eine Würfelseite zeigt 1 bis { $most }, nicht { $given }.
problem-doubles-with-one-die = Mit einem Würfel gibt es keinen Pasch.
problem-doubles-with-one-die-advice = Wählen Sie eine andere Regel für den Extrawurf, oder spielen Sie mit zwei Würfeln.
problem-roll-again-impossible = Eine { $roll } kann nicht fallen, also bringt sie keinen Extrawurf.
problem-enter-impossible = Eine { $roll } kann nicht fallen, also kommt damit keine Figur ins Spiel.
problem-impossible-roll-advice = Ändern Sie diese Regel oder die Würfel.
problem-possible-rolls = Mögliche Würfe sind { $rolls }.
problem-every-roll-again = Jeder Wurf bringt einen Extrawurf, also würde der Zug nie enden.
problem-every-roll-again-advice = Lassen Sie mindestens einen Wurf übrig, der den Zug beendet.
problem-enter-from-one = Die Figuren starten auf 1, also brauchen sie keinen Wurf, um ins Spiel zu kommen.
problem-enter-from-one-advice =
    Lassen Sie die Figuren mit jedem Wurf ins Spiel kommen oder vor dem Brett starten.
problem-bounce-off-board =
    Mit einer { $roll } könnte eine Figur vom Ziel, { $finish }, rückwärts über den Start hinaus ziehen.
problem-bounce-off-board-advice =
    Nehmen Sie ein größeres Brett, einen kleineren Würfel oder eine andere Regel für Würfe über das Ziel hinaus.
problem-scenario-count = Ein Spiel hat höchstens { $most } Szenarien, nicht { $given }.
problem-no-rolls = Dieses Szenario hat keine "rolls".
problem-id-twice = Die ID { $id } ist zweimal vergeben.
problem-id-twice-advice =
    Geben Sie jedem Szenario eine eigene ID; ohne Angabe heißen sie main, scenario-2 und so weiter.
problem-bad-id = { $id } kann nicht die ID eines Szenarios sein.
problem-bad-id-advice =
    Eine ID besteht aus 1 bis { $most } Kleinbuchstaben, Ziffern und "-"; freier Text gehört in "name".
problem-id-live-advice = Die ID "live" gehört dem Spiel mit Zufallswürfel: Wählen Sie eine andere.
problem-too-many-rolls = Die Szenarien haben zusammen mehr als die erlaubten { $most } Würfe.
problem-roll-needs-one-face = Mit einem Würfel besteht ein Wurf aus einer Zahl.
problem-roll-needs-two-faces = Mit zwei Würfeln besteht ein Wurf aus zwei Zahlen.
problem-face-not-on-die = { $face } steht nicht auf einem Würfel mit den Zahlen { $faces }.
problem-rolls-advice = Ändern Sie die Würfe des Szenarios oder die Würfel.
problem-place-off-board = { $square } liegt außerhalb des Bretts, dessen Ziel { $finish } ist.
problem-staged-past-finish = Dort kann keine Figur aufgestellt werden: { $square } liegt hinter dem Ziel, { $finish }.
problem-staged-on-finish = Im Ziel kann keine Figur aufgestellt werden: Sie hätte schon gewonnen.
problem-staged-on-zero = Die Figuren starten auf 1, also gibt es kein Feld 0.
problem-staged-advice = Wählen Sie ein Feld von { $first } bis { $last }.
problem-practice-without-scenarios =
    Geübt wird mit Szenarien. Dieses Spiel hat keine, also bietet seine Seite das Üben nicht an.
problem-worksheet-without-scenarios = Ein Arbeitsblatt besteht aus Szenarien, und dieses Spiel hat keine.
problem-worksheet-without-scenarios-advice = Fügen Sie unter „Lektionen“ ein Szenario hinzu.
problem-game-too-large = Als Datei hätte dieses Spiel { $megabytes } MB, zu viel, um es wieder zu öffnen.
problem-page-too-large = Diese Seite hätte { $megabytes } MB, zu viel, um sie wieder zu öffnen.
problem-cards-ungraded = Diese Fragen haben keine richtige Antwort und zählen deshalb nicht für die Bewertung: { $numbers }.
problem-size-advice = Kürzen Sie die längsten Texte, oder verwenden Sie weniger Szenarien.
problem-too-large-to-mail =
    Diese Seite hat { $megabytes } MB und ist vielleicht zu groß für eine E-Mail: Viele Server erlauben nur { $most }
    MB.
problem-too-large-to-mail-advice = Senden Sie einen Link, oder kürzen Sie die Texte und Szenarien.
problem-file-empty = Diese Datei ist leer.
problem-page-without-game =
    Ein Poster, ein Arbeitsblatt, ein Bild oder eine als Text gespeicherte Seite enthält das Spiel nicht: Öffnen Sie die
    Seite zum Spielen oder die Spieldatei.
problem-page-not-html = { $name } ist keine HTML-Seite.
problem-page-past-limit = { $name } ist größer als { $most } MiB, die Grenze für eine Seite.
problem-page-not-ours = { $name } ist keine Seite, die snakes geschrieben hat: { $why }.
problem-page-cut-off = Sie enthält kein Spiel oder wurde abgeschnitten
problem-page-elements = Sie hat zu viele Elemente
problem-page-attributes = Eines ihrer Tags hat zu viele Attribute
problem-page-depth = Ihre Elemente sind zu tief verschachtelt
problem-page-names = Sie hat zu viele Arten von Elementen, Attributen oder Klassen

problem-format-newer = Diese Datei hat das Format { $given }, aber diese Version von snakes liest das Format { $known }.
problem-format-newer-advice = Aktualisieren Sie snakes.
problem-no-board = Dieses Spiel hat kein "board".
problem-key-missing-advice = Ergänzen Sie es, etwa so: { $example }
problem-not-a-key = { $key } ist kein Schlüssel von { $section }.
problem-not-a-key-of-a-game = { $key } ist kein Schlüssel eines Spiels.
problem-keys-are = Die Schlüssel hier sind { $keys }.
problem-key-belongs = { $key } gehört in { $section }.
problem-key-belongs-at-the-top = { $key } gehört auf die oberste Ebene.
problem-given-twice = { $given } ist zweimal angegeben.
problem-given-twice-advice = Behalten Sie eines davon.
problem-not-a-choice = { $given } ist für { $part } nicht möglich.
problem-wrong-kind = { $part } braucht { $wanted }, nicht { $given }.
problem-whole-game = Eine Spieldatei
problem-wanted-only = die Zahl { $number }
problem-wanted-whole-number = eine ganze Zahl
problem-wanted-tolerance = eine Zahl ab 0, etwa 0.5
problem-wanted-text = Text in doppelten Anführungszeichen
problem-wanted-object = ein Objekt in {"{ }"}
problem-wanted-list = eine Liste wie { $example }
problem-wanted-map = eine Zuordnung wie { $example }
problem-wanted-square = ein Feld wie 12, "finish" oder "finish-2"

problem-did-you-mean = Meinten Sie { $choice }?
problem-choices = Möglich sind hier { $choices }.
problem-no-choices = Hier gibt es nichts zur Auswahl.

problem-formula-unread =
    Die Formel { $formula } lässt sich nicht lesen und wird daher so gezeigt, wie sie getippt wurde.
problem-formula-unread-advice = Prüfen Sie das LaTeX ab { $place }. Für ein Dollarzeichen schreiben Sie \$.
problem-formula-too-large =
    Eine Formel darf höchstens { $longest } Zeichen, { $commands } Befehle und { $deepest } ineinander verschachtelte
    Teile haben.
problem-cannot-be-typed = Kein Kind könnte die Antwort { $answer } eintippen.
problem-cannot-be-typed-advice =
    Geben Sie der Frage Antworten zur Auswahl oder eine weitere gültige Antwort in einfachen Buchstaben.
problem-wanted-two-languages = zwei Sprachen wie { $example }
problem-bank-no-folder = Die Fragen in { $name } lassen sich nicht lesen, weil dieses Spiel ohne Ordner geöffnet wurde.
problem-bank-no-folder-advice =
    Erstellen Sie die Seite aus einer Spieldatei, die neben den Fragen liegt, oder öffnen Sie eine daraus erstellte
    Seite.
problem-bank-without-questions = { $name } enthält keine Liste von Fragen.
