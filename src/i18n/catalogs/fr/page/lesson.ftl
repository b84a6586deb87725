## Scenarios

scenario-token = { $name } sur { $square }
scenario-one-roll = lancer { $roll }
scenario-few-rolls = lancers { $rolls }
scenario-many-rolls =
    { $count ->
        [one] { $count } lancer fixé
       *[other] { $count } lancers fixés
    }
scenario-from-start = Une série fixée, jouée depuis le départ.
scenario-staged-unreached = Position préparée, avec { $tokens }. La série principale n’atteint pas cette position.
scenario-staged = Position préparée, avec { $tokens }. Les pions sont placés à la main.
scenario-opening = Appuie sur Lancer pour jouer la série de lancers fixés, un par un ; { $next } commence.
scenario-staged-opening =
    Cette démonstration part d’une position préparée ; appuie sur Lancer pour la jouer. { $next } commence.
scenario-tape = Série : { $rolls }.
scenario-tape-empty = La série est vide.
scenario-end-winner = À la fin : { $tokens }. { $winner } a gagné.
scenario-end-no-winner = À la fin : { $tokens }. C’est à { $next }. La démonstration se termine sans gagnant.
scenario-onward = Essaie maintenant « { $name } ».
scenario-main = Principal
scenario-numbered = Scénario { $number }
