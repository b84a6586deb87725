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
