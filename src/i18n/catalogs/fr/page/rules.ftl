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

rule-live-start-off-board = Les pions commencent au départ, juste à côté du plateau.
rule-live-start-entry = Un pion doit faire { $rolls } pour quitter le départ, puis avance d’autant.
rule-ask-rounds =
    Chaque manche commence par une question pour tout le monde. Ceux qui répondent juste jouent ensuite normalement,
    sans autre question s’ils rejouent. Les serpents mordent toujours.
