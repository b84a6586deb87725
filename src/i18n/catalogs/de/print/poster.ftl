## The poster

poster-print-hint =
    Drucken Sie diese Seite oder speichern Sie sie als PDF. Das Spielbrett füllt das gewählte Papier aus.
poster-large-hint = Auf A3-Papier passen mehr Texte auf ihre Felder.
poster-cards-hint = Die Fragekarten werden getrennt gedruckt.
poster-rules-heading = So wird gespielt
poster-guide-roll = Würfeln und ziehen
poster-guide-question = Frage beantworten
poster-guide-ladder = Leiter hinauf
poster-guide-snake = Schlange hinunter
poster-guide-forward = Vorrücken
poster-guide-back = Zurückgehen
poster-guide-start = Zurück zum Start
poster-guide-roll-again = Noch mal würfeln
poster-guide-miss-turn = Einmal aussetzen
poster-guide-win = Zuerst auf { $finish }? Gewonnen!
poster-sheets-hint =
    Drucken Sie diese Seite einseitig und in Originalgröße auf A4- oder Letter-Papier. Zusammengeklebt ist das Poster
    { $width } cm breit und { $height } cm hoch.
poster-sheet-place = Blatt { $number } von { $count }: Reihe { $row }, Spalte { $column }
poster-sheet-instruction = An den gestrichelten Linien schneiden. Dann die Blätter der Nummer nach zusammenkleben.
poster-sheet-glue = Blatt { $number } hier aufkleben
poster-need-heading = Ihr braucht
poster-need-counters = Alle brauchen eine eigene Figur.
poster-need-die = Außerdem braucht ihr einen Würfel.
poster-need-dice = Außerdem braucht ihr zwei Würfel.
poster-need-die-sides = Außerdem braucht ihr einen Würfel mit den Zahlen 1 bis { $sides }.
poster-need-dice-sides = Außerdem braucht ihr zwei Würfel, jeden mit den Zahlen 1 bis { $sides }.
poster-need-die-listed = Außerdem braucht ihr einen Würfel mit diesen Zahlen: { $faces }.
poster-need-dice-listed = Außerdem braucht ihr zwei Würfel, jeden mit diesen Zahlen: { $faces }.
poster-need-cards = Legt auch die Fragekarten bereit.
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
    Passiert das aber zum dritten Mal in einem Zug, geh dorthin zurück, wo du vor dem Zug warst: Dein Zug ist vorbei.
poster-third-restart = Passiert das aber zum dritten Mal in einem Zug, geh zurück zum Start: Dein Zug ist vorbei.
poster-landing-heading = Auf und ab
poster-landing-ladder = Landest du am Fuß einer Leiter, klettere ganz hinauf.
poster-landing-snake = Landest du auf dem Kopf einer Schlange, rutsche bis zu ihrem Schwanz hinunter.
poster-chains-on = Kommst du so zum Fuß einer anderen Leiter oder zum Kopf einer anderen Schlange, nimm auch diese.
poster-chains-off = Kommst du so zum Fuß einer anderen Leiter oder zum Kopf einer anderen Schlange, bleib dort stehen.
poster-signs-heading = Zeichen
poster-sign-forward = Geh so viele Felder vor, wie der Pfeil zeigt.
poster-sign-back = Geh so viele Felder zurück, wie der Pfeil zeigt.
poster-sign-start = Geh zurück zum Start.
poster-sign-roll-again = Würfle noch einmal.
poster-sign-miss-turn = Setze einmal aus.
poster-signs-chain-on =
    Bringt dich ein Zeichen, eine Leiter oder eine Schlange zu einem weiteren Zeichen, einer Leiter oder einer Schlange,
    gilt auch das.
poster-signs-chain-off =
    Bringt dich ein Zeichen, eine Leiter oder eine Schlange zu einem weiteren Zeichen, einer Leiter oder einer Schlange,
    bleib dort stehen.
poster-signs-one-roll = Bringen ein Zeichen und dein Wurf beide einen Extrawurf, bekommst du trotzdem nur einen.
poster-signs-count-afresh = Nach einem Zeichen für einen Extrawurf zählst du deine Würfe, als ob ein neuer Zug beginnt.
poster-signs-no-roll = Musst du aussetzen, würfelst du nicht noch einmal, egal was du gewürfelt hast.
poster-questions-heading = Fragen
poster-ask-landings = Wo immer du mit deinem Wurf landest, beantworte zuerst eine Frage.
poster-ask-own-landings = Landest du mit deinem Wurf auf einem Feld mit einer Frage, beantworte sie zuerst.
poster-ask-connections =
    Landest du mit deinem Wurf am Fuß einer Leiter oder auf dem Kopf einer Schlange, beantworte zuerst eine Frage.
poster-ask-own-connections =
    Landest du mit deinem Wurf am Fuß einer Leiter oder auf dem Kopf einer Schlange und steht dort eine Frage,
    beantworte sie zuerst.
poster-ask-cards =
    Mische die Karten und lege sie verdeckt hin. Jemand anderes nimmt die oberste Karte und liest sie dir vor. Sind alle
    verbraucht, mische sie neu.
poster-ask-key = In den Lösungen steht jede Antwort bei der Nummer ihrer Karte.
poster-ask-judge = Hat eine Karte keine feste Antwort, entscheiden die anderen, ob du es gut gemacht hast.
poster-ask-own-first = Hat das Feld eine eigene Frage, beantworte diese und nimm keine Karte.
poster-ask-own-answers = Die Antworten zu den Fragen auf den Feldern stehen auf dem Antwortblatt.
poster-answering-heading = Richtig oder falsch
poster-answer-snake =
    Auf dem Kopf einer Schlange rettet dich eine richtige Antwort: Bleib dort. Liegst du falsch, rutsche hinunter.
poster-answer-step-back =
    Auf einem Zeichen, das dich zurückschickt, rettet dich eine richtige Antwort: Bleib dort. Liegst du falsch, folge
    dem Zeichen.
poster-answer-ladder = Am Fuß einer Leiter kletterst du hinauf, wenn du richtig liegst. Liegst du falsch, bleib unten.
poster-answer-elsewhere =
    Überall sonst ziehst du wie gewohnt, wenn du richtig liegst. Liegst du falsch, geh dorthin zurück, wo du vor dem
    Wurf warst.
poster-answer-anywhere =
    Liegst du richtig, ziehst du wie gewohnt. Liegst du falsch, geh dorthin zurück, wo du vor dem Wurf warst.
poster-answer-finish = Um zu gewinnen, musst du auch auf dem letzten Feld richtig antworten.
poster-answer-ends-turn = Eine falsche Antwort beendet deinen Zug, du würfelst also nicht noch einmal.
poster-reading-heading = Texte
poster-reading-aloud = Wenn du auf ein Feld mit Text ziehst, kletterst oder rutschst, lies ihn laut vor.
poster-reading-signs = Zeigt das Feld eine Sprechblase, suche seine Nummer in der Liste der Texte.
poster-reading-questions =
    Ist es eine Frage, versuche zu antworten und sieh dann auf dem Antwortblatt nach. Ob richtig oder falsch, du
    verlierst keinen Zug.
poster-reading-other-questions =
    Fragen auf anderen Feldern sind nur zum Spaß: Sieh auf dem Antwortblatt nach, aber ob richtig oder falsch, du
    verlierst keinen Zug.
poster-reading-choices = Hat die Frage eines Felds Antwortmöglichkeiten, stehen sie in der Liste der Texte.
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

poster-ask-rounds = Beginnt jede Runde mit einer Frage für alle. Schreibt eure Antworten auf und zeigt sie gleichzeitig.
poster-ask-round-cards =
    Mischt die Karten und legt sie verdeckt hin. Jemand von euch nimmt die oberste Karte und liest sie vor. Sind alle
    verbraucht, mischt sie neu.
poster-answer-rounds =
    Liegst du richtig, bist du in dieser Runde am Zug. Liegst du falsch, bleib stehen. Keine Antwort rettet dich vor
    einer Schlange, und für einen Extrawurf brauchst du keine Frage.
