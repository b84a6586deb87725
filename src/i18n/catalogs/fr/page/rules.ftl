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
rules-live-connections-heading = Échelles et serpents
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
rule-no-bonus-but-squares = Un tour, c’est un lancer, sauf si une case spéciale fait rejouer.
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

rule-live-chains-heading = À la suite
rule-live-chains-on = Si une échelle ou un serpent finit là où un autre commence, le pion le prend aussi.
rule-live-chains-off = Un coup prend au plus une échelle ou un serpent, même si un autre commence au bout.

rule-actions-heading = Cases spéciales
rule-steps = Ces cases font avancer ou reculer le pion qui tombe dessus : { $steps }.
rule-step = { $start }→{ $end }
rule-action-start = Un pion qui tombe sur { $squares } retourne au départ.
rule-action-miss = Qui tombe sur { $squares } ne rejoue pas et passe son prochain tour.
rule-action-again = Qui tombe sur { $squares } rejoue.
rule-actions-chain-on =
    Le pion continue tant que les échelles, les serpents et ces cases l’emmènent, et la dernière case agit aussi.
rule-actions-chain-off = Là où une échelle, un serpent ou une de ces cases dépose le pion, il ne se passe plus rien.

rule-ask-heading = Questions
rule-ask-connections =
    Au pied d’une échelle ou sur la tête d’un serpent, une question est posée. Le pion ne monte qu’après une bonne
    réponse, et ne glisse qu’après une mauvaise.
rule-ask-landings =
    À chaque arrêt, une question est posée, même à l’arrivée. Après une mauvaise réponse, le pion retourne là où il
    était. Mais sur une case qui fait descendre ou reculer, une bonne réponse protège le pion, et une mauvaise laisse
    agir la case.
rule-ask-own-only = Seules les cases qui ont leur propre question en posent une.
rule-ask-wrong = Une mauvaise réponse termine le tour.

rule-finish-heading = Arrivée
rule-finish = Le premier pion qui atteint { $finish } gagne aussitôt.
rule-overshoot-stay = Il faut arriver pile : si le lancer dépasse l’arrivée, le pion ne bouge pas.
rule-overshoot-bounce =
    Il faut arriver pile : si le lancer dépasse l’arrivée, le pion recule du nombre de cases en trop, et c’est sa case
    d’arrêt.
rule-live-overshoot-bounce =
    Il faut arriver pile : si le lancer est trop grand, on compte jusqu’à l’arrivée puis à reculons, et le pion s’arrête
    là.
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

move-lands = { $actor } fait { $roll } et tombe sur { $landing }.
move-bounce-lands = { $actor } fait { $roll }, dépasse l’arrivée et recule jusqu’à { $landing }.
move-past-finish-lands = { $actor } fait { $roll } et dépasse l’arrivée, ce qui revient à atteindre { $landing }.
move-right = C’est la bonne réponse !
move-right-safe = C’est la bonne réponse, donc { $actor } reste à l’abri sur { $to }.
move-right-keeps = C’est la bonne réponse, donc { $actor } garde son avance !
move-then-rest = Sur cette case, tout le monde se repose pendant un tour.
move-wrong = Ce n’est pas la bonne réponse.
move-wrong-returns = Ce n’est pas la bonne réponse, donc { $actor } retourne sur { $to }.
move-wrong-no-climb = Ce n’est pas la bonne réponse, donc { $actor } reste au pied de l’échelle.
move-then-climb = { $actor } monte à l’échelle jusqu’à { $to }.
move-then-slide = { $actor } glisse sur le serpent jusqu’à { $to }.
move-then-on = Cette case fait avancer { $actor } jusqu’à { $to }.
move-then-back = Cette case fait reculer { $actor } jusqu’à { $to }.
move-then-start = Cette case renvoie { $actor } au départ.
move-then-chain = Une case mène à une autre, et { $actor } finit sur { $to }.
move-then-miss = { $actor } passera son prochain tour.
move-unused-square = Cette case ne fait rien cette fois, car ce n’est pas le lancer qui y a mené.

turn-skipped = { $name } passe son tour.
turn-again-square = Grâce à cette case, { $actor } rejoue.
turn-passes = C’est à { $next }.
turn-wins = { $actor } a gagné !
turn-again-six = Grâce à ce six, { $actor } rejoue.
turn-again-double = Grâce à ce double, { $actor } rejoue.
turn-again-other = Grâce à ce { $roll }, { $actor } rejoue.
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
cell-none-returned = Aucune ; mauvaise réponse, donc retour
cell-none-no-climb = Aucune ; mauvaise réponse, donc ne monte pas
cell-none-safe = Aucune ; bonne réponse, donc à l’abri
cell-live-waiting = Rien ; pas encore sur le plateau
cell-live-stay = Rien ; trop loin, donc ne bouge pas
cell-live-void = Rien ; 3e fois de suite, donc ne bouge pas
cell-live-undone = Rien ; 3e fois de suite, donc tour annulé
cell-live-restart = Rien ; 3e fois de suite, donc retour au départ
cell-none-but = Aucune ; { $actions }
cell-step-on = avance
cell-step-back = recule
cell-step-start = retourne au départ
cell-miss = passe un tour
cell-extra = rejoue
cell-after-wrong = { $outcome } ; après une mauvaise réponse
cell-answered-right = { $roll }, bonne réponse
cell-answered-wrong = { $roll }, mauvaise réponse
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
scenario-main = Principal
scenario-numbered = Scénario { $number }
