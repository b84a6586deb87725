## The odds

odds-percent = { $number } %
odds-percent-under = moins de { $percent }
odds-percent-over = plus de { $percent }
odds-infinite = infini

odds-heading = Probabilités
odds-method =
    Ces valeurs ne sont pas simulées : elles sont calculées d’après les règles, pour des lancers au hasard depuis le
    départ.
odds-turn-is-a-roll = Avec ces règles, un tour est un lancer.
odds-turn-can-be-missed =
    Un tour comprend tous les lancers d’un joueur jusqu’à ce que le dé passe, et un tour sauté compte aussi.
odds-turn-has-rolls =
    Un tour comprend tous les lancers d’un joueur jusqu’à ce qu’il passe le dé : il y a donc plus de lancers que de
    tours.
odds-finish-heading = Probabilité d’arriver
odds-finish = Un pion arrive dans { $chance } des parties.
odds-trapped = Dans { $chance } des cas, il reste bloqué pour toujours, sur { $squares }.
odds-trapped-from = Dans { $chance } des cas, il reste bloqué pour toujours, à partir de la case { $square }.
odds-mean-heading = Moyenne
odds-mean = Un pion met en moyenne { $turns } tours pour arriver.
odds-mean-with-rolls = Un pion met en moyenne { $turns } tours, soit { $rolls } lancers, pour arriver.
odds-median-heading = Médiane
odds-median =
    La moitié des parties d’un pion se terminent en { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    } ou moins.
odds-mode =
    La durée la plus probable est de { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
odds-shortest-heading = Partie la plus courte
odds-shortest =
    Un pion a besoin d’au moins { $rolls ->
        [one] { $rolls } lancer
       *[other] { $rolls } lancers
    }.
odds-shortest-with-example =
    Un pion a besoin d’au moins { $rolls ->
        [one] { $rolls } lancer
       *[other] { $rolls } lancers
    }, par exemple { $example }.
odds-win-heading = Probabilité de gagner
odds-win = { $first } commence.
odds-win-share = { $name } gagne { $chance } des parties.
odds-win-rest = Dans les autres, tous les pions sont bloqués.
odds-match-heading = Partie entière
odds-match = Une partie à { $players } joueurs dure en moyenne { $turns } tours, en comptant ceux de chacun.
odds-questions-heading = Questions
odds-questions =
    Une partie comporte en moyenne { $questions ->
        [one] { $questions } question
       *[other] { $questions } questions
    }, en comptant celles de chacun.
odds-assumed = Tous ces chiffres supposent { $right } de bonnes réponses.
odds-time-heading = Temps de jeu
odds-time-range = De { $least } à { $most } minutes
odds-time-about =
    Environ { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
odds-time-under =
    Moins { $minutes ->
        [one] d’une minute
       *[other] de { $minutes } minutes
    }
odds-usual-range = Huit parties sur dix durent de { $least } à { $most } tours.
odds-usual-one-length =
    Une partie dure en général { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
odds-pace-range = À { $seconds } secondes par tour, cela fait de { $least } à { $most } minutes.
odds-pace-about =
    À { $seconds } secondes par tour, cela fait environ { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
odds-pace-under =
    À { $seconds } secondes par tour, cela fait moins { $minutes ->
        [one] d’une minute
       *[other] de { $minutes } minutes
    }.
odds-pace-questions =
    C’est une moyenne, qui compte { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    } par question.

odds-none-cannot-be-won = Pas de valeur : on ne peut pas atteindre l’arrivée.
odds-none-can-be-trapped = Pas de valeur : un pion peut rester bloqué, donc la moyenne est infinie.
odds-none-endless = Pas de valeur : un pion bloqué revient sans fin, donc la moyenne est infinie.
odds-none-half-never-finish = Pas de valeur : au plus la moitié des parties se terminent.
odds-none-no-clear-peak =
    Pas de valeur : de nombreuses durées sont également probables, à la précision du calcul.
odds-none-out-of-range = Pas de valeur : il faut des nombres trop grands ou trop petits pour un calcul à 9 chiffres.
odds-none-too-few-matches-end = Pas de valeur : trop de parties ne se terminent jamais.
odds-none-too-long = Pas de valeur : les parties sont trop longues pour être suivies tour par tour.
odds-none-too-much-work = Pas de valeur : le calcul serait trop long pour ce plateau.

odds-length-heading = Le temps que met un pion
odds-length-axis = Tours pour qu’un pion arrive
odds-length-share = Part des parties terminées
odds-length-mean = Moyenne : { $turns }
odds-length-median = Médiane : { $turns }
odds-length-median-shown = Leur médiane : { $turns }
odds-length-finishing-only = Le graphique ne montre que les parties qui se terminent : { $chance } du total.
odds-length-bar =
    Chaque barre couvre { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
odds-length-beyond = La probabilité d’arriver après le tour { $turn } est de { $chance }.
odds-as-table = Les valeurs en tableau
odds-length-turns = Tours
odds-length-chance = Probabilité
odds-length-total = Terminées à ce stade

odds-heat-heading = Où un pion passe ses tours
odds-heat-caption =
    Nombre moyen de tours qu’un pion commence sur chaque case, par partie. Aucun tour ne commence sur une case laissée
    en blanc.
odds-heat-more = plus
odds-heat-square = Case
odds-heat-visits = Tours commencés là
odds-heat-turns-left = Tours restants depuis là
odds-slider = Fais glisser pour suivre un pion, tour par tour
odds-slider-finished = Après le tour { $turn }, la probabilité qu’il soit arrivé est de { $chance }.
odds-slider-likeliest = Hors arrivée, la case la plus probable est la case { $square }, avec { $chance }.
odds-slider-likeliest-tied = Hors arrivée, aucune case n’est plus probable que la case { $square }, avec { $chance }.
odds-slider-off-board = La probabilité qu’il soit hors du plateau est de { $chance }.
odds-slider-caption =
    Probabilité, arrondie, que le pion soit sur chaque case. Il ne peut pas être sur une case laissée en blanc.
odds-slider-whole-game = Voir toute la partie

odds-uses-heading = Les liaisons qui comptent le plus
odds-uses-caption = Combien de fois un pion prend chacune, en moyenne par partie, et les cases ainsi gagnées ou perdues.
odds-most-hit-snake =
    Le serpent le plus souvent pris va de { $from } à { $to }. Un pion y glisse en moyenne { $times } fois par partie.
odds-most-hit-snake-endless =
    Le serpent le plus souvent pris va de { $from } à { $to }. Un pion bloqué y glisse encore et encore.
odds-uses-connection = Liaison
odds-uses-times = Passages
odds-uses-gained = Cases gagnées
odds-uses-ladder = Échelle de { $from } à { $to }
odds-uses-snake = Serpent de { $from } à { $to }
