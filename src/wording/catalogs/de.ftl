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
rule-finish-heading = Ziel
rule-finish = Die erste Figur auf { $finish } gewinnt sofort.
rule-overshoot-stay = Das Ziel muss genau erreicht werden: Geht ein Wurf über das Ziel hinaus, bleibt die Figur stehen.
rule-overshoot-bounce =
    Das Ziel muss genau erreicht werden: Geht ein Wurf über das Ziel hinaus, zieht die Figur den Rest rückwärts und
    landet dort.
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

## The page

page-source-comment =
    Dies ist das Spiel Schlangen und Leitern. Wenn du den Quelltext siehst, lade die Datei herunter und starte sie in
    einem Browser. Sie braucht kein Internet.
page-without-script = Um selbst zu würfeln, öffne diese Seite in einem aktuellen Browser.
button-roll = Würfeln
button-back = Zurück
button-reset = Von vorn
button-link = Link zu diesem Wurf
button-rules = Regeln unten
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
player-winner = gewinnt
banner-winner = { $winner } gewinnt!
status-tape-spent = Kein Wurf mehr: Die Vorführung endet ohne Sieg.
status-already-won = Kein Wurf mehr: { $winner } hat gewonnen.
status-taken-back = Wurf { $move } ist zurückgenommen; { $next } ist dran.
status-nothing-to-take-back = Es gibt keinen Wurf zum Zurücknehmen.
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

## Practice

practice-offer = Üben: Sage jeden Zug voraus
practice-question = { $actor } steht auf { $from } und würfelt { $faces }.
practice-field = Gib das Endfeld ein oder tippe es an
practice-guessed = Dein Tipp ist { $guess }; drücke „Würfeln“, um ihn zu prüfen.
practice-no-guess = Gib zuerst ein Feld ein oder tippe es an.
practice-not-a-square = Das ist kein Feld auf diesem Brett. Versuch es noch einmal.
practice-right = Richtig, { $guess }!
practice-miss = Nicht { $guess }; zähle noch einmal ab { $from }.
practice-miss-waiting = Nicht { $guess }, denn mit einer { $roll } kommt keine Figur ins Spiel.
practice-miss-third = Nicht { $guess }, denn beim dritten Mal in Folge zieht man nicht vor.
practice-miss-stay = Nicht { $guess }, denn der Wurf geht über das Ziel hinaus, und es muss genau erreicht werden.
practice-miss-bounce = Nicht { $guess }, denn der Wurf geht über das Ziel hinaus, und die Figur zieht rückwärts.
practice-miss-past-finish = Nicht { $guess }, denn der Wurf geht über das Ziel hinaus, und das gewinnt hier.
practice-miss-passing = Nicht { $guess }, denn an einer Leiter oder Schlange vorbeizuziehen bewirkt nichts.
practice-miss-reversed = Nicht { $guess }, denn eine Leiter oder Schlange führt nur in eine Richtung.
practice-miss-chain = Nicht { $guess }, denn pro Wurf gilt nur eine Verbindung.
practice-miss-ladder = Nicht { $guess }, denn du hast am Fuß der Leiter angehalten, und dort klettert die Figur hinauf.
practice-miss-snake =
    Nicht { $guess }, denn du hast am Kopf der Schlange angehalten, und dort rutscht die Figur hinunter.
practice-seen-before = Diesen Zug kennst du schon, also bleiben die Punkte gleich.
practice-score = Beim ersten Versuch richtig: { $right } von { $total }
practice-score-skipped = Beim ersten Versuch richtig: { $right } von { $total }; ausgelassen: { $skipped }
practice-ending = Das war der letzte Wurf. Beim ersten Versuch richtig: { $right } von { $all }.

## The worksheet

worksheet-name = Name
worksheet-date = Datum
worksheet-task =
    Spiele jeden Wurf nach den Regeln und fülle die Lücken aus. Schreibe bei der Verbindung Hinauf, Hinunter oder Keine.
worksheet-key = Lösungen

## The board

board-start = Start
board-finish = Ziel
board-description =
    Spielbrett, { $rows } mal { $columns }, mit { $ladders ->
        [one] { $ladders } Leiter
       *[other] { $ladders } Leitern
    } und { $snakes ->
        [one] { $snakes } Schlange
       *[other] { $snakes } Schlangen
    }

## The poster

poster-print-hint =
    Drucken Sie diese Seite oder speichern Sie sie als PDF. Das Spielbrett füllt das gewählte Papier aus.
poster-large-hint = Auf A3-Papier passen mehr Texte auf ihre Felder.
poster-rules-heading = So wird gespielt
poster-need-heading = Ihr braucht
poster-need-counters = Alle brauchen eine eigene Figur.
poster-need-die = Außerdem braucht ihr einen Würfel.
poster-need-dice = Außerdem braucht ihr zwei Würfel.
poster-need-die-sides = Außerdem braucht ihr einen Würfel mit den Zahlen 1 bis { $sides }.
poster-need-dice-sides = Außerdem braucht ihr zwei Würfel, jeden mit den Zahlen 1 bis { $sides }.
poster-need-die-listed = Außerdem braucht ihr einen Würfel mit diesen Zahlen: { $faces }.
poster-need-dice-listed = Außerdem braucht ihr zwei Würfel, jeden mit diesen Zahlen: { $faces }.
poster-start-heading = Zu Beginn
poster-start-off-board = Stellt alle Figuren auf „{ $start }“, direkt vor Feld 1.
poster-start-on-one = Stellt alle Figuren auf Feld 1.
poster-start-order = Bestimmt, wer anfängt, und spielt dann der Reihe nach.
poster-start-entry = Um ins Spiel zu kommen, musst du eine { $rolls } würfeln. Ziehe dann so viele Felder vor.
poster-turn-heading = Wenn du dran bist
poster-turn-die = Würfle und ziehe so viele Felder vor, immer den Zahlen nach.
poster-turn-dice = Wirf beide Würfel, zähle sie zusammen und ziehe so viele Felder vor, immer den Zahlen nach.
poster-turn-sharing = Figuren dürfen auf demselben Feld stehen.
poster-again-doubles = Zeigen beide Würfel dieselbe Zahl, würfle noch einmal, auch wenn du nicht ziehen konntest.
poster-again-rolls = Würfelst du eine { $rolls }, würfle noch einmal, auch wenn du nicht ziehen konntest.
poster-third-play = Das geht beliebig oft hintereinander.
poster-third-void = Passiert das aber zum dritten Mal in einem Zug, bleib stehen: Dein Zug ist vorbei.
poster-third-undo =
    Passiert das aber zum dritten Mal in einem Zug, geh dorthin zurück, wo du vor dem Zug warst: Er ist vorbei.
poster-third-restart = Passiert das aber zum dritten Mal in einem Zug, geh zurück zum Start: Dein Zug ist vorbei.
poster-landing-heading = Auf und ab
poster-landing-ladder = Landest du am Fuß einer Leiter, klettere ganz hinauf.
poster-landing-snake = Landest du auf dem Kopf einer Schlange, rutsche bis zu ihrem Schwanz hinunter.
poster-chains-on = Kommst du so zum Fuß einer anderen Leiter oder zum Kopf einer anderen Schlange, nimm auch diese.
poster-chains-off = Kommst du so zum Fuß einer anderen Leiter oder zum Kopf einer anderen Schlange, bleib dort stehen.
poster-reading-heading = Texte
poster-reading-aloud = Wenn du auf ein Feld mit Text ziehst, kletterst oder rutschst, lies ihn laut vor.
poster-reading-signs = Zeigt das Feld eine Sprechblase, suche seine Nummer in der Liste der Texte.
poster-reading-questions =
    Ist es eine Frage, versuche zu antworten und sieh dann auf dem Antwortblatt nach. Ob richtig oder falsch, du
    verlierst keinen Zug.
poster-winning-heading = Wer gewinnt
poster-winning = Wer zuerst Feld { $finish } erreicht, gewinnt.
poster-overshoot-stay = Du brauchst die genaue Zahl: Würfelst du zu viel, bleib stehen.
poster-overshoot-bounce =
    Du brauchst die genaue Zahl: Würfelst du zu viel, zähle bis { $finish } und dann rückwärts, und lande, wo das Zählen
    endet.
poster-overshoot-win = Du brauchst nicht die genaue Zahl.
poster-traps = Eine Figur auf { $squares } kommt nie ins Ziel. Stecken alle fest, ist das Spiel zu Ende.
poster-unwinnable = Auf diesem Brett kommt keine Figur ins Ziel.
poster-cutouts-heading = Zum Ausschneiden
poster-cutouts-counters = Schneide für alle, die mitspielen, je eine Figur aus.
poster-cutouts-die =
    Für einen Würfel schneide an der durchgezogenen Linie, falte an den gestrichelten und klebe die Laschen innen fest.
poster-cutouts-cards =
    Hast du keinen solchen Würfel, schneide diese Karten aus und mische sie in einem Becher. Ziehe für jeden Würfel eine
    Karte, ohne hinzusehen, und lege sie zurück.
poster-list-heading = Liste der Texte
poster-answers-heading = Antworten
poster-answers-note = Lege dieses Blatt verdeckt hin oder gib es jemandem, der nicht mitspielt.

## The odds

odds-percent = { $number } %
odds-percent-under = unter { $percent }
odds-percent-over = über { $percent }
odds-infinite = unendlich
odds-heading = Die Chancen
odds-method = Diese Werte sind aus den Regeln berechnet, nicht simuliert, für zufällige Würfe vom Start an.
odds-turn-is-a-roll = Nach diesen Regeln ist ein Zug ein Wurf.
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

## Presets

preset-title = Schlangen und Leitern
preset-lesson-title = Schlangen und Leitern: Wo du landest, zählt
preset-chutes-title = Schlangen und Leitern, mit den Chancen
preset-main-sequence = Hauptfolge
preset-exact-finish = Genau ins Ziel
preset-overshoot = Über das Ziel hinaus
preset-one-connection = Eine Verbindung pro Wurf
scenario-main = Hauptszenario
scenario-numbered = Szenario { $number }
preset-habits-title = Gesunde Gewohnheiten
preset-habits-intro =
    Gute Gewohnheiten bringen dich nach oben, schlechte lassen dich rutschen. Lest jedes Feld laut vor und beantwortet
    die Fragen gemeinsam.
preset-habits-hands-cause = 🧼 Du wäschst dir die Hände
preset-habits-hands-effect = ✨ Die Keime sind weg
preset-habits-greens-cause = 🥦 Du isst Gemüse
preset-habits-greens-effect = 💪 Du wirst stark
preset-habits-play-cause = ⚽ Du spielst draußen
preset-habits-play-effect = 💖 Dein Herz freut sich
preset-habits-bed-cause = 🌙 Du gehst früh ins Bett
preset-habits-bed-effect = 🌞 Du wachst munter auf
preset-habits-sweets-cause = 🍭 Süßes zu Mittag
preset-habits-sweets-effect = 😖 Dein Bauch tut weh
preset-habits-teeth-cause = 🙈 Zähne nicht geputzt
preset-habits-teeth-effect = 😬 Dein Zahn tut weh
preset-habits-screens-cause = 📺 Bis spät am Bildschirm
preset-habits-screens-effect = 😴 Du gähnst den ganzen Tag
preset-habits-drink-question = 💧 Was trinkst du am besten?
preset-habits-drink-answer = Wasser.
preset-habits-brushing-question = ⏰ Wie lange putzt du deine Zähne?
preset-habits-brushing-answer = Zwei Minuten, zweimal am Tag.
preset-habits-sneeze-question = 🤧 Wohin sollst du niesen?
preset-habits-sneeze-answer = In ein Taschentuch oder in die Armbeuge.
preset-habits-bike-question = 🚲 Was trägst du beim Radfahren?
preset-habits-bike-answer = Einen Helm.
preset-habits-finish = Fit und froh!

## Words in a teacher's table

table-from = von, ab, Anfang, Beginn, Kopf, Maul, Startfeld, Anfangsfeld, beginnt auf
table-to = nach, bis, zu, Ende, Ziel, Schwanz, Zielfeld, Endfeld, führt zu, endet auf
table-bottom = unten, Fuß, unteres Ende
table-top = oben, Spitze, oberes Ende
table-square = Feld, Kästchen, Zelle, Feldnummer
table-text = Frage, Wörter, Worte, Aufgabe, Nachricht, Ursache, Starttext, Text am Anfang
table-end-text = Endtext, Zieltext, Text am Ende, Wirkung, Folge, Ergebnis
table-answer = Antwort, Antworten, Lösung, Loesung
table-kind = Art, Typ, Sorte
table-ladder = Leiter, Leitern, hinauf, hoch, rauf, aufwärts
table-snake = Schlange, Schlangen, Rutsche, Rutschen, hinunter, runter, abwärts
table-title = Titel, Überschrift
table-rows = Zeilen, Reihen
table-columns = Spalten
table-language = Sprache

## Problems

problem-board-rows = Ein Brett hat 1 bis { $most } Zeilen, nicht { $given }.
problem-board-columns = Ein Brett hat 1 bis { $most } Spalten, nicht { $given }.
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
problem-wrong-way-advice = Vertauschen Sie ihre Enden.
problem-snake-on-finish = Die Schlange von { $from } nach { $to } beginnt im Ziel.
problem-snake-on-finish-advice =
    Eine Figur, die dort ankommt, hat gewonnen: Lassen Sie die Schlange auf einem früheren Feld beginnen.
problem-snake-ends-off-board =
    Die Schlange von { $from } nach { $to } endet vor dem Brett, aber die Figuren starten auf 1.
problem-snake-ends-off-board-advice = Lassen Sie sie auf 1 enden oder die Figuren vor dem Brett starten.
problem-shared-start = Zwei Verbindungen beginnen auf { $square }.
problem-shared-start-advice =
    Auf einem Feld beginnt höchstens eine Leiter oder Schlange: Verschieben oder entfernen Sie eine.
problem-chain-loop = Mit Ketten liefe eine Figur endlos im Kreis: { $squares }.
problem-chain-too-long = Eine Kette hat höchstens { $most } Verbindungen, aber diese geht weiter: { $squares }.
problem-chain-advice = Verschieben Sie eines dieser Enden, oder schalten Sie Ketten aus.
problem-words-off-board = Feld { $square } hat einen Text, aber das Brett reicht von 1 bis { $finish }.
problem-words-off-board-advice = Verschieben oder entfernen Sie den Text, oder fügen Sie Zeilen oder Spalten hinzu.
problem-words-differ = Feld { $square } hat zwei verschiedene Texte.
problem-words-too-long = Der Text auf Feld { $square } darf höchstens { $most } Zeichen haben, nicht { $count }.
problem-answer-too-long = Die Antwort zu Feld { $square } darf höchstens { $most } Zeichen haben, nicht { $count }.
problem-answer-without-question = Feld { $square } hat eine Antwort, aber keine Frage.
problem-answer-without-question-advice = Schreiben Sie den Text des Felds, oder entfernen Sie die Antwort.
problem-player-count = Ein Spiel hat 1 bis { $most } Mitspielende, nicht { $given }.
problem-name-empty = Wer mitspielt, braucht einen Namen.
problem-name-too-long = Ein Name hat 1 bis { $most } Zeichen, nicht { $given }.
problem-name-twice = Der Name { $name } kommt zweimal vor.
problem-name-twice-advice = Geben Sie allen einen eigenen Namen.
problem-no-such-player = Niemand im Spiel heißt { $name }.
problem-no-such-player-advice = Ändern Sie das Szenario, das diese Person nennt, oder fügen Sie die Person wieder hinzu.
problem-die-faces = Ein Würfel hat 1 bis { $most } Seiten, nicht { $given }.
problem-face-range = Eine Würfelseite zeigt 1 bis { $most }, nicht { $given }.
problem-doubles-with-one-die = Mit einem Würfel gibt es keinen Pasch.
problem-doubles-with-one-die-advice = Spielen Sie mit zwei Würfeln, oder wählen Sie eine andere Regel für den Extrawurf.
problem-roll-again-impossible = Eine { $roll } kann nicht fallen, also bringt sie keinen Extrawurf.
problem-enter-impossible = Eine { $roll } kann nicht fallen, also kommt damit keine Figur ins Spiel.
problem-impossible-roll-advice = Ändern Sie diese Regel oder die Würfel.
problem-every-roll-again = Jeder Wurf bringt einen Extrawurf, also würde der Zug nie enden.
problem-every-roll-again-advice = Lassen Sie mindestens einen Wurf übrig, der den Zug beendet.
problem-enter-from-one = Die Figuren starten auf 1, also brauchen sie keinen Wurf, um ins Spiel zu kommen.
problem-enter-from-one-advice = Lassen Sie die Figuren vor dem Brett starten oder mit jedem Wurf ins Spiel kommen.
problem-bounce-off-board =
    Mit einer { $roll } könnte eine Figur vom Ziel, { $finish }, rückwärts über den Start hinaus ziehen.
problem-bounce-off-board-advice =
    Nehmen Sie ein größeres Brett, einen kleineren Würfel oder eine andere Regel für Würfe über das Ziel hinaus.
problem-scenario-count = Ein Spiel hat höchstens { $most } Szenarien, nicht { $given }.
problem-too-many-rolls = Die Szenarien haben zusammen mehr als die erlaubten { $most } Würfe.
problem-roll-needs-one-face = Mit einem Würfel besteht ein Wurf aus einer Zahl.
problem-roll-needs-two-faces = Mit zwei Würfeln besteht ein Wurf aus zwei Zahlen.
problem-face-not-on-die = { $face } steht nicht auf einem Würfel mit { $faces }.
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
problem-size-advice = Kürzen Sie die längsten Texte, oder verwenden Sie weniger Szenarien.
problem-too-large-to-mail =
    Diese Seite hat { $megabytes } MB und ist vielleicht zu groß für eine E-Mail: Viele Server erlauben nur { $most }
    MB.
problem-too-large-to-mail-advice = Senden Sie einen Link, oder kürzen Sie die Texte und Szenarien.

## Reading a sheet

problem-sheet-read = Leitern: { $ladders }. Schlangen: { $snakes }. Felder mit Text: { $worded }.
problem-sheet-unread-columns = Nicht gelesene Spalten: { $columns }.
problem-sheet-unread = Dies wurde nicht gelesen: { $text }.
problem-sheet-size-assumed =
    Es war keine Größe angegeben, daher hat das Brett { $side } mal { $side } Felder. Sie können Zeilen und Spalten
    ändern.
problem-sheet-encoding =
    Manche Zeichen wurden möglicherweise falsch gelesen. Falls Sie nicht { $text } geschrieben haben, speichern Sie die
    Tabelle als .xlsx und öffnen Sie diese.
problem-sheet-ends-on-zero =
    Als Ende ist 0 angegeben, also führt diese Schlange zurück zum Start. Für ein Feld ohne Schlange lassen Sie das Ende
    leer.
problem-sheet-no-board =
    Keine Zeile enthält die Nummer eines Feldes. Geben Sie jeder Leiter oder Schlange eine Zeile, mit Anfang und Ende in
    zwei Zellen.
problem-sheet-unclear =
    Es ist unklar, was in welcher Spalte steht. Schreiben Sie je einmal „von“, „nach“ und „Text“ darüber, und geben Sie
    jeder Leiter oder Schlange eine eigene Zeile.
problem-sheet-not-a-square = { $text } ist keine Feldnummer. Schreiben Sie nur die Ziffern.
problem-sheet-no-square = Das Feld, auf dem dies beginnt, fehlt.
problem-sheet-no-end = Das Feld, auf dem dies endet, fehlt.
problem-sheet-no-kind = Hier steht nicht, ob es eine Leiter oder eine Schlange ist. Schreiben Sie es in jede Zeile.
problem-sheet-differ = Für dieselbe Stelle sind { $first } und { $second } angegeben. Behalten Sie eines davon.
problem-sheet-reformatted =
    Das Tabellenprogramm hat daraus ein Datum oder eine Zahl gemacht: { $text }. Formatieren Sie die Zelle als Text, und
    geben Sie den Inhalt erneut ein.
problem-sheet-formula =
    Diese Formel hat keinen Wert. Korrigieren Sie sie und speichern Sie neu, oder tippen Sie stattdessen den Wert ein.
problem-sheet-open-quote = Hier wird ein Anführungszeichen geöffnet, aber nicht geschlossen.
problem-sheet-other-form =
    Diese Art von Datei kann nicht gelesen werden. Tragen Sie das Brett in eine Tabelle ein, und speichern Sie sie ohne
    Passwort als .xlsx oder .ods.
problem-sheet-too-large = Das ist zu groß zum Einlesen. Kopieren Sie nur die Zellen des Bretts in eine neue Tabelle.
problem-file-empty = Es steht nichts darin.
problem-page-without-game =
    Darin ist kein Spiel. Ein Poster, ein Arbeitsblatt oder ein Bild lässt sich nicht wieder öffnen: Öffnen Sie die
    Seite zum Spielen oder die Spieldatei.

## What a move can show

problem-event-pass = Vorbeiziehen an einer Leiter oder Schlange
problem-event-overshoot = Wurf über das Ziel hinaus
problem-event-exact = Punktlandung im Ziel
problem-event-climb = Aufstieg über eine Leiter
problem-event-slide = Abrutschen über eine Schlange
problem-event-chain = Leiter oder Schlange, die zur nächsten führt
problem-event-no-chain = Nur eine Leiter oder Schlange pro Wurf
problem-event-endpoint = Landung oben an einer Leiter oder am Schwanz einer Schlange
problem-event-waiting = Warten am Start
problem-event-penalty = Strafe für das dritte Mal in Folge
problem-event-share = Zwei Figuren auf einem Feld
problem-event-six = Sechs ohne Extrawurf
problem-event-again = Extrawurf
problem-event-win = Sieg
problem-event-with-keyword = "{ $keyword }" ({ $name })

## What only playing shows

problem-cannot-be-won =
    Auf diesem Brett kann niemand gewinnen: Das Ziel, { $finish }, ist von { $squares } aus nicht erreichbar.
problem-live-game-cannot-be-won =
    Ein freies Spiel kann auf diesem Brett niemand gewinnen: Das Ziel, { $finish }, ist von { $squares } aus nicht
    erreichbar.
problem-can-be-trapped =
    Eine Figur kann für immer stecken bleiben: Das Ziel, { $finish }, ist von { $squares } aus nicht erreichbar.
problem-trapped-advice =
    Suchen Sie nach einer Reihe von Schlangen, die kein Wurf überspringt, oder einem Ziel, das kein Wurf genau trifft.
problem-trapped-by-overshoot-advice =
    Der kleinste Wurf, { $roll }, geht von { $square } aus über das Ziel hinaus. Lassen Sie einen solchen Wurf gewinnen.
problem-nothing-to-play = Auf dieser Seite gäbe es nichts zu spielen: kein Szenario und kein freies Spiel.
problem-nothing-to-play-advice = Fügen Sie ein Szenario hinzu, oder schalten Sie das freie Spiel ein.
problem-idle-rolls =
    Im Szenario { $scenario } gewinnt { $player } mit Wurf { $number }; in der Wurffolge { $left ->
        [one] bleibt { $left } Wurf
       *[other] bleiben { $left } Würfe
    } übrig.
problem-idle-rolls-advice = Beenden Sie die Wurffolge mit dem Sieg.
problem-point-lost = Das Szenario { $scenario } zeigt dies nicht mehr: { $events }.
problem-point-without-rolls = Das Szenario { $scenario } hat noch keine Würfe und zeigt daher dies nicht: { $events }.
problem-point-lost-advice = Das Reparieren findet die ähnlichsten Würfe, die es zeigen.
problem-claims-stale = Das Szenario { $scenario } läuft nicht mehr so ab wie erwartet.
problem-claims-stale-advice = Ist die Änderung gewollt, bringt das Reparieren es auf den neuen Stand.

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
problem-why-out-of-reach = Keine Figur kann zu einem Zug kommen, der das zeigt.

## Laying out a board

problem-design-length = Die Dauer muss über 0 liegen und darf höchstens { $most } Züge betragen.
problem-design-size =
    Ein Brett lässt sich mit 2 bis { $squares } Feldern anlegen, in höchstens { $side } Zeilen und { $side } Spalten.
problem-design-too-many = Auf dieses Brett passen insgesamt höchstens { $most } Leitern und Schlangen, nicht { $asked }.
problem-design-too-many-advice = Wählen Sie weniger oder ein größeres Brett.
problem-design-too-many-words = { $worded } Felder haben Text, und dieses Brett hat nur { $squares }.
problem-design-too-many-words-advice = Wählen Sie ein größeres Brett, oder entfernen Sie einige Texte.
problem-design-bounce =
    Mit einer { $roll } könnte eine Figur bei { $squares } Feldern rückwärts über den Start hinaus ziehen.
problem-design-bounce-advice =
    Wählen Sie ein größeres Brett, einen kleineren Würfel oder eine andere Regel für das Ziel.
problem-design-too-much-work = Dieses Brett ist zu groß, um es mit diesen Würfeln anzulegen.
problem-design-too-much-work-advice = Wählen Sie ein kleineres Brett oder Würfel mit weniger Seiten.
problem-design-trapped = Nach diesen Regeln könnte eine Figur in jeder versuchten Anordnung für immer stecken bleiben.
problem-design-trapped-advice =
    Lassen Sie einen Wurf über das Ziel hinaus gewinnen, oder nehmen Sie einen Würfel mit einer 1.
problem-design-fewer =
    Die Leitern und Schlangen würden dieses Brett überfüllen, daher beträgt ihre Zahl jetzt { $new } statt { $old }.
problem-design-turns-out-of-reach =
    Es wurde keine Anordnung gefunden, bei der eine Figur { $target ->
        [one] { $target } Zug
       *[other] { $target } Züge
    } braucht. Bei den gefundenen sind es { $least } bis { $most }.
problem-design-minutes-out-of-reach =
    Es wurde keine Anordnung gefunden, bei der ein Spiel { $target ->
        [one] { $target } Minute
       *[other] { $target } Minuten
    } dauert. Bei den gefundenen sind es { $least } bis { $most }.
problem-design-shorter-advice =
    Wählen Sie für ein kürzeres Spiel ein kleineres Brett, mehr Leitern oder weniger Schlangen.
problem-design-longer-advice =
    Wählen Sie für ein längeres Spiel ein größeres Brett, mehr Schlangen oder weniger Leitern.
problem-design-finer-advice = Mehr Leitern und Schlangen erlauben feinere Zwischenstufen.

## The editor

editor-name = Spielbrett-Editor
editor-window-title = { $title } – Spielbrett-Editor
editor-cannot-run =
    Der Spielbrett-Editor kann hier nicht laufen. Laden Sie diese Datei herunter oder bitten Sie um einen Link, und
    öffnen Sie sie in einer aktuellen Version von Chrome, Edge, Firefox oder Safari, mit aktiviertem JavaScript und
    WebAssembly.
editor-private = Alles geschieht auf diesem Gerät. Nichts, was Sie schreiben oder öffnen, wird irgendwohin gesendet.
editor-own-language = Sprache dieses Editors
editor-new = Neu
editor-open = Öffnen
editor-undo = Rückgängig
editor-redo = Wiederholen
editor-try = Testen
editor-print = Drucken
editor-save = Speichern
editor-close = Schließen
editor-cancel = Abbrechen
editor-working = Wird berechnet…
editor-stop = Anhalten
editor-stopped = Angehalten. Ihr Brett ist unverändert.
editor-too-slow =
    Das dauerte zu lange und wurde angehalten. Ihr Brett ist unverändert, und Sie können es weiterhin speichern.
editor-failed = Im Editor ist ein Fehler aufgetreten. Ihr Brett ist unverändert, und Sie können es weiterhin speichern.
editor-needs-numbers = Geben Sie hier nur Zahlen ein.
editor-needs-whole-number = Geben Sie hier eine ganze Zahl ein.
editor-start-heading = Ein neues Brett beginnen
editor-preset-empty-title = Leeres Brett
editor-preset-empty = Zeichnen Sie Ihr eigenes, oder lassen Sie eines anlegen.
editor-preset-habits = Ein kleines Brett mit Texten und Fragen auf den Feldern.
editor-preset-classic = Hundert Felder, fertig zum Spielen.
editor-preset-chutes = Eine bekannte Anordnung, mit Diagrammen ihrer Chancen.
editor-preset-lesson = Eine kurze Lektion, die die Regeln Schritt für Schritt zeigt.
editor-paste = Oder Zellen aus einer Tabelle einfügen
editor-paste-about =
    Eine Zeile pro Leiter oder Schlange: das Feld, auf dem sie beginnt, das Feld, auf dem sie endet, und nach Wunsch
    Texte für diese beiden Felder.
editor-paste-list =
    Eine einfache Liste genügt auch: ein Wort pro Zeile oder eine Frage und ihre Antwort in zwei Spalten.
editor-paste-read = Brett aus diesen Zellen erstellen
editor-choose-file = Gespeicherte Seite oder Tabelle öffnen…
editor-drop = Legen Sie eine gespeicherte Seite, eine Spieldatei oder eine Tabelle hier ab, um sie zu öffnen.
editor-pasted = eingefügter Text
editor-opened = Hier ist das Brett, das Sie geöffnet haben. „Rückgängig“ holt Ihr vorheriges zurück.
editor-list-spread =
    Die Liste nannte keine Feldnummern, also sind ihre Texte über ein neues Brett verteilt. „Rückgängig“ holt Ihr
    vorheriges zurück.
editor-open-failed = { $name } konnte nicht geöffnet werden. Ihr Brett ist unverändert.
editor-paste-failed = Der eingefügte Text ließ sich nicht als Brett lesen. Ihr Brett ist unverändert.
editor-at-line = Zeile { $line }: { $problem }
editor-at-row = Zeile { $row }: { $problem }
editor-at-cell = Zeile { $row }, Spalte { $column }: { $problem }
editor-drafts = Ungespeicherte Entwürfe in diesem Browser
editor-draft-discard = Verwerfen
editor-draft-discard-sure = Den Entwurf „{ $title }“ endgültig verwerfen?
editor-resumed = Hier ist der Entwurf, an dem Sie gearbeitet haben. Er ist noch nicht gespeichert.
editor-other-drafts = In diesem Browser gibt es weitere ungespeicherte Entwürfe. Sie stehen unter „Neu“.
editor-title = Titel des Spiels
editor-board = Das Spielbrett
editor-hint-draw =
    Ziehen Sie von Feld zu Feld: nach oben für eine Leiter, nach unten für eine Schlange. Ziehen Sie ein Ende, um es zu
    verschieben.
editor-hint-connect = Wählen Sie jetzt das Ende: höher für eine Leiter, tiefer für eine Schlange.
editor-hint-move = Wählen Sie jetzt das neue Feld für dieses Ende.
editor-hint-keys =
    Die Pfeiltasten wählen ein Feld. Mit der Eingabetaste beschriften Sie es, Entf entfernt seine Leiter oder Schlange.
editor-square-heading = Texte auf Feldern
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
editor-ends-meet = Hier liegt das andere Ende. Wählen Sie ein anderes Feld.
editor-length-heading = Wie lange ein Spiel dauert
editor-length =
    Etwa { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
editor-length-short = Unter einer Minute
editor-length-usual = Die meisten Spiele dauern { $least } bis { $most } Minuten, bei { $seconds } Sekunden pro Zug.
editor-length-pace = Das gilt bei { $seconds } Sekunden pro Zug.
editor-length-endless = Es endet vielleicht nie
editor-length-unknown = Zu lang zum Berechnen
editor-minutes = Verfügbare Minuten
editor-fit = An diese Dauer anpassen
editor-fit-offer = Auf einem Brett mit { $rows } mal { $columns } anlegen
editor-needs-minutes = Geben Sie ein, wie viele Minuten ein Spiel dauern soll.
editor-another = Andere Anordnung
editor-counts = Wie viele Leitern und Schlangen
editor-counts-about = Für die nächste Anordnung. Leer lassen, um die jetzige Anzahl zu behalten.
editor-ladders = Leitern
editor-snakes = Schlangen
editor-game-heading = Brett und Mitspielende
editor-rows = Zeilen
editor-columns = Spalten
editor-resize-connections =
    Auf ein Brett, das bei { $finish } endet, passen diese Leitern und Schlangen nicht: { $list }.
editor-resize-words = Auf ein Brett, das bei { $finish } endet, passen die Texte dieser Felder nicht: { $list }.
editor-resize-offer = Auf { $rows } mal { $columns } neu anlegen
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
editor-lessons-heading = Lektionen
editor-lessons-about =
    Ein Szenario ist eine feste Wurffolge, die der Klasse eine Sache zeigt, jedes Mal auf dieselbe Weise.
editor-scenario-add = Szenario hinzufügen
editor-scenario-remove = Dieses Szenario entfernen
editor-scenario-gone = Dieses Szenario gibt es nicht mehr.
editor-scenario-name = Name
editor-scenario-shows = Was es zeigen soll, der Reihe nach
editor-scenario-show-more = Etwas zum Zeigen hinzufügen…
editor-scenario-show-less = Entfernen: { $event }
editor-scenario-rolls = Würfe, zum Beispiel 3 1 4
editor-scenario-pairs = Würfe, zum Beispiel 3+1 2+2
editor-needs-pairs = Mit zwei Würfeln besteht jeder Wurf aus zwei Zahlen, zum Beispiel 3+1.
editor-move = { $name } würfelt { $roll }: von { $from } auf { $to }.
editor-scenario-more = Hinweis und Startfelder
editor-scenario-note = Hinweis für die Klasse
editor-scenario-first = Wer zuerst würfelt
editor-scenario-start = Startfelder (leer für den üblichen Start)
editor-repair = Szenarien reparieren
editor-unmended-offer =
    { $count ->
        [one] Dieses Szenario entfernen
       *[other] Diese Szenarien entfernen
    }
editor-scenarios-misfit = Die Szenarien enthalten Würfe, Felder oder Mitspielende, die durch diese Änderung wegfielen.
editor-scenarios-misfit-offer = Ändern und Szenarien reparieren
editor-page = Was die Seite bietet
editor-page-live = Ein freies Spiel mit zufälligen Würfen
editor-page-practice = Üben: jeden Zug eines Szenarios vorhersagen
editor-page-odds = Diagramme zu den Chancen des Bretts
editor-preview = Die Seite, wie die Mitspielenden sie sehen
editor-preview-about = Das ist die echte Seite. Hier zu spielen ändert nichts.
editor-back = Zurück zum Brett
editor-share-heading = Speichern und teilen
editor-kept-saved =
    Nichts Neues zu speichern. Die gespeicherte Seite ist Ihr Original: Öffnen Sie sie hier, um sie wieder zu ändern.
editor-kept-draft =
    Noch nicht gespeichert. Dieser Browser behält vorerst einen Entwurf, aber Ihr Original ist die gespeicherte Seite.
editor-kept-nowhere =
    Noch nicht gespeichert, und dieser Browser kann keinen Entwurf behalten. Ihr Original ist die gespeicherte Seite.
editor-saved = Sie finden { $name } in Ihren Downloads.
editor-saved-whole =
    Sie finden { $name } in Ihren Downloads. Das ist Ihr Original: Öffnen Sie es hier, um es wieder zu ändern.
editor-saved-instead =
    Die Seite ließ sich nicht erstellen. Ihre Arbeit wurde daher als Spieldatei { $name } gespeichert, die sich hier
    öffnen lässt.
editor-export-page = Seite zum Spielen
editor-export-page-about = Als Anhang senden. Für iPhone oder iPad online stellen und den Link senden.
editor-export-poster = Poster
editor-export-poster-about = Öffnen und drucken, oder zum Versenden als PDF drucken.
editor-export-worksheet = Arbeitsblatt
editor-export-worksheet-about = Die Szenarien zum Ausfüllen, mit Lösungen. Zum Ausdrucken.
editor-export-scorm = SCORM-Paket
editor-export-scorm-about = Auf Ihre Lernplattform hochladen, ohne es zu entpacken.
editor-export-svg = Bild
editor-export-svg-about = Nur das Brett, zum Einfügen in eine Folie oder ein Dokument.
editor-export-game = Spieldatei
editor-export-game-about = Das Spiel als reiner Text, zum Weitergeben an andere, die Spiele erstellen.
editor-export-more = Weitere Dateiarten
editor-export-iframe = Code für eine Website
editor-export-iframe-about = Den Text in Ihre Website einfügen und die Seite daneben hochladen.
editor-export-matrix = Übergangsmatrix
editor-export-matrix-about =
    Die Wahrscheinlichkeiten eines Zugs als Tabelle, für eine Tabellenkalkulation oder ein Programm.
