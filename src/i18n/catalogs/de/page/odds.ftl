## The odds

odds-percent = { $number } %
odds-percent-under = unter { $percent }
odds-percent-over = über { $percent }
odds-infinite = unendlich

odds-heading = Die Chancen
odds-method = Diese Werte sind aus den Regeln berechnet, nicht simuliert, für zufällige Würfe vom Start an.
odds-turn-is-a-roll = Nach diesen Regeln ist ein Zug ein Wurf.
odds-turn-can-be-missed = Ein Zug sind alle Würfe einer Person, bis der Würfel weitergeht; auch Aussetzen zählt als Zug.
odds-turn-has-rolls =
    Ein Zug umfasst alle Würfe einer Person, bis sie den Würfel weitergibt; es gibt also mehr Würfe als Züge.
odds-finish-heading = Chance aufs Ziel
odds-finish = Eine Figur kommt in { $chance } der Spiele ins Ziel.
odds-trapped = In { $chance } der Fälle steckt sie für immer fest, auf { $squares }.
odds-trapped-from = In { $chance } der Fälle steckt sie für immer fest, auf Feldern ab { $square }.
odds-mean-heading = Mittelwert
odds-mean = Eine Figur braucht im Mittel { $turns } Züge bis ins Ziel.
odds-mean-with-rolls = Eine Figur braucht im Mittel { $turns } Züge oder { $rolls } Würfe bis ins Ziel.
odds-median-heading = Median
odds-median =
    Die Hälfte der Spiele einer Figur endet nach höchstens { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Zügen
    }.
odds-mode =
    Die wahrscheinlichste Dauer ist { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }.
odds-shortest-heading = Kürzestes Spiel
odds-shortest =
    Eine Figur braucht mindestens { $rolls ->
        [one] { $rolls } Wurf
       *[other] { $rolls } Würfe
    }.
odds-shortest-with-example =
    Eine Figur braucht mindestens { $rolls ->
        [one] { $rolls } Wurf
       *[other] { $rolls } Würfe
    }, zum Beispiel { $example }.
odds-win-heading = Gewinnchance
odds-win = { $first } beginnt.
odds-win-share = { $name } gewinnt { $chance } der Partien.
odds-win-rest = In den übrigen stecken alle Figuren fest.
odds-match-heading = Ganze Partie
odds-match = Eine Partie mit { $players } Personen dauert im Mittel { $turns } Züge, die Züge aller zusammengezählt.
odds-questions-heading = Fragen
odds-questions =
    In einer Partie gibt es im Mittel { $questions ->
        [one] { $questions } Frage
       *[other] { $questions } Fragen
    }, für alle zusammen.
odds-assumed = Alle diese Zahlen setzen voraus, dass { $right } der Antworten richtig sind.
odds-time-heading = Spieldauer
odds-time-range = { $least } bis { $most } Minuten
odds-time-about =
    Etwa { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
odds-time-under =
    Unter { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
odds-usual-range = Acht von zehn Partien dauern { $least } bis { $most } Züge.
odds-usual-one-length =
    Eine Partie dauert meist { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }.
odds-pace-range = Bei { $seconds } Sekunden pro Zug sind das { $least } bis { $most } Minuten.
odds-pace-about =
    Bei { $seconds } Sekunden pro Zug macht das etwa { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }.
odds-pace-under =
    Bei { $seconds } Sekunden pro Zug macht das weniger als { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }.
odds-pace-questions =
    Das ist ein Mittelwert, der für jede Frage { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    } einrechnet.

odds-none-cannot-be-won = Kein Wert: Das Ziel ist nicht erreichbar.
odds-none-can-be-trapped = Kein Wert: Eine Figur kann stecken bleiben, also ist der Mittelwert unendlich.
odds-none-endless = Kein Wert: Eine feststeckende Figur kommt endlos wieder, also ist der Mittelwert unendlich.
odds-none-half-never-finish = Kein Wert: Höchstens die Hälfte aller Spiele endet je.
odds-none-no-clear-peak = Kein Wert: Viele Spiellängen sind gleich wahrscheinlich, soweit es sich berechnen lässt.
odds-none-out-of-range = Kein Wert: Die Zahlen sind zu groß oder zu klein, um auf 9 Stellen genau zu rechnen.
odds-none-too-few-matches-end = Kein Wert: Zu viele Partien enden nie.
odds-none-too-long = Kein Wert: Die Spiele dauern zu lange, um sie Zug für Zug zu verfolgen.
odds-none-too-much-work = Kein Wert: Die Berechnung würde für dieses Brett zu lange dauern.

odds-length-heading = Wie lange eine Figur braucht
odds-length-axis = Züge einer Figur bis ins Ziel
odds-length-share = Anteil der beendeten Spiele
odds-length-mean = Mittelwert { $turns }
odds-length-median = Median { $turns }
odds-length-median-shown = Median davon: { $turns }
odds-length-finishing-only = Das Diagramm zeigt nur die Spiele, die enden: { $chance } von allen.
odds-length-bar =
    Jeder Balken umfasst { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }.
odds-length-beyond = Die Chance, erst nach Zug { $turn } ins Ziel zu kommen, beträgt { $chance }.
odds-as-table = Die Werte als Tabelle
odds-length-turns = Züge
odds-length-chance = Chance
odds-length-total = Bis dahin im Ziel

odds-heat-heading = Wo eine Figur ihre Züge beginnt
odds-heat-caption =
    Mittlere Zahl der Züge, die eine Figur pro Spiel auf jedem Feld beginnt. Auf leeren Feldern beginnt kein Zug.
odds-heat-more = mehr
odds-heat-square = Feld
odds-heat-visits = Dort begonnene Züge
odds-heat-turns-left = Restliche Züge ab dort
odds-slider = Folge mit dem Regler einer Figur, Zug für Zug
odds-slider-finished = Nach Zug { $turn } beträgt die Chance, dass sie im Ziel ist, { $chance }.
odds-slider-likeliest = Vor dem Ziel ist Feld { $square } am wahrscheinlichsten, mit { $chance }.
odds-slider-likeliest-tied = Vor dem Ziel ist kein Feld wahrscheinlicher als { $square }, mit { $chance }.
odds-slider-off-board = Die Chance, dass sie vor dem Brett steht, beträgt { $chance }.
odds-slider-caption =
    Die Chance, dass die Figur auf dem jeweiligen Feld steht, gerundet. Auf einem leeren Feld kann sie nicht stehen.
odds-slider-whole-game = Ganzes Spiel zeigen

odds-uses-heading = Die wichtigsten Verbindungen
odds-uses-caption = Wie oft eine Figur jede im Mittel pro Spiel nutzt, und die so gewonnenen oder verlorenen Felder.
odds-most-hit-snake =
    Die am häufigsten getroffene Schlange führt von { $from } nach { $to }. Eine Figur rutscht sie im Mittel
    { $times }-mal pro Spiel hinunter.
odds-most-hit-snake-endless =
    Die am häufigsten getroffene Schlange führt von { $from } nach { $to }. Eine feststeckende Figur rutscht sie immer
    wieder hinunter.
odds-uses-connection = Verbindung
odds-uses-times = Wie oft
odds-uses-gained = Gewonnene Felder
odds-uses-ladder = Leiter von { $from } nach { $to }
odds-uses-snake = Schlange von { $from } nach { $to }
