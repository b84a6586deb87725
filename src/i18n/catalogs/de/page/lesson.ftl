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
