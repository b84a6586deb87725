### German. Model-translated, and not checked by native speakers. Terms: token = Figur, square = Feld, roll = Wurf (to
### roll = würfeln), turn = Zug, move = Wurf (where it differs from a turn), ladder = Leiter, snake = Schlange, start =
### Start, finish = Ziel, tape = Wurffolge, scenario = Szenario, connection = Verbindung, board = Spielbrett or Brett,
### match = Partie, doubles = Pasch, layout = Anordnung. Children are "du", and the teacher is "Sie".

## Numbers and lists

language-name = Deutsch
number-thousand = 1.000
number-long = 1.234.567,89
list-separator = ,{" "}
list-long-separator = ;{" "}
list-and = { $others } und { $last }
list-or = { $others } oder { $last }
list-range = { $first } bis { $last }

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

## One move

roll-of-two-dice = { $roll } ({ $faces })
move-plain = { $actor } würfelt eine { $roll } und zieht von { $from } auf { $to }.
move-endpoint =
    { $actor } würfelt eine { $roll } und zieht von { $from } auf { $to }, wo eine Verbindung endet, aber keine beginnt.
move-exact = { $actor } würfelt eine { $roll } und landet genau auf { $to }.
move-past-finish = { $actor } würfelt eine { $roll } und zieht über das Ziel hinaus; damit gilt { $to } als erreicht.
move-stay =
    { $actor } würfelt eine { $roll }, aber { $tentative } liegt hinter dem Ziel, also bleibt { $actor } auf { $from }.
move-climb = { $actor } würfelt eine { $roll }, landet auf { $landing } und klettert die Leiter hinauf auf { $to }.
move-slide = { $actor } würfelt eine { $roll }, landet auf { $landing } und rutscht die Schlange hinunter auf { $to }.
move-chain =
    { $actor } würfelt eine { $roll }, landet auf { $landing } und nimmt eine Leiter oder Schlange nach der anderen bis
    { $to }.
move-bounce = { $actor } würfelt eine { $roll }, kommt über das Ziel hinaus und zieht zurück auf { $to }.
move-bounce-climb =
    { $actor } würfelt eine { $roll }, zieht vom Ziel zurück auf { $landing } und klettert die Leiter hinauf auf
    { $to }.
move-bounce-slide =
    { $actor } würfelt eine { $roll }, zieht vom Ziel zurück auf { $landing } und rutscht die Schlange hinunter auf
    { $to }.
move-bounce-chain =
    { $actor } würfelt eine { $roll }, zieht vom Ziel zurück auf { $landing } und nimmt eine Leiter oder Schlange nach
    der anderen bis { $to }.
move-unused-ladder = Dort beginnt eine Leiter, aber pro Wurf gilt nur eine Leiter oder Schlange.
move-unused-snake = Dort beginnt eine Schlange, aber pro Wurf gilt nur eine Leiter oder Schlange.
move-waiting = { $actor } würfelt eine { $roll }, braucht aber eine { $rolls }, um ins Spiel zu kommen.
move-waiting-other = { $actor } würfelt eine { $roll }, braucht aber eine andere Zahl, um ins Spiel zu kommen.
move-third-six = { $actor } würfelt zum dritten Mal in Folge eine Sechs.
move-third-double = { $actor } würfelt zum dritten Mal in Folge einen Pasch.
move-third-other = { $actor } würfelt eine { $roll }, die dritte Glückszahl in Folge.
move-void = Das zählt nicht, also bleibt { $actor } auf { $from }.
move-undone = Das macht den ganzen Zug rückgängig, also geht { $actor } zurück auf { $to }.
move-restart = Also geht { $actor } zurück zum Start.

move-lands = { $actor } würfelt eine { $roll } und landet auf { $landing }.
move-bounce-lands = { $actor } würfelt eine { $roll }, kommt über das Ziel hinaus und zieht zurück auf { $landing }.
move-past-finish-lands =
    { $actor } würfelt eine { $roll } und zieht über das Ziel hinaus; damit gilt { $landing } als erreicht.
move-right = Die Antwort ist richtig!
move-right-safe = Die Antwort ist richtig, also bleibt { $actor } sicher auf { $to }.
move-right-keeps = Die Antwort ist richtig, also zählt der Zug von { $actor }!
move-then-rest = Wer auf diesem Feld stehen bleibt, macht eine Runde Pause.
move-wrong = Das stimmt leider nicht.
move-wrong-returns = Das stimmt leider nicht, also geht { $actor } zurück auf { $to }.
move-wrong-no-climb = Das stimmt leider nicht, also bleibt { $actor } am Fuß der Leiter.
move-then-climb = { $actor } klettert die Leiter hinauf auf { $to }.
move-then-slide = { $actor } rutscht die Schlange hinunter auf { $to }.
move-then-on = Dieses Feld schickt { $actor } vor auf { $to }.
move-then-back = Dieses Feld schickt { $actor } zurück auf { $to }.
move-then-start = Dieses Feld schickt { $actor } zurück zum Start.
move-then-chain = Ein Feld führt zum nächsten, und { $actor } steht am Ende auf { $to }.
move-then-miss = { $actor } muss einmal aussetzen.
move-unused-square = Dieses Feld gilt jetzt nicht, weil die Figur nicht direkt durch den Wurf dort gelandet ist.

turn-skipped = { $name } setzt diesmal aus.
turn-again-square = Dieses Feld bringt einen Extrawurf, also würfelt { $actor } noch einmal.
turn-passes = { $next } ist dran.
turn-wins = { $actor } hat gewonnen!
turn-again-six = Eine Sechs bringt einen Extrawurf, also würfelt { $actor } noch einmal.
turn-again-double = Ein Pasch bringt einen Extrawurf, also würfelt { $actor } noch einmal.
turn-again-other = Eine { $roll } bringt einen Extrawurf, also würfelt { $actor } noch einmal.
turn-no-bonus = Eine Sechs bringt keinen Extrawurf, also ist { $next } dran.
turn-tape-ends = { $next } ist dran, und die Vorführung endet ohne Sieg.

## The table of moves

column-turn = Zug
column-move = Nr.
column-player = Wer
column-from = Von
column-roll = Wurf
column-tentative = Gezählt bis
column-connection = Verbindung
column-final = Endfeld
column-live-tentative = Zählt bis
column-live-connection = Leiter oder Schlange
column-live-final = Jetzt auf

cell-climb = Hinauf { $start }→{ $end }
cell-slide = Hinunter { $start }→{ $end }
cell-no-chain = { $connection }; keine Kette
cell-none = Keine
cell-none-endpoint = Keine; ein Ende ist kein Anfang
cell-none-stay = Keine; zu weit, bleibt stehen
cell-none-bounce = Keine; vom Ziel zurück
cell-none-past-finish = Keine; über das Ziel hinaus
cell-none-waiting = Keine; wartet am Start
cell-none-void = Keine; drittes Mal in Folge, zählt nicht
cell-none-undone = Keine; drittes Mal in Folge, Zug rückgängig
cell-none-restart = Keine; drittes Mal in Folge, zurück zum Start
cell-none-returned = Keine; falsche Antwort, wieder zurück
cell-none-no-climb = Keine; falsche Antwort, klettert nicht
cell-none-safe = Keine; richtige Antwort, in Sicherheit
cell-live-waiting = Keine; noch nicht auf dem Brett
cell-live-stay = Keine; zu weit, bleibt stehen
cell-live-void = Keine; drittes Mal in Folge, bleibt stehen
cell-live-undone = Keine; drittes Mal in Folge, Zug rückgängig
cell-live-restart = Keine; drittes Mal in Folge, zurück zum Start
cell-none-but = Keine; { $actions }
cell-step-on = rückt vor
cell-step-back = geht zurück
cell-step-start = zurück zum Start
cell-miss = setzt aus
cell-extra = Extrawurf
cell-after-wrong = { $outcome }; nach falscher Antwort
cell-answered-right = { $roll }, richtige Antwort
cell-answered-wrong = { $roll }, falsche Antwort
cell-bounced = { $tentative }, zurück auf { $landing }
cell-rolls-again = { $roll }, noch einmal

## Scenarios

scenario-token = { $name } auf { $square }
scenario-one-roll = Wurf { $roll }
scenario-few-rolls = Würfe { $rolls }
scenario-many-rolls =
    { $count ->
        [one] { $count } fester Wurf
       *[other] { $count } feste Würfe
    }
scenario-from-start = Eine feste Wurffolge, vom Start an gespielt.
scenario-staged-unreached = Ausgangsstellung: { $tokens }. Die Hauptfolge erreicht diese Stellung nicht.
scenario-staged = Ausgangsstellung: { $tokens }. Sie wurde von Hand aufgebaut.
scenario-opening = Drücke „Würfeln“, um die feste Wurffolge Wurf für Wurf zu spielen; { $next } beginnt.
scenario-staged-opening =
    Diese Vorführung startet mit einer aufgebauten Stellung; drücke „Würfeln“, um sie zu spielen. { $next } beginnt.
scenario-tape = Wurffolge: { $rolls }.
scenario-tape-empty = Die Wurffolge ist leer.
scenario-end-winner = Am Ende: { $tokens }. { $winner } hat gewonnen.
scenario-end-no-winner = Am Ende: { $tokens }. { $next } ist dran. Die Vorführung endet ohne Sieg.
scenario-onward = Probiere jetzt „{ $name }“.
scenario-main = Hauptszenario
scenario-numbered = Szenario { $number }
