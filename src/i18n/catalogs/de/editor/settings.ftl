editor-length-heading = Wie lange ein Spiel dauert
editor-length =
    Etwa { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
editor-length-short = Unter einer Minute
editor-length-usual = Die meisten Spiele dauern { $least } bis { $most } Minuten, bei { $seconds } Sekunden pro Zug.
editor-length-pace = Das gilt bei { $seconds } Sekunden pro Zug.
editor-length-pace-asking =
    Das gilt bei { $seconds } Sekunden pro Zug und { $question } Sekunden pro Frage, wenn { $percent } von 100 Antworten
    richtig sind.
editor-length-asks =
    Pro Spiel gibt es etwa { $count ->
        [one] { $count } Frage
       *[other] { $count } Fragen
    }.
editor-length-endless = Es endet vielleicht nie
editor-length-unknown = Zu lang zum Berechnen
editor-minutes = Verfügbare Minuten
editor-fit = An diese Dauer anpassen
editor-fit-offer = Auf einem Brett mit { $rows } × { $columns } Feldern anlegen
editor-needs-minutes = Geben Sie ein, wie viele Minuten ein Spiel dauern soll.
editor-another = Andere Anordnung
editor-laid-out = Die Leitern und Schlangen wurden neu angeordnet.
editor-counts = Wie viele Leitern und Schlangen
editor-counts-about = Für die nächste Anordnung. Leer lassen, um die jetzige Anzahl zu behalten.
editor-assume = Wie schnell Ihre Klasse spielt
editor-assume-turn = Sekunden pro Zug
editor-assume-question = Zusätzliche Sekunden pro Frage
editor-assume-right = Richtige Antworten in Prozent
editor-ladders = Leitern
editor-snakes = Schlangen

editor-game-heading = Brett und Mitspielende
editor-rows = Zeilen
editor-columns = Spalten
editor-resize-connections =
    Auf ein Brett, das bei { $finish } endet, passen diese Leitern und Schlangen nicht: { $list }.
editor-resize-words = Auf ein Brett, das bei { $finish } endet, passen die Texte dieser Felder nicht: { $list }.
editor-resize-actions = Auf ein Brett, das bei { $finish } endet, passen die Aktionen dieser Felder nicht: { $list }.
editor-resize-offer = Mit { $rows } × { $columns } Feldern neu anlegen
editor-resized = Leitern, Schlangen und Texte liegen weiterhin auf den Feldern mit denselben Nummern.
editor-players = Mitspielende
editor-player-name = Name für Figur { $number }
editor-game-language = Sprache des Spiels
editor-intro = Einleitung für die Mitspielenden

editor-rules-heading = Regeln
editor-dice = Würfel
editor-dice-one = Ein Würfel
editor-dice-two = Zwei Würfel
editor-overshoot = Wenn ein Wurf über das Ziel hinausgeht
editor-overshoot-stay = Die Figur bleibt stehen
editor-overshoot-bounce = Die Figur zieht den Rest rückwärts
editor-overshoot-win = Die Figur gewinnt
editor-roll-again = Würfe, die einen Extrawurf bringen
editor-doubles = Pasch
editor-more-rules = Weitere Regeln
editor-third = Der dritte Wurf in Folge, der einen Extrawurf bringt
editor-third-play = Er zählt wie jeder andere
editor-third-void = Er zählt nicht
editor-third-undo = Er macht den ganzen Zug rückgängig
editor-third-restart = Er schickt die Figur zurück zum Start
editor-sides = Seiten des Würfels
editor-faces = Zahlen auf dem Würfel
editor-start = Wo die Figuren starten
editor-start-off-board = Vor dem Brett
editor-start-on-one = Auf Feld 1
editor-enter-on = Würfe, mit denen eine Figur ins Spiel kommt (alle, wenn keiner gewählt ist)
editor-chain = Endet eine Leiter oder Schlange, wo eine andere beginnt, zieht die Figur weiter
