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

plain-keys = Mit den Pfeiltasten nach unten und oben gehst du vor und zurück.
plain-cut = Diese Vorschau endet bei Wurf { $move }. Der Rest steht in der Tabelle unten.
plain-real-die =
    Um jetzt zu spielen, nimm { $dice ->
        [one] einen echten Würfel
       *[other] zwei echte Würfel
    } und für jede Person eine Figur, und folge den Regeln unten.

page-editor-opens-it = Zum Ändern des Spiels diese Datei im Editor von snakes öffnen.
