### French. Model-translated, and not checked by native speakers. Terms: token = pion, square = case, roll = lancer (to
### roll a 3 = faire 3), move = coup, turn = tour, ladder = échelle, snake = serpent, start = départ, finish = arrivée,
### tape = série, scenario = scénario, connection = liaison, board = plateau, match = partie, layout = disposition. No
### name follows "de" or "que", which would need an elision.

## Numbers and lists

language-name = Français
number-thousand = 1 000
number-long = 1 234 567,89
list-separator = ,{" "}
list-long-separator = {" ; "}
list-and = { $others } et { $last }
list-or = { $others } ou { $last }
list-range = { $first } à { $last }

## Rules

rules-heading = Règles
rules-own = Ces règles sont celles de ce plateau, pas celles d’un fabricant.
rules-connections-heading = Liaisons
rules-ladder-from = Échelle de
rules-snake-from = Serpent de
rules-connection-to = À
rule-start-heading = Départ
rule-start-off-board = Les pions commencent hors du plateau, sur 0.
rule-start-on-one = Les pions partent de la case 1.
rule-start-sharing = Ils peuvent partager une case et n’agissent jamais l’un sur l’autre.
rule-start-entry = Sur 0, un pion doit faire { $rolls } pour entrer, puis avance d’autant.
rule-dice-heading = Lancers valables
rule-one-die = On lance un dé numéroté de 1 à { $sides }.
rule-two-dice = Un lancer est la somme de deux dés, chacun numéroté de 1 à { $sides }.
rule-one-die-listed = On lance un dé avec ces faces, toutes aussi probables : { $faces }.
rule-two-dice-listed = Un lancer est la somme de deux dés, chacun avec ces faces, toutes aussi probables : { $faces }.
rule-dice-move = Le pion avance d’autant de cases.
rule-turns-heading = Tours
rule-no-bonus = Un tour, c’est un lancer. Aucun lancer ne fait rejouer.
rule-no-bonus-six = Un tour, c’est un lancer. Ni le six ni aucun autre lancer ne fait rejouer.
rule-no-bonus-doubles = Un tour, c’est un lancer. Ni un double ni aucun autre lancer ne fait rejouer.
rule-again-doubles = Un double fait rejouer, même si le pion n’a pas pu bouger.
rule-again-rolls = Un lancer de { $rolls } fait rejouer, même si le pion n’a pas pu bouger.
rule-third-play = Cela peut se répéter sans limite.
rule-third-void = La troisième fois de suite ne compte pas : le pion ne bouge pas et le tour passe.
rule-third-undo = La troisième fois de suite annule le tour : le pion retourne là où il l’a commencé et le tour passe.
rule-third-restart = La troisième fois de suite renvoie le pion au départ et le tour passe.
rule-landing-heading = Case d’arrêt
rule-landing =
    Seule compte la case où le pion s’arrête : il monte depuis le pied d’une échelle et glisse depuis la tête d’un
    serpent ; passer par-dessus ne fait rien. Pas de sens inverse : le haut d’une échelle et la queue d’un serpent ne
    mènent nulle part.
rule-chains-heading = Enchaînements
rule-chains-on = Les liaisons s’enchaînent : si l’une finit là où une autre commence, le pion continue.
rule-chains-off =
    Pas d’enchaînement : un coup prend au plus une échelle ou un serpent, même si une autre liaison commence au bout.
rule-finish-heading = Arrivée
rule-finish = Le premier pion qui atteint { $finish } gagne aussitôt.
rule-overshoot-stay = Il faut arriver pile : si le lancer dépasse l’arrivée, le pion ne bouge pas.
rule-overshoot-bounce =
    Il faut arriver pile : si le lancer dépasse l’arrivée, le pion recule des points en trop, et c’est sa case d’arrêt.
rule-overshoot-win = Pas besoin d’arriver pile : un lancer qui dépasse l’arrivée gagne aussi.
rule-traps-heading = Pièges
rule-traps = Depuis { $squares }, un pion ne peut jamais arriver, donc il se peut que personne ne gagne.
rule-chance-heading = Hasard
rule-chance-fixed =
    Les lancers sont fixés, pas au hasard : ils viennent d’une série, donc tout se passe toujours pareil.
rule-chance-both =
    En partie libre, les lancers se font au hasard. Dans une démonstration, ils sont fixés : ils viennent de sa série.
rule-chance-random = Les lancers se font au hasard : le navigateur ne favorise aucune face.

## One move

roll-of-two-dice = { $roll } ({ $faces })
move-plain = { $actor } fait { $roll } et va de { $from } à { $to }.
move-endpoint = { $actor } fait { $roll } et va de { $from } à { $to }, où une liaison finit, mais aucune ne commence.
move-exact = { $actor } fait { $roll } et tombe pile sur { $to }.
move-past-finish = { $actor } fait { $roll } et dépasse l’arrivée, ce qui revient à atteindre { $to }.
move-stay = { $actor } fait { $roll }, mais { $tentative } dépasse l’arrivée, donc { $actor } reste sur { $from }.
move-climb = { $actor } fait { $roll }, tombe sur { $landing } et monte à l’échelle jusqu’à { $to }.
move-slide = { $actor } fait { $roll }, tombe sur { $landing } et glisse sur le serpent jusqu’à { $to }.
move-chain = { $actor } fait { $roll }, tombe sur { $landing } et enchaîne échelles ou serpents jusqu’à { $to }.
move-bounce = { $actor } fait { $roll }, dépasse l’arrivée et recule jusqu’à { $to }.
move-bounce-climb = { $actor } fait { $roll }, recule de l’arrivée à { $landing } et monte à l’échelle jusqu’à { $to }.
move-bounce-slide =
    { $actor } fait { $roll }, recule de l’arrivée à { $landing } et glisse sur le serpent jusqu’à { $to }.
move-bounce-chain =
    { $actor } fait { $roll }, recule de l’arrivée à { $landing } et enchaîne échelles ou serpents jusqu’à { $to }.
move-unused-ladder = Une échelle commence là, mais un coup prend une seule échelle ou un seul serpent.
move-unused-snake = Un serpent commence là, mais un coup prend une seule échelle ou un seul serpent.
move-waiting = { $actor } fait { $roll }, mais doit faire { $rolls } pour entrer sur le plateau.
move-waiting-other = { $actor } fait { $roll }, mais doit faire un autre nombre pour entrer sur le plateau.
move-third-six = { $actor } fait un six pour la troisième fois de suite.
move-third-double = { $actor } fait un double pour la troisième fois de suite.
move-third-other = { $actor } fait { $roll }, le troisième nombre porte-bonheur de suite.
move-void = Cela ne compte pas, donc { $actor } reste sur { $from }.
move-undone = Cela annule le tour, donc { $actor } retourne sur { $to }.
move-restart = Donc { $actor } retourne au départ.
turn-passes = C’est à { $next }.
turn-wins = { $actor } a gagné !
turn-again-six = Un six fait rejouer, donc { $actor } rejoue.
turn-again-double = Un double fait rejouer, donc { $actor } rejoue.
turn-again-other = Un lancer de { $roll } fait rejouer, donc { $actor } rejoue.
turn-no-bonus = Un six ne fait pas rejouer, donc c’est à { $next }.
turn-tape-ends = C’est à { $next }, et la démonstration se termine sans gagnant.

## The table of moves

column-turn = Tour
column-move = Coup
column-player = Qui
column-from = De
column-roll = Lancer
column-tentative = Case provisoire
column-connection = Liaison
column-final = Fin
column-live-tentative = Compte jusqu’à
column-live-connection = Échelle ou serpent
column-live-final = Finit sur
cell-climb = Monte { $start }→{ $end }
cell-slide = Glisse { $start }→{ $end }
cell-no-chain = { $connection } ; sans enchaîner
cell-none = Aucune
cell-none-endpoint = Aucune ; c’est une fin, pas un début
cell-none-stay = Aucune ; dépasse, donc ne bouge pas
cell-none-bounce = Aucune ; recule
cell-none-past-finish = Aucune ; dépasse l’arrivée
cell-none-waiting = Aucune ; attend d’entrer
cell-none-void = Aucune ; 3e fois de suite, ne compte pas
cell-none-undone = Aucune ; 3e fois de suite, tour annulé
cell-none-restart = Aucune ; 3e fois de suite, retour au départ
cell-bounced = { $tentative }, retour à { $landing }
cell-rolls-again = { $roll }, rejoue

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

## The page

page-source-comment =
    Ceci est un jeu de plateau. Si vous voyez son code source, enregistrez le fichier et ouvrez-le dans un navigateur.
    Il fonctionne sans connexion.
page-without-script = Pour lancer le dé toi-même, ouvre cette page dans un navigateur à jour.
button-roll = Lancer
button-back = Retour
button-reset = Au début
button-link = Lien vers ce coup
button-rules = Règles plus bas
label-positions = Positions
label-tape = Série
label-history = Historique
label-choices = À quoi jouer
label-scrolling-board = Le plateau, qui défile
label-row = Aller au coup { $move }
legend-from = Case quittée
legend-tentative = Case provisoire
legend-final = Case finale
history-hint =
    Chaque lancer ajoute une ligne ; choisis-en une pour aller à son coup. Les flèches gauche et droite reculent et
    avancent.
tape-used = Joués : { $used } sur { $all }
player-next = va jouer
player-winner = a gagné
banner-winner = { $winner } a gagné !
status-tape-spent = Il n’y a plus de lancer : la démonstration se termine sans gagnant.
status-already-won = Il n’y a plus de lancer : { $winner } a gagné.
status-taken-back = Le coup { $move } est annulé ; c’est à { $next }.
status-nothing-to-take-back = Il n’y a aucun lancer à annuler.
status-looking = Coup { $move } sur { $all }.
status-bad-link = Ce lien ne correspond pas à cette page.
status-link-copied = Le lien est copié.
status-link-shown = Le lien est prêt à copier.
status-link-local = Il ne marche que sur cet ordinateur.
status-link-part = Ajoute-le à la fin de l’adresse de cette page.

## The live game

live-name = Partie libre
live-setup = lancers au hasard
live-origin = Tous les lancers se font au hasard.
live-opening = Appuie sur Lancer pour jeter le dé. { $next } commence.
live-new-game = Nouvelle partie ! Appuie sur Retour si tu veux celle d’avant.
live-restored = Voici la partie d’avant.
live-resumed = Voici ta dernière partie.
live-trapped = Plus personne ne peut atteindre l’arrivée, donc la partie est finie.
live-whose-turn = À toi, { $name } !
live-computer-turn = L’ordinateur joue pour { $name }.
live-computer-waits = Appuie sur Lancer, et l’ordinateur joue pour { $name }.
live-game-over = La partie est finie.
button-again = Nouvelle partie
button-resume = Continuer ta dernière partie
players-heading = Joueurs
players-count = Combien ?
players-name = Nom du joueur { $number }
players-computer = Ordinateur
players-computer-label = L’ordinateur joue pour le joueur { $number }
players-renamed = Le joueur { $number } s’appelle maintenant { $name }.
players-name-taken = Chaque joueur doit avoir son propre nom, donc le nom reste { $name }.
players-computer-on = L’ordinateur joue maintenant pour { $name }.
players-computer-off = L’ordinateur ne joue plus pour { $name }.
keep-heading = Garder cette partie comme scénario
keep-help =
    Pour faire une leçon de ces lancers, collez ceci dans "scenarios" d’un fichier de jeu ayant le même nombre de
    joueurs.
keep-label = Cette partie comme scénario
keep-name = Une partie à garder

## Words on squares

words-heading = Textes des cases
words-answer = Réponse :
words-hint = Choisis une case pour lire son texte.
button-reveal = Voir la réponse

## Practice

practice-offer = Entraînement : prévois chaque coup
practice-question = { $actor } est sur { $from } et fait { $faces }.
practice-field = Écris ou touche la case finale
practice-guessed = Ta réponse est { $guess } ; appuie sur Lancer pour vérifier.
practice-no-guess = Écris ou touche d’abord une case.
practice-not-a-square = Ce n’est pas une case de ce plateau. Réessaie.
practice-right = Oui, { $guess } !
practice-miss = Pas { $guess } : recompte à partir de { $from }.
practice-miss-waiting = Pas { $guess }, car un lancer de { $roll } ne fait pas entrer le pion.
practice-miss-third = Pas { $guess }, car la troisième fois de suite, on n’avance pas.
practice-miss-stay = Pas { $guess }, car ce lancer dépasse l’arrivée, et il faut arriver pile.
practice-miss-bounce = Pas { $guess }, car ce lancer dépasse l’arrivée, et le pion recule.
practice-miss-past-finish = Pas { $guess }, car ce lancer dépasse l’arrivée, et ici cela fait gagner.
practice-miss-passing = Pas { $guess }, car passer par-dessus une échelle ou un serpent ne fait rien.
practice-miss-reversed = Pas { $guess }, car une échelle ou un serpent ne marche que dans un sens.
practice-miss-chain = Pas { $guess }, car un coup ne prend qu’une liaison.
practice-miss-ladder = Pas { $guess }, car tu t’arrêtes au pied de l’échelle, et là le pion monte.
practice-miss-snake = Pas { $guess }, car tu t’arrêtes sur la tête du serpent, et là le pion glisse.
practice-seen-before = Tu as déjà vu ce coup, donc le score ne change pas.
practice-score = Réussis au premier essai : { $right } sur { $total }
practice-score-skipped = Réussis au premier essai : { $right } sur { $total } ; sans réponse : { $skipped }
practice-ending = C’était le dernier lancer. Réussis au premier essai : { $right } sur { $all }.

## The worksheet

worksheet-name = Nom
worksheet-date = Date
worksheet-task =
    Joue chaque lancer selon les règles et complète le tableau. Pour la liaison, écris Monte, Glisse ou Aucune.
worksheet-key = Corrigé

## The board

board-start = Départ
board-finish = Arrivée
board-description =
    Plateau de { $rows } sur { $columns } avec { $ladders ->
        [one] { $ladders } échelle
       *[other] { $ladders } échelles
    } et { $snakes ->
        [one] { $snakes } serpent
       *[other] { $snakes } serpents
    }

## The poster

poster-print-hint = Imprimez cette page ou enregistrez-la en PDF. Le plateau s’agrandit pour remplir le papier choisi.
poster-large-hint = Sur du papier A3, davantage de textes tiennent dans leur case.
poster-rules-heading = Comment jouer
poster-need-heading = Matériel
poster-need-counters = Il faut un pion par joueur.
poster-need-die = Il faut aussi un dé.
poster-need-dice = Il faut aussi deux dés.
poster-need-die-sides = Il faut aussi un dé avec les nombres de 1 à { $sides }.
poster-need-dice-sides = Il faut aussi deux dés, chacun avec les nombres de 1 à { $sides }.
poster-need-die-listed = Il faut aussi un dé avec ces nombres : { $faces }.
poster-need-dice-listed = Il faut aussi deux dés, chacun avec ces nombres : { $faces }.
poster-start-heading = Pour commencer
poster-start-off-board = Pose tous les pions sur « { $start } », juste avant la case 1.
poster-start-on-one = Pose tous les pions sur la case 1.
poster-start-order = Choisissez qui commence, puis jouez à tour de rôle.
poster-start-entry = Pour entrer sur le plateau, tu dois faire { $rolls }. Avance alors d’autant de cases.
poster-turn-heading = À ton tour
poster-turn-die = Lance le dé et avance d’autant de cases, en suivant les nombres.
poster-turn-dice = Lance les deux dés, additionne-les et avance d’autant de cases, en suivant les nombres.
poster-turn-sharing = Les pions peuvent partager une case.
poster-again-doubles = Si les deux dés montrent le même nombre, rejoue, même si tu n’as pas pu bouger.
poster-again-rolls = Si tu fais { $rolls }, rejoue, même si tu n’as pas pu bouger.
poster-third-play = Cela peut arriver plusieurs fois de suite, sans limite.
poster-third-void = Mais la troisième fois dans le même tour, ne bouge pas : ton tour est fini.
poster-third-undo = Mais la troisième fois dans le même tour, retourne là où tu l’as commencé : ton tour est fini.
poster-third-restart = Mais la troisième fois dans le même tour, retourne au départ : ton tour est fini.
poster-landing-heading = Monter et descendre
poster-landing-ladder = Si tu tombes au pied d’une échelle, monte jusqu’en haut.
poster-landing-snake = Si tu tombes sur la tête d’un serpent, glisse jusqu’à sa queue.
poster-chains-on =
    Si cela t’amène au pied d’une autre échelle ou sur la tête d’un autre serpent, monte ou glisse encore.
poster-chains-off = Si cela t’amène au pied d’une autre échelle ou sur la tête d’un autre serpent, restes-y.
poster-reading-heading = Textes
poster-reading-aloud = Quand tu arrives sur une case avec un texte, même en montant ou en glissant, lis-le à voix haute.
poster-reading-signs = Si elle montre une bulle, cherche son numéro dans la liste des textes.
poster-reading-questions =
    Si c’est une question, essaie de répondre, puis regarde la feuille des réponses. Juste ou faux, tu ne perds pas de
    tour.
poster-winning-heading = Pour gagner
poster-winning = Le premier joueur qui atteint la case { $finish } gagne.
poster-overshoot-stay = Il faut le nombre exact : si le tien est trop grand, reste où tu es.
poster-overshoot-bounce =
    Il faut le nombre exact : si le tien est trop grand, compte jusqu’à { $finish } puis à reculons, et arrête-toi là où
    le compte finit.
poster-overshoot-win = Pas besoin du nombre exact.
poster-traps = Depuis { $squares }, un pion ne peut jamais y arriver. Si tous sont bloqués, la partie est finie.
poster-unwinnable = Sur ce plateau, aucun pion ne peut y arriver.
poster-cutouts-heading = À découper
poster-cutouts-counters = Découpe un pion pour chaque joueur.
poster-cutouts-die =
    Pour fabriquer un dé, coupe sur le trait plein, plie sur les pointillés et colle les languettes à l’intérieur.
poster-cutouts-cards =
    Si tu n’as pas un tel dé, découpe ces cartes et mélange-les dans un gobelet. Pour chaque dé à lancer, tire une carte
    sans regarder, puis remets-la.
poster-list-heading = Liste des textes
poster-answers-heading = Réponses
poster-answers-note = Garde cette feuille face cachée, ou donne-la à quelqu’un qui ne joue pas.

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
odds-time-heading = Temps de jeu
odds-time-range = De { $least } à { $most } minutes
odds-time-about =
    Environ { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
odds-time-under =
    Moins de { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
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
    À { $seconds } secondes par tour, cela fait moins de { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
odds-none-cannot-be-won = Pas de valeur : on ne peut pas atteindre l’arrivée.
odds-none-can-be-trapped = Pas de valeur : un pion peut rester bloqué, donc la moyenne est infinie.
odds-none-endless = Pas de valeur : un pion bloqué revient sans fin, donc la moyenne est infinie.
odds-none-half-never-finish = Pas de valeur : au plus la moitié des parties se terminent.
odds-none-no-clear-peak =
    Pas de valeur : beaucoup de tours sont aussi probables les uns que les autres, à la précision du calcul.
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

## Presets

preset-title = Serpents et échelles
preset-lesson-title = Serpents et échelles : la règle de la case d’arrêt
preset-chutes-title = Serpents et échelles, avec les probabilités
preset-main-sequence = Séquence principale
preset-exact-finish = Arriver pile
preset-overshoot = Dépasser l’arrivée
preset-one-connection = Une liaison par coup
scenario-main = Principal
scenario-numbered = Scénario { $number }
preset-habits-title = Des habitudes saines
preset-habits-intro =
    Les bonnes habitudes te font monter, les mauvaises te font glisser. Lisez chaque case à voix haute et répondez
    ensemble aux questions.
preset-habits-hands-cause = 🧼 Tu te laves les mains
preset-habits-hands-effect = ✨ Adieu, les microbes
preset-habits-greens-cause = 🥦 Tu manges des légumes
preset-habits-greens-effect = 💪 Tu prends des forces
preset-habits-play-cause = ⚽ Tu joues dehors
preset-habits-play-effect = 💖 Ton cœur est content
preset-habits-bed-cause = 🌙 Tu te couches tôt
preset-habits-bed-effect = 🌞 Tu te lèves en forme
preset-habits-sweets-cause = 🍭 Des bonbons à midi
preset-habits-sweets-effect = 😖 Tu as mal au ventre
preset-habits-teeth-cause = 🙈 Dents pas brossées
preset-habits-teeth-effect = 😬 Tu as mal aux dents
preset-habits-screens-cause = 📺 Des écrans tard le soir
preset-habits-screens-effect = 😴 Tu bâilles sans arrêt
preset-habits-drink-question = 💧 Quelle est la meilleure boisson ?
preset-habits-drink-answer = L’eau.
preset-habits-brushing-question = ⏰ Combien de temps te brosses-tu les dents ?
preset-habits-brushing-answer = Deux minutes, deux fois par jour.
preset-habits-sneeze-question = 🤧 Où faut-il éternuer ?
preset-habits-sneeze-answer = Dans un mouchoir ou dans ton coude.
preset-habits-bike-question = 🚲 Que portes-tu à vélo ?
preset-habits-bike-answer = Un casque.
preset-habits-finish = Joie et santé !

## Words in a teacher's table

table-from = de, depuis, départ, début, origine, tête, bouche, case de départ, case départ
table-to = à, vers, jusqu’à, arrivée, fin, queue, va à, mène à, case d’arrivée, case arrivée
table-bottom = bas, pied, en bas
table-top = haut, sommet, en haut
table-square = case, cellule, numéro de case
table-text = texte, mots, consigne, énoncé, texte de départ, texte de début
table-end-text = texte de fin, texte d’arrivée, texte final, effet, conséquence, résultat
table-answer = réponse, réponses, corrigé
table-kind = sorte, nature
table-ladder = échelle, échelles, monte, monter, montée
table-snake = serpent, serpents, toboggan, glisse, glissade, descend, descendre, descente
table-title = titre
table-rows = lignes, rangées
table-columns = colonnes
table-language = langue

## Problems

problem-board-rows = Un plateau a de 1 à { $most } lignes, pas { $given }.
problem-board-columns = Un plateau a de 1 à { $most } colonnes, pas { $given }.
problem-board-too-small = Un plateau doit avoir au moins 2 cases, pas 1.
problem-ladder-off-board = L’échelle de { $from } à { $to } ne tient pas : { $square } est hors du plateau.
problem-snake-off-board = Le serpent de { $from } à { $to } ne tient pas : { $square } est hors du plateau.
problem-off-board-advice = La première case est la 1.
problem-ladder-past-finish = L’échelle de { $from } à { $to } ne tient pas : { $square } dépasse l’arrivée, { $finish }.
problem-snake-past-finish = Le serpent de { $from } à { $to } ne tient pas : { $square } dépasse l’arrivée, { $finish }.
problem-past-finish-advice = Choisissez une case du plateau, ou ajoutez des lignes ou des colonnes.
problem-ladder-goes-nowhere = L’échelle de { $from } à { $to } finit là où elle commence.
problem-snake-goes-nowhere = Le serpent de { $from } à { $to } finit là où il commence.
problem-goes-nowhere-advice = Changez une extrémité, ou supprimez cette liaison.
problem-ladder-goes-down = L’échelle de { $from } à { $to } descend.
problem-snake-goes-up = Le serpent de { $from } à { $to } monte.
problem-wrong-way-advice = Inversez ses extrémités.
problem-snake-on-finish = Le serpent de { $from } à { $to } commence sur l’arrivée.
problem-snake-on-finish-advice = Un pion qui y arrive a gagné : faites commencer le serpent sur une case précédente.
problem-snake-ends-off-board =
    Le serpent de { $from } à { $to } finit hors du plateau, mais les pions partent de la case 1.
problem-snake-ends-off-board-advice = Faites-le finir sur 1, ou faites commencer les pions hors du plateau.
problem-shared-start = Deux liaisons commencent sur { $square }.
problem-shared-start-advice = D’une case part au plus une échelle ou un serpent : déplacez ou supprimez une liaison.
problem-chain-loop = Avec les enchaînements, un pion tournerait sans fin dans la boucle { $squares }.
problem-chain-too-long = Un enchaînement a au plus { $most } liaisons, mais celui-ci continue : { $squares }.
problem-chain-advice = Déplacez une de ces extrémités, ou désactivez les enchaînements.
problem-words-off-board = La case { $square } a un texte, mais le plateau va de 1 à { $finish }.
problem-words-off-board-advice = Déplacez ou supprimez ce texte, ou ajoutez des lignes ou des colonnes.
problem-words-differ = La case { $square } a deux textes différents.
problem-words-too-long = Le texte de la case { $square } peut avoir jusqu’à { $most } caractères, pas { $count }.
problem-answer-too-long = La réponse de la case { $square } peut avoir jusqu’à { $most } caractères, pas { $count }.
problem-answer-without-question = La case { $square } a une réponse, mais pas de question.
problem-answer-without-question-advice = Écrivez le texte de la case, ou supprimez la réponse.
problem-player-count = Un jeu a de 1 à { $most } joueurs, pas { $given }.
problem-name-empty = Chaque joueur doit avoir un nom.
problem-name-too-long = Le nom d’un joueur a de 1 à { $most } caractères, pas { $given }.
problem-name-twice = Le nom { $name } est donné deux fois.
problem-name-twice-advice = Donnez à chaque joueur son propre nom.
problem-no-such-player = Aucun joueur ne s’appelle { $name }.
problem-no-such-player-advice = Modifiez le scénario qui nomme ce joueur, ou ajoutez de nouveau le joueur.
problem-die-faces = Un dé a de 1 à { $most } faces, pas { $given }.
problem-face-range = Une face porte un nombre de 1 à { $most }, pas { $given }.
problem-doubles-with-one-die = On ne peut pas faire de double avec un seul dé.
problem-doubles-with-one-die-advice = Jouez avec deux dés, ou choisissez une autre règle pour rejouer.
problem-roll-again-impossible = Un lancer de { $roll } est impossible, donc il ne peut pas faire rejouer.
problem-enter-impossible =
    Un lancer de { $roll } est impossible, donc il ne peut faire entrer aucun pion sur le plateau.
problem-impossible-roll-advice = Changez cette règle, ou les dés.
problem-every-roll-again = Tous les lancers font rejouer, donc le tour ne passerait jamais.
problem-every-roll-again-advice = Laissez au moins un lancer qui termine le tour.
problem-enter-from-one =
    Les pions partent de la case 1, donc ils n’ont besoin d’aucun lancer pour entrer sur le plateau.
problem-enter-from-one-advice =
    Faites commencer les pions hors du plateau, ou laissez-les entrer avec n’importe quel lancer.
problem-bounce-off-board =
    Un lancer de { $roll } pourrait faire reculer un pion hors d’un plateau dont l’arrivée est { $finish }.
problem-bounce-off-board-advice =
    Prenez un plateau plus grand ou un dé plus petit, ou une autre règle pour le dépassement de l’arrivée.
problem-scenario-count = Un jeu a au plus { $most } scénarios, pas { $given }.
problem-too-many-rolls = Les scénarios ont en tout plus de { $most } lancers, la limite.
problem-roll-needs-one-face = Avec un dé, un lancer a un seul nombre.
problem-roll-needs-two-faces = Avec deux dés, un lancer a deux nombres.
problem-face-not-on-die = { $face } n’est pas sur un dé aux faces { $faces }.
problem-rolls-advice = Changez les lancers du scénario, ou les dés.
problem-place-off-board = { $square } est hors du plateau, dont l’arrivée est { $finish }.
problem-staged-past-finish = Impossible d’y placer un pion : { $square } dépasse l’arrivée, { $finish }.
problem-staged-on-finish = Impossible de placer un pion sur l’arrivée : il aurait déjà gagné.
problem-staged-on-zero = Les pions partent de la case 1, donc il n’y a pas de case 0.
problem-staged-advice = Choisissez une case de { $first } à { $last }.
problem-practice-without-scenarios =
    L’entraînement porte sur les scénarios, et ce jeu n’en a pas : sa page ne le proposera donc pas.
problem-worksheet-without-scenarios = Une fiche d’exercices est faite de scénarios, et ce jeu n’en a pas.
problem-worksheet-without-scenarios-advice = Ajoutez un scénario sous « Leçons ».
problem-game-too-large = En fichier, ce jeu ferait { $megabytes } Mo, trop pour être rouvert.
problem-page-too-large = Cette page ferait { $megabytes } Mo, trop pour être rouverte.
problem-size-advice = Raccourcissez les textes les plus longs, ou utilisez moins de scénarios.
problem-too-large-to-mail =
    Cette page fait { $megabytes } Mo, peut-être trop pour un e-mail : beaucoup de serveurs s’arrêtent à { $most } Mo.
problem-too-large-to-mail-advice = Envoyez un lien, ou raccourcissez ses textes et ses scénarios.

## Reading a sheet

problem-sheet-read = Échelles : { $ladders }. Serpents : { $snakes }. Cases avec du texte : { $worded }.
problem-sheet-unread-columns = Colonnes non lues : { $columns }.
problem-sheet-unread = Ceci n’a pas été lu : { $text }.
problem-sheet-size-assumed =
    Aucune taille n’est indiquée : le plateau fait donc { $side } sur { $side }. Vous pouvez changer ses lignes et ses
    colonnes.
problem-sheet-encoding =
    Certains caractères ont peut-être été mal lus. Si { $text } n’est pas ce que vous avez écrit, enregistrez la feuille
    en .xlsx et ouvrez-la.
problem-sheet-ends-on-zero =
    L’arrivée est 0 : c’est donc un serpent qui ramène au départ. Pour une case sans serpent, laissez l’arrivée vide.
problem-sheet-no-board =
    Aucune ligne ne contient un numéro de case. Donnez une ligne à chaque échelle ou serpent, avec son départ et son
    arrivée dans deux cellules.
problem-sheet-unclear =
    Le contenu de chaque colonne n’est pas clair. Mettez une seule fois, en haut des colonnes, les en-têtes « départ »,
    « arrivée » et « texte », et donnez sa propre ligne à chaque échelle ou serpent.
problem-sheet-not-a-square = { $text } n’est pas un numéro de case. Écrivez seulement le numéro, en chiffres.
problem-sheet-no-square = Il manque la case où commence l’échelle ou le serpent.
problem-sheet-no-end = Il manque la case où se termine l’échelle ou le serpent.
problem-sheet-no-kind = Rien n’indique si c’est une échelle ou un serpent. Écrivez-le sur chaque ligne.
problem-sheet-differ = { $first } et { $second } sont donnés pour le même endroit. N’en gardez qu’un.
problem-sheet-reformatted =
    Le tableur en a fait une date ou un nombre : { $text }. Mettez la cellule au format texte, et saisissez-le de
    nouveau.
problem-sheet-formula =
    Cette formule n’a pas de valeur. Corrigez-la et réenregistrez la feuille, ou saisissez la valeur à sa place.
problem-sheet-open-quote = Des guillemets sont ouverts ici, mais pas refermés.
problem-sheet-other-form =
    Ce type de fichier ne peut pas être lu. Mettez le plateau dans un tableur, et enregistrez-le en .xlsx ou .ods, sans
    mot de passe.
problem-sheet-too-large =
    Le contenu est trop volumineux pour être lu. Copiez seulement les cellules du plateau dans un nouveau classeur.
problem-file-empty = Il n’y a rien dedans.
problem-page-without-game =
    Il ne contient aucun jeu. Une affiche, une fiche d’exercices ou une image ne peut pas être rouverte : ouvrez la
    « Page à jouer » ou le fichier de jeu.

## What a move can show

problem-event-pass = un passage sur une échelle ou un serpent sans s’y arrêter
problem-event-overshoot = un lancer qui dépasse l’arrivée
problem-event-exact = une arrivée pile
problem-event-climb = une montée à l’échelle
problem-event-slide = une glissade sur un serpent
problem-event-chain = un enchaînement d’échelles ou de serpents
problem-event-no-chain = une seule échelle ou un seul serpent par coup
problem-event-endpoint = un arrêt en haut d’une échelle ou sur la queue d’un serpent
problem-event-waiting = une attente pour entrer sur le plateau
problem-event-penalty = la pénalité de la troisième fois de suite
problem-event-share = deux pions sur une case
problem-event-six = un six qui ne fait pas rejouer
problem-event-again = un lancer en plus
problem-event-win = une victoire
problem-event-with-keyword = "{ $keyword }" ({ $name })

## What only playing shows

problem-cannot-be-won =
    Impossible de gagner sur ce plateau : on ne peut pas atteindre l’arrivée, { $finish }, depuis { $squares }.
problem-live-game-cannot-be-won =
    Impossible de gagner une partie libre sur ce plateau : on ne peut pas atteindre l’arrivée, { $finish }, depuis
    { $squares }.
problem-can-be-trapped =
    Un pion peut rester bloqué pour toujours : on ne peut pas atteindre l’arrivée, { $finish }, depuis { $squares }.
problem-trapped-advice =
    Cherchez une suite de serpents qu’aucun lancer ne peut sauter, ou une arrivée qu’aucun lancer n’atteint pile.
problem-trapped-by-overshoot-advice =
    Le plus petit lancer, { $roll }, dépasse l’arrivée depuis { $square }. Faites gagner un lancer qui dépasse
    l’arrivée.
problem-nothing-to-play = Cette page n’aurait rien à jouer : ni scénario ni partie libre.
problem-nothing-to-play-advice = Ajoutez un scénario, ou activez la partie libre.
problem-idle-rolls =
    Dans le scénario { $scenario }, { $player } gagne au coup { $number }, ce qui laisse { $left ->
        [one] { $left } lancer
       *[other] { $left } lancers
    } dans la série.
problem-idle-rolls-advice = Arrêtez la série à la victoire.
problem-point-lost = Le scénario { $scenario } ne montre plus ceci : { $events }.
problem-point-without-rolls =
    Le scénario { $scenario } n’a pas encore de lancers, donc il ne montre pas ceci : { $events }.
problem-point-lost-advice = La réparation trouve les lancers les plus proches qui le montrent.
problem-claims-stale = Le scénario { $scenario } ne donne plus le résultat qu’il attend.
problem-claims-stale-advice = Si le changement est voulu, la réparation le met à jour.

## Repairing a scenario

problem-repair-changed = Dans le scénario { $scenario }, le lancer { $number } est maintenant { $new }, et non { $old }.
problem-repair-added = Dans le scénario { $scenario }, le lancer { $number } est nouveau : c’est { $new }.
problem-repair-dropped = Dans le scénario { $scenario }, l’ancien lancer { $number } est supprimé : c’était { $old }.
problem-repair-moved = Dans le scénario { $scenario }, { $player } commence maintenant sur { $new }.
problem-repair-new-tape = Dans le scénario { $scenario }, les lancers sont maintenant { $rolls }.
problem-repair-refreshed = Le scénario { $scenario } attend maintenant le résultat que donnent ses lancers.
problem-repair-not-nearest =
    Pour le scénario { $scenario }, la recherche a atteint sa limite : moins de changements suffiraient peut-être.
problem-repair-impossible = Le scénario { $scenario } ne peut pas montrer { $event }. { $why }
problem-repair-impossible-advice = Changez le plateau ou les règles, ou retirez cela de ce que montre le scénario.
problem-repair-wrong-order =
    Le scénario { $scenario } ne peut pas montrer { $event } dans l’ordre indiqué, après { $earlier }.
problem-repair-wrong-order-advice = Mettez-les dans un autre ordre, ou dans deux scénarios.
problem-repair-gave-up =
    La recherche s’est arrêtée avant que le scénario { $scenario } ne montre { $events }, mais c’est peut-être possible.
problem-repair-gave-up-advice =
    Divisez le scénario en scénarios plus courts, ou placez ses pions plus près de ce qu’il montre.
problem-why-no-ladder = Il n’y a pas d’échelle.
problem-why-no-snake = Il n’y a pas de serpent.
problem-why-bare-board = Il n’y a ni échelle ni serpent.
problem-why-none-meet = Aucune échelle ni aucun serpent ne finit là où une autre liaison commence.
problem-why-no-chaining = Avec ces règles, un coup prend au plus une échelle ou un serpent.
problem-why-chaining = Avec ces règles, un pion enchaîne les échelles et les serpents.
problem-why-one-player = Il n’y a qu’un joueur.
problem-why-no-six = Aucun lancer n’est un seul dé qui montre 6.
problem-why-extra-rolls = Avec ces règles, certains lancers font rejouer.
problem-why-no-extra-rolls = Avec ces règles, aucun lancer ne fait rejouer.
problem-why-no-penalty = Avec ces règles, la troisième fois de suite se joue comme les autres.
problem-why-free-entry = Avec ces règles, tout lancer fait entrer sur le plateau.
problem-why-out-of-reach = Aucun pion ne peut parvenir à un coup qui le montre.

## Laying out a board

problem-design-length = La durée doit être supérieure à 0, et d’au plus { $most } tours.
problem-design-size =
    On peut composer un plateau de 2 à { $squares } cases, sur au plus { $side } lignes et { $side } colonnes.
problem-design-too-many =
    Sur ce plateau, le nombre total d’échelles et de serpents est d’au plus { $most }, pas { $asked }.
problem-design-too-many-advice = Demandez-en moins, ou un plateau plus grand.
problem-design-too-many-words = { $worded } cases ont un texte, et ce plateau n’en a que { $squares }.
problem-design-too-many-words-advice = Choisissez un plateau plus grand, ou supprimez des textes.
problem-design-bounce = Un lancer de { $roll } pourrait faire reculer un pion hors d’un plateau de { $squares } cases.
problem-design-bounce-advice = Choisissez un plateau plus grand, un dé plus petit ou une autre règle pour l’arrivée.
problem-design-too-much-work = Ce plateau est trop grand pour être composé avec ces dés.
problem-design-too-much-work-advice = Choisissez un plateau plus petit, ou des dés avec moins de faces.
problem-design-trapped = Avec ces règles, un pion pourrait rester bloqué pour toujours dans chaque disposition essayée.
problem-design-trapped-advice = Faites gagner un lancer qui dépasse l’arrivée, ou prenez un dé qui peut faire 1.
problem-design-fewer =
    Les échelles et les serpents encombreraient ce plateau : il y en a donc maintenant { $new }, et non { $old }.
problem-design-turns-out-of-reach =
    Aucune disposition trouvée où un pion met { $target ->
        [one] { $target } tour
       *[other] { $target } tours
    }. Dans celles trouvées, il en met de { $least } à { $most }.
problem-design-minutes-out-of-reach =
    Aucune disposition trouvée où une partie dure { $target ->
        [one] { $target } minute
       *[other] { $target } minutes
    }. Dans celles trouvées, elle dure de { $least } à { $most } min.
problem-design-shorter-advice =
    Pour une partie plus courte, choisissez un plateau plus petit, plus d’échelles ou moins de serpents.
problem-design-longer-advice =
    Pour une partie plus longue, choisissez un plateau plus grand, plus de serpents ou moins d’échelles.
problem-design-finer-advice = Davantage d’échelles et de serpents permettent un réglage plus fin.

## The editor

editor-name = Éditeur de plateaux
editor-window-title = { $title } – Éditeur de plateaux
editor-cannot-run =
    L’éditeur de plateaux ne peut pas fonctionner ici. Téléchargez ce fichier, ou demandez un lien, et ouvrez-le dans
    une version récente de Chrome, Edge, Firefox ou Safari, avec JavaScript et WebAssembly activés.
editor-private = Tout se passe sur cet appareil. Rien de ce que vous écrivez ou ouvrez n’est envoyé ailleurs.
editor-own-language = Langue de cet éditeur
editor-new = Nouveau
editor-open = Ouvrir
editor-undo = Annuler
editor-redo = Rétablir
editor-try = Essayer
editor-print = Imprimer
editor-save = Enregistrer
editor-close = Fermer
editor-cancel = Annuler
editor-working = Calcul en cours…
editor-stop = Arrêter
editor-stopped = Arrêté. Votre plateau n’a pas changé.
editor-too-slow =
    C’était trop long, le calcul a donc été arrêté. Votre plateau n’a pas changé, et vous pouvez toujours l’enregistrer.
editor-failed =
    Une erreur s’est produite dans l’éditeur. Votre plateau n’a pas changé, et vous pouvez toujours l’enregistrer.
editor-needs-numbers = N’écrivez ici que des nombres.
editor-needs-whole-number = Écrivez ici un nombre entier.
editor-start-heading = Commencer un nouveau plateau
editor-preset-empty-title = Plateau vide
editor-preset-empty = Dessinez le vôtre, ou laissez l’éditeur en composer un.
editor-preset-habits = Un petit plateau avec des textes et des questions sur ses cases.
editor-preset-classic = Cent cases, prêt à jouer.
editor-preset-chutes = Une disposition bien connue, avec les graphiques de ses probabilités.
editor-preset-lesson = Une courte leçon qui montre les règles pas à pas.
editor-paste = Ou collez des cellules d’un tableur
editor-paste-about =
    Une ligne par échelle ou serpent : sa case de début, sa case de fin et, si vous voulez, des textes pour ces deux
    cases.
editor-paste-list =
    Une simple liste convient aussi : un mot par ligne, ou une question et sa réponse dans deux colonnes.
editor-paste-read = Créer un plateau avec ces cellules
editor-choose-file = Ouvrir une page enregistrée ou une feuille de calcul…
editor-drop = Déposez une page enregistrée, un fichier de jeu ou une feuille de calcul pour l’ouvrir.
editor-pasted = le texte collé
editor-opened = Voici le plateau que vous avez ouvert. « Annuler » ramène le précédent.
editor-list-spread =
    La liste n’indiquait aucun numéro de case : ses textes sont donc répartis sur un nouveau plateau. « Annuler » ramène
    le précédent.
editor-open-failed = Impossible d’ouvrir { $name }. Votre plateau n’a pas changé.
editor-paste-failed = Impossible de lire le texte collé comme un plateau. Votre plateau n’a pas changé.
editor-at-line = Ligne { $line } : { $problem }
editor-at-row = Ligne { $row } : { $problem }
editor-at-cell = Ligne { $row }, colonne { $column } : { $problem }
editor-drafts = Brouillons non enregistrés dans ce navigateur
editor-draft-discard = Supprimer
editor-draft-discard-sure = Supprimer définitivement le brouillon « { $title } » ?
editor-resumed = Voici le brouillon sur lequel vous travailliez. Il n’est pas encore enregistré.
editor-other-drafts = Ce navigateur contient d’autres brouillons non enregistrés. Ils se trouvent sous « Nouveau ».
editor-title = Titre du jeu
editor-board = Le plateau
editor-hint-draw =
    Faites glisser d’une case à l’autre : vers le haut pour une échelle, vers le bas pour un serpent. Faites glisser une
    extrémité pour la déplacer.
editor-hint-connect = Choisissez maintenant la fin : plus haut pour une échelle, plus bas pour un serpent.
editor-hint-move = Choisissez maintenant la case où déplacer cette extrémité.
editor-hint-keys =
    Les flèches choisissent une case. Entrée permet d’y écrire, et Suppr retire son échelle ou son serpent.
editor-square-heading = Textes des cases
editor-square-none = Choisissez une case du plateau pour y écrire, ou pour modifier son échelle ou son serpent.
editor-clear-words = Effacer le texte de toutes les cases
editor-square = Case { $square }
editor-square-start = Zone de départ
editor-square-text = Texte ou question
editor-square-answer = Réponse cachée, si c’est une question
editor-ladder = Échelle de { $from } à { $to }
editor-snake = Serpent de { $from } à { $to }
editor-connect = Ajouter une échelle ou un serpent à partir d’ici
editor-move-end = Déplacer cette extrémité
editor-remove = Supprimer
editor-removed = Élément supprimé : { $connection }.
editor-now-ladder = Le serpent monte maintenant : il est donc devenu une échelle.
editor-now-snake = L’échelle descend maintenant : elle est donc devenue un serpent.
editor-words-traded = Les textes des cases { $from } et { $to } ont été échangés.
editor-ends-meet = Son autre extrémité est ici. Choisissez une autre case.
editor-length-heading = Durée d’une partie
editor-length =
    Environ { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
editor-length-short = Moins d’une minute
editor-length-usual = La plupart des parties durent de { $least } à { $most } minutes, à { $seconds } secondes par tour.
editor-length-pace = En comptant { $seconds } secondes par tour.
editor-length-endless = Elle peut ne jamais finir
editor-length-unknown = Trop longue pour être calculée
editor-minutes = Minutes disponibles
editor-fit = Ajuster à cette durée
editor-fit-offer = Le faire sur un plateau de { $rows } sur { $columns }
editor-needs-minutes = Indiquez combien de minutes une partie doit durer.
editor-another = Autre disposition
editor-counts = Nombre d’échelles et de serpents
editor-counts-about = Pour la prochaine disposition. Laissez vide pour en garder autant qu’à présent.
editor-ladders = Échelles
editor-snakes = Serpents
editor-game-heading = Plateau et joueurs
editor-rows = Lignes
editor-columns = Colonnes
editor-resize-connections =
    Sur un plateau qui finit à { $finish }, ces échelles et serpents ne tiendront pas : { $list }.
editor-resize-words = Sur un plateau qui finit à { $finish }, les textes de ces cases ne tiendront pas : { $list }.
editor-resize-offer = Recomposer en { $rows } sur { $columns }
editor-resized = Les échelles, les serpents et les textes sont restés sur les mêmes numéros.
editor-players = Joueurs
editor-player-name = Nom du joueur { $number }
editor-game-language = Langue du jeu
editor-intro = Introduction pour les joueurs
editor-rules-heading = Règles
editor-dice = Dés
editor-dice-one = Un dé
editor-dice-two = Deux dés
editor-overshoot = Quand un lancer dépasse l’arrivée
editor-overshoot-stay = Le pion ne bouge pas
editor-overshoot-bounce = Le pion recule des points en trop
editor-overshoot-win = Le joueur gagne
editor-roll-again = Lancers qui font rejouer
editor-doubles = Doubles
editor-more-rules = Plus de règles
editor-third = Le troisième lancer de suite qui fait rejouer
editor-third-play = Il compte comme les autres
editor-third-void = Il ne compte pas
editor-third-undo = Il annule tout le tour
editor-third-restart = Il renvoie le pion au départ
editor-sides = Faces du dé
editor-faces = Nombres sur le dé
editor-start = D’où partent les pions
editor-start-off-board = Hors du plateau
editor-start-on-one = De la case 1
editor-enter-on = Lancers qui font entrer un pion sur le plateau (tous, si aucun n’est choisi)
editor-chain = Si une échelle ou un serpent finit là où une autre liaison commence, le pion continue
editor-lessons-heading = Leçons
editor-lessons-about =
    Un scénario est une série fixée de lancers qui montre une notion à la classe, toujours de la même façon.
editor-scenario-add = Ajouter un scénario
editor-scenario-remove = Supprimer ce scénario
editor-scenario-gone = Ce scénario n’existe plus.
editor-scenario-name = Nom
editor-scenario-shows = Ce qu’il doit montrer, dans l’ordre
editor-scenario-show-more = Ajouter un élément à montrer…
editor-scenario-show-less = Supprimer : { $event }
editor-scenario-rolls = Lancers, par exemple 3 1 4
editor-scenario-pairs = Lancers, par exemple 3+1 2+2
editor-needs-pairs = Avec deux dés, chaque lancer a deux nombres, par exemple 3+1.
editor-move = { $name } fait { $roll } : de { $from } à { $to }.
editor-scenario-more = Note et cases de départ
editor-scenario-note = Note pour la classe
editor-scenario-first = Qui lance en premier
editor-scenario-start = Cases de départ (vide pour le départ habituel)
editor-repair = Réparer les scénarios
editor-unmended-offer =
    { $count ->
        [one] Supprimer ce scénario
       *[other] Supprimer ces scénarios
    }
editor-scenarios-misfit = Les scénarios ont des lancers, des cases ou des joueurs que ce changement supprimerait.
editor-scenarios-misfit-offer = Changer et réparer les scénarios
editor-page = Ce que propose la page
editor-page-live = Une partie à jouer, avec des lancers au hasard
editor-page-practice = Entraînement : prévoir chaque coup d’un scénario
editor-page-odds = Graphiques des probabilités du plateau
editor-preview = La page, telle que les joueurs la verront
editor-preview-about = C’est la vraie page. Jouer ici ne change rien.
editor-back = Retour au plateau
editor-share-heading = Enregistrer et partager
editor-kept-saved =
    Rien de nouveau à enregistrer. La page enregistrée est votre original : ouvrez-la ici pour la modifier de nouveau.
editor-kept-draft =
    Pas encore enregistré. Ce navigateur garde un brouillon pour l’instant, mais votre original est la page enregistrée.
editor-kept-nowhere =
    Pas encore enregistré, et ce navigateur ne peut pas garder de brouillon. Votre original est la page enregistrée.
editor-saved = Cherchez { $name } dans vos téléchargements.
editor-saved-whole =
    Cherchez { $name } dans vos téléchargements. C’est votre original : ouvrez-le ici pour le modifier de nouveau.
editor-saved-instead =
    La page n’a pas pu être créée : votre travail a été enregistré dans le fichier de jeu { $name }, qui s’ouvre ici.
editor-export-page = Page à jouer
editor-export-page-about = Envoyez-la en pièce jointe. Pour un iPhone ou un iPad, mettez-la en ligne et envoyez le lien.
editor-export-poster = Affiche
editor-export-poster-about = Ouvrez-la et imprimez-la, ou faites-en un PDF à envoyer.
editor-export-worksheet = Fiche d’exercices
editor-export-worksheet-about = Les scénarios à compléter, avec un corrigé. À imprimer.
editor-export-scorm = Paquet SCORM
editor-export-scorm-about = Déposez-le sur votre plateforme de cours, sans le décompresser.
editor-export-svg = Image
editor-export-svg-about = Le plateau seul, à insérer dans une diapositive ou un document.
editor-export-game = Fichier de jeu
editor-export-game-about = Le jeu en texte brut, à envoyer à un autre auteur.
editor-export-more = Autres types de fichiers
editor-export-iframe = Code pour un site web
editor-export-iframe-about = Collez son texte dans votre site, et déposez la page à côté.
editor-export-matrix = Matrice de transition
editor-export-matrix-about = Les probabilités d’un tour en tableau, pour un tableur ou un programme.
