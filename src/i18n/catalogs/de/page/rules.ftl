## Rules

rules-heading = Regeln
rules-own = Dies sind die Regeln dieses Spielbretts, nicht die eines Herstellers.
rules-connections-heading = Verbindungen
rules-live-connections-heading = Leitern und Schlangen
rules-ladder-from = Leiter von
rules-snake-from = Schlange von
rules-connection-to = Nach
rule-start-heading = Start
rule-start-off-board = Die Figuren starten vor dem Brett, auf 0.
rule-start-on-one = Die Figuren starten auf Feld 1.
rule-start-sharing = Sie dürfen auf demselben Feld stehen und stören einander nie.
rule-start-entry = Eine Figur auf 0 braucht eine { $rolls }, um ins Spiel zu kommen, und zieht dann so weit.
rule-dice-heading = Gültige Würfe
rule-one-die = Gewürfelt wird mit einem Würfel mit den Zahlen 1 bis { $sides }.
rule-two-dice = Ein Wurf ist die Summe zweier Würfel, jeder mit den Zahlen 1 bis { $sides }.
rule-one-die-listed = Gewürfelt wird mit einem Würfel mit diesen gleich wahrscheinlichen Seiten: { $faces }.
rule-two-dice-listed =
    Ein Wurf ist die Summe zweier Würfel, jeder mit diesen gleich wahrscheinlichen Seiten: { $faces }.
rule-dice-move = Die Figur zieht so viele Felder vor.
rule-turns-heading = Züge
rule-no-bonus = Ein Zug ist ein Wurf. Keine Zahl bringt einen Extrawurf.
rule-no-bonus-six = Ein Zug ist ein Wurf. Weder eine Sechs noch eine andere Zahl bringt einen Extrawurf.
rule-no-bonus-doubles = Ein Zug ist ein Wurf. Weder ein Pasch noch ein anderer Wurf bringt einen Extrawurf.
rule-no-bonus-but-squares = Ein Zug ist ein Wurf, außer ein Sonderfeld bringt einen Extrawurf.
rule-again-doubles = Ein Pasch bringt einen Extrawurf, auch wenn die Figur nicht ziehen konnte.
rule-again-rolls = Eine { $rolls } bringt einen Extrawurf, auch wenn die Figur nicht ziehen konnte.
rule-third-play = Das geht beliebig oft in Folge.
rule-third-void = Das dritte Mal in Folge zählt nicht: Die Figur bleibt stehen, und der Zug endet.
rule-third-undo = Beim dritten Mal in Folge geht die Figur dorthin zurück, wo sie vor dem Zug stand, und der Zug endet.
rule-third-restart = Beim dritten Mal in Folge geht die Figur zurück zum Start, und der Zug endet.
rule-landing-heading = Landen
rule-landing =
    Nur das Feld zählt, auf dem die Figur landet: Vom Fuß einer Leiter klettert sie hinauf, vom Kopf einer Schlange
    rutscht sie hinunter; Vorbeiziehen bewirkt nichts. Umgekehrt geht es nicht: Das obere Ende einer Leiter und der
    Schwanz einer Schlange führen nirgendwohin.
rule-chains-heading = Ketten
rule-chains-on = Verbindungen bilden Ketten: Endet eine, wo eine andere beginnt, zieht die Figur weiter.
rule-chains-off =
    Es gibt keine Ketten: Pro Wurf gilt höchstens eine Leiter oder Schlange, auch wenn sie endet, wo eine andere
    beginnt.
rule-live-chains-heading = Eine nach der anderen
rule-live-chains-on = Endet eine Leiter oder Schlange dort, wo eine andere beginnt, nimmt die Figur auch diese.
rule-live-chains-off = Pro Wurf gilt höchstens eine Leiter oder Schlange, auch wenn sie endet, wo eine andere beginnt.
rule-actions-heading = Sonderfelder
rule-steps = Diese Felder schicken eine Figur, die auf ihnen landet, vor oder zurück: { $steps }.
rule-step = { $start }→{ $end }
rule-action-start = Eine Figur, die auf { $squares } landet, geht zurück zum Start.
rule-action-miss = Wer auf { $squares } landet, würfelt in diesem Zug nicht mehr und setzt einmal aus.
rule-action-again = Wer auf { $squares } landet, würfelt noch einmal.
rule-actions-chain-on =
    Eine Figur zieht weiter, solange Leitern, Schlangen und diese Felder sie weiterschicken, und auch das letzte Feld
    gilt.
rule-actions-chain-off =
    Wo eine Leiter, eine Schlange oder eines dieser Felder eine Figur hinbringt, passiert nichts weiter.
rule-ask-heading = Fragen
rule-ask-connections =
    Wer am Fuß einer Leiter oder auf dem Kopf einer Schlange landet, bekommt eine Frage. Die Figur klettert nur nach
    einer richtigen Antwort und rutscht nur nach einer falschen.
rule-ask-landings =
    Auf jedem Feld, auf dem eine Figur landet, gibt es eine Frage, auch im Ziel. Nach einer falschen Antwort geht die
    Figur dorthin zurück, wo sie war. Führt das Feld aber hinunter oder zurück, schützt eine richtige Antwort die Figur,
    und bei einer falschen muss sie hinunter oder zurück.
rule-ask-own-only = Gefragt wird nur auf Feldern, die eine eigene Frage haben.
rule-ask-wrong = Eine falsche Antwort beendet den Zug.
rule-finish-heading = Ziel
rule-finish = Die erste Figur auf { $finish } gewinnt sofort.
rule-overshoot-stay = Das Ziel muss genau erreicht werden: Geht ein Wurf über das Ziel hinaus, bleibt die Figur stehen.
rule-overshoot-bounce =
    Das Ziel muss genau erreicht werden: Geht ein Wurf über das Ziel hinaus, zieht die Figur den Rest rückwärts und
    landet dort.
rule-live-overshoot-bounce =
    Das Ziel muss genau erreicht werden: Ist ein Wurf zu hoch, zählst du bis zum Ziel und dann rückwärts, und dort
    landet die Figur.
rule-overshoot-win = Der Wurf muss nicht genau passen: Auch einer über das Ziel hinaus gewinnt.
rule-traps-heading = Fallen
rule-traps = Eine Figur auf { $squares } kommt nie ins Ziel, also gewinnt vielleicht niemand.
rule-chance-heading = Zufall
rule-chance-fixed = Die Würfe sind fest, nicht zufällig: Sie kommen aus einer Wurffolge, also läuft es jedes Mal gleich.
rule-chance-both =
    Im freien Spiel sind die Würfe zufällig. In einer Vorführung sind sie fest, nicht zufällig: Sie kommen aus ihrer
    Wurffolge.
rule-chance-random = Die Würfe sind zufällig: Der Browser bevorzugt keine Würfelseite.

rule-live-start-off-board = Die Figuren beginnen am Start, direkt vor dem Brett.
rule-live-start-entry = Eine Figur braucht eine { $rolls }, um den Start zu verlassen, und zieht dann so weit.
rule-ask-rounds =
    Jede Runde beginnt mit einer Frage für alle. Wer richtig liegt, ist dann wie gewohnt am Zug, und bei einem Extrawurf
    wird nicht gefragt. Schlangen beißen immer.
