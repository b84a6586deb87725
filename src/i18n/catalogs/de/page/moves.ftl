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

move-wrong-no-turn = Das stimmt leider nicht, also bleibt { $actor } auf { $from }.
cell-none-no-turn = Keine; falsche Antwort, kein Wurf
