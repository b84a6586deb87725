editor-title = Titel des Spiels
editor-board = Das Spielbrett
editor-hint-draw =
    Ziehen Sie von Feld zu Feld: nach oben für eine Leiter, nach unten für eine Schlange. Ziehen Sie ein Ende, um es zu
    verschieben.
editor-hint-touch =
    Tippen Sie auf ein Feld, um es zu beschriften. Zum Zeichnen oder Verschieben einer Leiter oder Schlange gedrückt
    halten und dann ziehen.
editor-hint-connect = Wählen Sie jetzt das Ende: höher für eine Leiter, tiefer für eine Schlange.
editor-hint-move = Wählen Sie jetzt das neue Feld für dieses Ende.
editor-hint-keys =
    Die Pfeiltasten wählen ein Feld. Mit der Eingabetaste beschriften Sie es, Entf entfernt seine Leiter oder Schlange.
editor-square-heading = Texte und Bilder
editor-square-none = Wählen Sie ein Feld, um es zu beschriften oder seine Leiter oder Schlange zu ändern.
editor-clear-words = Texte aller Felder löschen
editor-square = Feld { $square }
editor-square-start = Startbereich
editor-square-text = Text oder Frage
editor-square-answer = Verdeckte Antwort, falls es eine Frage ist
editor-ladder = Leiter von { $from } nach { $to }
editor-snake = Schlange von { $from } nach { $to }
editor-connect = Leiter oder Schlange ab hier hinzufügen
editor-move-end = Dieses Ende verschieben
editor-remove = Entfernen
editor-removed = Entfernt: { $connection }.
editor-now-ladder = Jetzt geht es aufwärts, also ist aus der Schlange eine Leiter geworden.
editor-now-snake = Jetzt geht es abwärts, also ist aus der Leiter eine Schlange geworden.
editor-words-traded = Die Texte der Felder { $from } und { $to } haben die Plätze getauscht.
editor-words-stay = Der Text von Feld { $square } bleibt, wo er war.
editor-off-the-board = Dort läge ein Ende außerhalb des Bretts.
editor-ends-meet = Hier liegt das andere Ende. Wählen Sie ein anderes Feld.

editor-action = Wer hier landet
editor-action-none = Nichts passiert
editor-action-on = Geh vor
editor-action-back = Geh zurück
editor-action-steps = Felder
editor-action-start = Geh zurück zum Start
editor-action-miss = Setze einmal aus
editor-action-again = Würfle noch einmal
editor-action-on-by =
    Geh { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    } vor
editor-action-back-by =
    Geh { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    } zurück
editor-action-idle = Text allein ändert keinen Zug. Soll dieses Feld tun, was darauf steht?
editor-action-offer = So einstellen: { $action }
editor-actions-idle = Text allein ändert keinen Zug. Diese Felder tun noch nicht, was darauf steht: { $list }.
editor-actions-offer = So einstellen
