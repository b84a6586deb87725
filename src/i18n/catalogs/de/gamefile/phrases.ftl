problem-not-a-language = { $given } ist kein Sprachkürzel wie es (Spanisch), de (Deutsch) oder pt-BR.
problem-languages-are = Die Sprachen sind { $languages }.
problem-no-catalog = Für die Sprache { $language } gibt es keine Übersetzung.
problem-no-catalog-advice = Für eine andere geben Sie dem Spiel "phrases".
problem-phrase-gaps =
    Für die Sprache { $language } gibt es keine Übersetzung, daher füllt Englisch die Lücken in "phrases": { $gaps }.
problem-phrases-advice = Der Befehl `snakes phrases` listet die Meldungen auf.
problem-phrase-id-too-long = Die ID einer Meldung hat höchstens { $most } Zeichen.
problem-phrase-unknown = Es gibt keine Meldung { $id }, daher wird diese Formulierung nicht verwendet.
problem-phrase-idle = Keine Seite verwendet die Meldung { $id }, daher hat diese Formulierung keine Wirkung.
problem-phrases-idle =
    Formulierungen ohne Wirkung, weil keine Seite ihre Meldungen verwendet: { $count }. Die erste ist { $id }.
problem-phrase-broken = Die Formulierung { $id } ist kein Fluent-Muster: { $why }
problem-phrase-broken-advice = Eine eigene geschweifte Klammer schreibt man { $brace }
problem-phrase-runaway = Die Formulierung { $id } würde ausufern.
problem-phrase-runaway-advice =
    Bleiben Sie bei { $longest } Zeichen, mit wenigen Klammern und keiner Variablen öfter als { $repeats }-mal.
problem-phrase-refers = Die Formulierung { $id } verweist auf { $name }, muss aber für sich stehen.
problem-phrase-unknown-variable = Die Formulierung { $id } hat die unbekannte Variable { $name }, daher wird sie nicht verwendet.
problem-phrase-variables = Sie kann { $variables } verwenden.
problem-phrase-no-variables = Diese Meldung hat keine Variablen.
