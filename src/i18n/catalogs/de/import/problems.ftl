problem-key-two-ways =
    Ihre Antwort { $text } ist die Kennung einer Option und der Text einer anderen. Schreiben Sie Kennung und Text.
problem-key-contradiction = Die Teile ihrer Antwort { $text } nennen nicht dieselbe Option.
problem-key-several = Für sie sind zwei verschiedene Antworten angegeben.
problem-key-list-mismatch = Die Liste der Antworten ist anders nummeriert als die Fragen.

problem-sheet-other-form = { $name } hat ein Format, das nicht gelesen wird.
problem-sheet-forms-advice =
    Gelesen werden Spieldateien, Seiten, reiner Text, CSV sowie .xlsx und .ods ohne Passwort. Geben Sie jedem Eintrag
    oder jeder Frage eine eigene Zeile, oder jeder Leiter und Schlange eine Zeile unter den Überschriften „von“ und
    „nach“.
problem-not-utf8 = Diese Datei ist weder in UTF-8 noch in UTF-16 kodiert, oder sie ist hier beschädigt.
problem-not-utf8-advice = Speichern Sie sie erneut mit der Kodierung UTF-8.
problem-sheet-damaged = { $name } ist eine beschädigte oder abgeschnittene Arbeitsmappe oder ZIP-Datei.
problem-sheet-save-again-advice = Öffnen Sie die Datei in einer Tabellenkalkulation und speichern Sie sie erneut.
problem-sheet-empty = In { $name } sind die Zellen aller Blätter leer.
problem-file-too-large = { $name } ist größer als 1 MiB, die Grenze für eine Spieldatei oder einen Text.
problem-sheet-too-large = { $name } ist zu groß zum Lesen. Kopieren Sie nur die Zellen des Spiels in eine neue Tabelle.
problem-limit-workbook = Die Datei ist größer als { $most } MiB, die Grenze für eine Arbeitsmappe.
problem-limit-unpacked = Entpackt ist die Datei größer als { $most } MiB, die Grenze für eine Arbeitsmappe.
problem-limit-parts = Die Datei hat mehr als { $most } Teile, die Grenze für eine Arbeitsmappe.
problem-limit-elements = Die Datei hat mehr als { $most } XML-Elemente, die Grenze für eine Arbeitsmappe.
problem-limit-styles = Die Formate, Schriften und Namen der Datei überschreiten die Grenze für eine Arbeitsmappe.
problem-limit-cells = Die Datei hat mehr als { $most } Zellen oder mehr als 1 MiB Text, die Grenzen für eine Tabelle.
problem-limit-range =
    Zeile { $row }, Spalte { $column } liegt außerhalb der Grenze für eine Tabelle: { $rows } Zeilen und die Spalten A
    bis { $last }.

## Reading a sheet

problem-sheet-read =
    { $name } wurde als Brett gelesen, mit { $ladders ->
        [one] { $ladders } Leiter
       *[other] { $ladders } Leitern
    }, { $snakes ->
        [one] { $snakes } Schlange
       *[other] { $snakes } Schlangen
    } und Text auf { $worded ->
        [one] { $worded } Feld
       *[other] { $worded } Feldern
    }.
problem-sheet-deck =
    { $count ->
        [one] { $count } Frage steht auf keinem Feld und kommt in den Stapel.
       *[other] { $count } Fragen stehen auf keinem Feld und kommen in den Stapel.
    }
problem-list-read =
    { $name } wurde als Liste mit { $count ->
        [one] { $count } Eintrag
       *[other] { $count } Einträgen
    } gelesen.
problem-bank-read =
    { $name } wurde als Fragen gelesen, für einen Stapel mit { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }.
problem-sheet-columns = Zu den Spalten: { $uses }.
problem-column-from = { $column } ist der Anfang
problem-column-to = { $column } ist das Ende
problem-column-bottom = { $column } ist das untere Ende
problem-column-top = { $column } ist das obere Ende
problem-column-square = { $column } ist das Feld
problem-column-text = { $column } ist der Text
problem-column-end-text = { $column } ist der Text am Ende
problem-column-answer = { $column } ist die Antwort
problem-column-kind = { $column } ist die Art
problem-column-action = { $column } ist die Aktion
problem-column-question = { $column } ist die Frage
problem-column-also = { $column } ist eine weitere richtige Antwort
problem-column-choice = { $column } ist eine Antwortmöglichkeit
problem-column-explanation = { $column } ist die Erklärung
problem-column-picture = { $column } ist das Bild
problem-sheet-header = { $text } wird als Kopfzeile genommen.
problem-sheet-hidden-rows = Diese Zeilen sind im Blatt ausgeblendet und werden nicht gelesen: { $rows }.
problem-sheet-hidden-columns = Diese Spalten sind im Blatt ausgeblendet und werden nicht gelesen: { $columns }.
problem-sheet-passed-over = Das Blatt { $first } von { $name } wird übergangen, und das Blatt { $sheet } wird gelesen.
problem-sheet-unread-columns = Nicht gelesene Spalten: { $columns }.
problem-sheet-title = { $text } wird als Titel genommen.
problem-sheet-one-of-several = Das Blatt { $sheet } von { $name } wird gelesen, die anderen Blätter nicht.
problem-sheet-size-assumed = Das Brett nennt keine Größe, daher wird { $side } mal { $side } angenommen.
problem-sheet-size-advice =
    Für eine andere setzen Sie zwei Zeilen über die Tabelle, etwa „Zeilen, { $side }“ und „Spalten, { $side }“.
problem-sheet-code-page = { $name } ist nicht in UTF-8, daher wird die Kodierung { $encoding } angenommen.
problem-sheet-encoding =
    Falls Sie nicht { $text } geschrieben haben, speichern Sie die Tabelle als .xlsx oder .ods und öffnen Sie diese
    Datei.

problem-sheet-ends-on-zero =
    Als Ende ist 0 angegeben, also führt diese Schlange zurück zum Start. Für ein Feld ohne Schlange lassen Sie das Ende
    leer.
problem-sheet-unknown-kind = Die Art { $text } ist weder Leiter noch Schlange, daher entscheidet die Richtung.
problem-sheet-unread = Dies wurde nicht gelesen: { $text }.
problem-sheet-unread-advice =
    Eine Zeile eines Bretts braucht eine Feldnummer. Über der Tabelle werden ein Titel und die Zeilen für Größe und
    Sprache gelesen, jeweils mit dem Wert in der nächsten Zelle.
problem-sheet-stray-cell-advice =
    Geben Sie der Spalte eine Überschrift. Ist es der Rest der Zelle davor, setzen Sie deren Text in Anführungszeichen.
problem-sheet-no-board = In { $name } wurden weder ein Brett noch eine Liste oder Fragen gefunden.
problem-sheet-not-a-square = { $text } ist keine Feldnummer.
problem-sheet-not-a-square-advice = Schreiben Sie nur die Ziffern des Felds, ohne Vorzeichen, Punkt oder Komma.
problem-sheet-no-square = Das Feld, auf dem dies beginnt, fehlt.
problem-sheet-no-end = Das Feld, auf dem dies endet, fehlt.
problem-sheet-no-kind = Hier fehlt die Art, es könnte also hinauf oder hinunter führen.
problem-sheet-no-kind-advice =
    Schreiben Sie „Leiter“ oder „Schlange“ in jede Zeile. Eine verbundene Zelle gilt nur für ihre erste.
problem-sheet-wrong-way-advice = Vertauschen Sie die beiden Zahlen, oder ändern Sie die Art.
problem-sheet-differ = Für dieselbe Stelle sind { $first } und { $second } angegeben. Behalten Sie eines davon.
problem-sheet-reformatted = Aus dieser Zelle wurde ein Datum oder eine Uhrzeit: { $text }.
problem-sheet-bare-number = Diese Zahl wird als { $text } gelesen, egal wie die Tabelle sie anzeigt.
problem-sheet-reformatted-advice = Formatieren Sie die Zelle als Text und tippen Sie den Inhalt neu ein.
problem-sheet-formula = Das ist eine Formel, deren Wert nicht gespeichert wurde.
problem-sheet-formula-failed =
    Diese Formel ergab den Fehler { $text }. Korrigieren Sie sie, oder tippen Sie stattdessen den Wert ein.
problem-sheet-not-an-action = { $text } ist keine Aktion.
problem-sheet-action-advice =
    Schreiben Sie „aussetzen“, „noch einmal würfeln“, „zurück zum Start“, „3 zurück“ oder „2 vor“.
problem-sheet-sparse = Das Brett würde bis Feld { $square } reichen und nur { $used } seiner Felder nutzen.
problem-sheet-sparse-advice =
    Sind diese Zahlen Felder, setzen Sie die Überschriften „von“ und „nach“ oder „Feld“ darüber.
problem-sheet-unknown-headers = Die Überschriften { $text } sind unbekannt, daher ist der Inhalt der Spalten geraten.
problem-sheet-unknown-columns = Keine Überschrift ist bekannt, und es gibt mehr Spalten als eine Frage und ihre Antwort.
problem-sheet-counts-or-squares = Diese Zahlen können Felder sein oder nur die Zeilen zählen.
problem-sheet-list-or-questions =
    Einige Zeilen scheinen Antworten zu haben, also können dies Fragen oder eine Liste sein.
problem-sheet-nothing-to-play = Nichts in { $name } lässt sich spielen.
problem-sheet-open-quote = Hier wird ein Anführungszeichen geöffnet und am Ende der Zelle nicht geschlossen.
problem-sheet-open-quote-advice = Beenden Sie die Zelle mit einem Anführungszeichen, und verdoppeln Sie jedes darin.
problem-sheet-unclear =
    Setzen Sie die Überschriften „von“, „nach“, „Text“ und „Antwort“ einmal über ihre Spalten, und geben Sie jeder
    Leiter, jeder Schlange und jedem Feld eine eigene Zeile.
problem-sheet-no-starts = Daraus geht nicht hervor, in welcher Spalte die Anfangsfelder stehen.
problem-sheet-more-numbers = Es gibt mehr als zwei Spalten mit Zahlen, und jede davon könnte Anfang oder Ende sein.
problem-sheet-answer-or-end = { $text } könnte eine Antwort sein oder das Endfeld.
problem-sheet-doubtful-end = Die Spalte { $text } wird für die Endfelder genommen.
problem-sheet-runs-across = Diese Zeile beginnt mit einer Überschrift, die Tabelle läuft also quer.
problem-sheet-two-lists = Diese Spalten sagen nicht, wo jede Leiter oder Schlange beginnt und endet.
problem-sheet-two-meanings = Die Überschrift { $text } bedeutet in verschiedenen Sprachen Verschiedenes.
problem-sheet-same-header = Die Überschrift { $second } bedeutet dasselbe wie { $first }.

problem-list-too-long = Eine Liste hat höchstens { $most } Einträge, und dieser ist einer zu viel.
problem-list-item-too-long = Dieser Eintrag hat { $count } Zeichen, und auf ein Feld passen höchstens { $most }.
problem-list-no-room =
    Die Liste hat { $count ->
        [one] { $count } Eintrag
       *[other] { $count } Einträge
    }, und das Brett hat Platz für { $room }.
problem-bank-banner = Die Zeilen über den Überschriften werden übergangen, ab { $text }.
problem-bank-instructions = Diese Zeile wird als Anleitung verstanden und übergangen.
problem-bank-no-answer = { $text } hat keine Antwort, daher entscheidet die Klasse.
problem-bank-headers-advice =
    Setzen Sie Überschriften über die Spalten, etwa „Frage“ und „Antwort“, oder „Frage“, „A“, „B“, „C“ und „richtig“.
problem-bank-place-or-text = { $text } könnte die richtige Antwort selbst sein oder ihre Stelle unter den Möglichkeiten.
problem-bank-place-or-text-advice = Nennen Sie diese Spalte „richtiger Text“ oder „richtige Nummer“.
problem-bank-zero-or-one =
    { $text } kann die Antworten ab 0 oder ab 1 zählen. Geben Sie den Buchstaben oder den Text der richtigen Antwort an.
problem-left-out = { $text } wird ausgelassen.
problem-left-out-no-question = Die Frage fehlt.
problem-left-out-none-right = Es fehlt die Angabe, welche Antwort richtig ist.
problem-left-out-several-right = Mehrere Möglichkeiten sind richtig, auf einer Karte aber nur eine.
problem-left-out-not-a-choice = Die Antwort { $text } ist keine der Möglichkeiten.
problem-left-out-other-way = Die Antwort { $text } ist anders angegeben als die übrigen in ihrer Spalte.
problem-left-out-comma =
    Die Zeile hat eine Zelle zu viel, { $text }. Setzen Sie Text mit Komma in Anführungszeichen, oder geben Sie der
    Spalte eine Überschrift.
problem-left-out-choices = Es gibt mehr als { $most } Antwortmöglichkeiten.
problem-left-out-kind = Diese Art von Frage, etwa Zuordnung oder Aufsatz, kann das Spiel nicht stellen.
problem-left-out-range = Die Antworten müssen Zahlen sein, alle mit derselben Toleranz.
problem-left-out-long = Ein Text auf einer Karte hat höchstens { $most } Zeichen.
problem-left-out-media =
    Eine Karte zeigt zur Frage ein Bild als PNG, JPEG, GIF oder WebP, aber keine weiteren Bilder, Töne oder Filme.
problem-left-out-wildcard =
    Die Antwort enthält ein * für beliebigen Text, und eine Karte braucht jede Antwort ausgeschrieben.
problem-bank-other-feedback =
    Eine Karte hat nur eine Erklärung, daher entfällt weiteres Feedback zu einzelnen Antworten.
problem-bank-damaged-xml =
    Dieses Moodle-XML ist hier beschädigt oder abgeschnitten. Exportieren Sie die Fragen noch einmal.

problem-counted-wrong = { $text } müsste die Anzahl der Zeilen darunter sein, also { $found }.
problem-counted-kinds = Die Listen sind nicht eine mit Schlangen und eine mit Leitern.
problem-counted-advice =
    Schreiben Sie eine Anzahl, so viele Zeilen mit Anfang und Ende, und dann dasselbe für die andere Art. Eine Schlange
    beginnt am Kopf.
problem-counted-boards =
    Hier werden { $boards } Bretter angekündigt, ein Spiel hat aber eines. Lassen Sie in jeder Datei nur eines.
problem-counted-more = Das steht nach dem Ende des Bretts und seiner Mitspielenden. Entfernen Sie es und alles darunter.
problem-loose-item = Dieser Eintrag braucht einen Anfang und ein Ende, oder ein Feld und seinen Text.
problem-loose-value = { $key } muss genau einmal angegeben sein, als Zahl oder Text.
