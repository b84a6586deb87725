## Repairing a scenario

problem-repair-changed = Im Szenario { $scenario } ist Wurf { $number } jetzt { $new } statt { $old }.
problem-repair-added = Im Szenario { $scenario } ist Wurf { $number } neu: Er ist { $new }.
problem-repair-dropped = Im Szenario { $scenario } entfällt der bisherige Wurf { $number }: Er war { $old }.
problem-repair-moved = Im Szenario { $scenario } beginnt { $player } jetzt auf { $new }.
problem-repair-new-tape = Im Szenario { $scenario } sind die Würfe jetzt { $rolls }.
problem-repair-refreshed = Das Szenario { $scenario } erwartet jetzt, was seine Würfe ergeben.
problem-repair-not-nearest =
    Beim Szenario { $scenario } hat die Suche ihre Grenze erreicht; vielleicht genügen auch weniger Änderungen.
problem-repair-impossible = Das Szenario { $scenario } kann dies nicht zeigen: { $event }. { $why }
problem-repair-impossible-advice =
    Ändern Sie das Brett oder die Regeln, oder streichen Sie das aus dem, was das Szenario zeigt.
problem-repair-wrong-order =
    Das Szenario { $scenario } kann „{ $event }“ nicht in der angegebenen Reihenfolge zeigen, nach „{ $earlier }“.
problem-repair-wrong-order-advice = Ändern Sie die Reihenfolge, oder verteilen Sie es auf zwei Szenarien.
problem-repair-gave-up =
    Die Suche hat aufgegeben, bevor das Szenario { $scenario } dies zeigte: { $events }. Vielleicht ist es dennoch
    möglich.
problem-repair-gave-up-advice =
    Teilen Sie das Szenario in kürzere auf, oder stellen Sie seine Figuren näher an das, was es zeigt.
problem-why-no-ladder = Es gibt keine Leiter.
problem-why-no-snake = Es gibt keine Schlange.
problem-why-bare-board = Es gibt keine Leiter und keine Schlange.
problem-why-none-meet = Keine Leiter oder Schlange endet, wo eine andere beginnt.
problem-why-no-chaining = Nach diesen Regeln gilt pro Wurf höchstens eine Leiter oder Schlange.
problem-why-chaining = Nach diesen Regeln zieht eine Figur von einer Leiter oder Schlange zur nächsten weiter.
problem-why-one-player = Es spielt nur eine Person.
problem-why-no-six = Kein Wurf ist ein einzelner Würfel, der 6 zeigt.
problem-why-extra-rolls = Nach diesen Regeln bringen manche Würfe einen Extrawurf.
problem-why-no-extra-rolls = Nach diesen Regeln bringt kein Wurf einen Extrawurf.
problem-why-no-penalty = Nach diesen Regeln wird das dritte Mal in Folge wie jedes andere gespielt.
problem-why-free-entry = Nach diesen Regeln kommt man mit jedem Wurf ins Spiel.
problem-why-no-step = Kein Feld schickt eine Figur vor oder zurück.
problem-why-no-miss = Kein Feld lässt jemanden aussetzen.
problem-why-no-extra = Kein Feld bringt einen Extrawurf.
problem-why-no-questions = Auf keinem Feld wird eine Frage gestellt.
problem-why-out-of-reach = Keine Figur kann zu einem Zug kommen, der das zeigt.
