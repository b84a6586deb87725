## The page

page-source-comment =
    Dies ist das Spiel Schlangen und Leitern. Wenn du den Quelltext siehst, lade die Datei herunter und starte sie in
    einem Browser. Sie braucht kein Internet.
page-without-script =
    Das ist eine Vorschau. Für das ganze Spiel öffne diese Seite in einem aktuellen Browser oder auf dem Handy über
    einen Link.

button-roll = Würfeln
button-back = Zurück
button-forward = Vorwärts
button-reset = Von vorn
button-link = Link zu diesem Wurf
button-rules = Regeln unten
button-odds = Die Chancen
button-now = Zum letzten Wurf

label-positions = Positionen
label-tape = Wurffolge
label-history = Verlauf
label-choices = Spielauswahl
label-scrolling-board = Das Spielbrett, scrollbar
label-row = Zu Wurf { $move } gehen

legend-from = Ausgangsfeld
legend-tentative = Gezählt bis
legend-final = Endfeld
history-hint =
    Jeder Wurf ergibt eine Zeile; wähle eine, um dorthin zu springen. Die Pfeiltasten links und rechts gehen zurück und
    vor.
tape-used = { $used } von { $all } gespielt
player-next = ist dran
player-missing = setzt aus
player-winner = gewinnt
banner-winner = { $winner } gewinnt!

status-tape-spent = Kein Wurf mehr: Die Vorführung endet ohne Sieg.
status-already-won = Kein Wurf mehr: { $winner } hat gewonnen.
status-taken-back = Wurf { $move } ist zurückgenommen; { $next } ist dran.
status-nothing-to-take-back = Es gibt keinen Wurf zum Zurücknehmen.
status-nothing-to-play-again = Es gibt keinen Wurf zum Wiederholen.
status-looking = Wurf { $move } von { $all }.
status-bad-link = Dieser Link passt nicht zu dieser Seite.
status-link-copied = Der Link ist kopiert.
status-link-shown = Der Link ist bereit zum Kopieren.
status-link-local = Er funktioniert nur auf diesem Computer.
status-link-part = Hänge ihn an die Adresse dieser Seite an.

## The live game

live-name = Freies Spiel
live-setup = zufällige Würfe
live-origin = Jeder Wurf ist zufällig.
live-opening = Drücke „Würfeln“, und der Würfel rollt. { $next } beginnt.
live-new-game = Ein neues Spiel! Drücke „Zurück“, wenn du das vorige willst.
live-restored = Hier ist das vorige Spiel.
live-resumed = Hier ist dein letztes Spiel.
live-trapped = Niemand kann mehr ins Ziel kommen, also ist das Spiel zu Ende.
live-whose-turn = Du bist dran, { $name }!
live-computer-turn = Der Computer würfelt für { $name }.
live-computer-waits = Drücke „Würfeln“, und der Computer spielt für { $name }.
live-game-over = Das Spiel ist zu Ende.
live-looking-back = Rückblick auf Wurf { $move } von { $all }
live-tape-over = Das war der letzte Wurf.
live-already-won = { $winner } hat gewonnen! Drücke „Noch mal spielen“ für ein neues Spiel.
kept-heading = Deine früheren Spiele
more-heading = Würfe und Link
button-full-screen = Vollbild
button-leave-full-screen = Vollbild beenden
button-again = Noch mal spielen
button-resume = Dein letztes Spiel fortsetzen

players-heading = Wer spielt mit?
players-count = Wie viele?
players-name = Name für Figur { $number }
players-computer = Computer
players-computer-label = Der Computer würfelt für Figur { $number }
players-renamed = Figur { $number } heißt jetzt { $name }.
players-name-taken = Alle brauchen einen eigenen Namen, also bleibt es hier bei { $name }.
players-computer-on = Der Computer würfelt jetzt für { $name }.
players-computer-off = Der Computer würfelt nicht mehr für { $name }.

keep-heading = Dieses Spiel als Szenario behalten
keep-help =
    Für eine Lektion aus diesen Würfen fügen Sie dies unter "scenarios" in eine Spieldatei mit gleich vielen Figuren
    ein.
keep-label = Dieses Spiel als Szenario
keep-name = Ein Spiel zum Behalten

## Words on squares

words-heading = Texte auf den Feldern
words-answer = Antwort:
words-hint = Wähle ein Feld, um seinen Text zu lesen.
button-reveal = Antwort zeigen

question-whose = Deine Frage, { $name }!
question-field = Tippe deine Antwort
question-check = Prüfen
question-right = Richtig
question-wrong = Nicht ganz
question-go-on = Fertig
question-response = Deine Antwort:
question-last-try = Letztes Mal warst du nah dran. Versuch es noch einmal.
question-correction = Die richtige Antwort ist: { $answer }.
question-reopened = Hier ist die Frage noch einmal. Drücke noch einmal „Zurück“, um den Wurf zurückzunehmen.
question-marks = { $right } von { $total }
question-marks-label = Richtige Antworten
question-list-heading = Fragen
question-missed-heading = Fragen zum Wiederholen ({ $count })
question-missed-with = Antwort von { $name }: { $response }
question-missed-by = Falsch beantwortet von { $name }
question-print = Diese Liste drucken
