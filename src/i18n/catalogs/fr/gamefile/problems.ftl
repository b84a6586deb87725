## Problems

problem-board-rows = Un plateau a de 1 à { $most } lignes, pas { $given }.
problem-board-columns = Un plateau a de 1 à { $most } colonnes, pas { $given }.
problem-board-size-assumed = Le plateau n’indique pas sa taille : on suppose 10 sur 10.
problem-board-size-assumed-advice = Ajoutez "rows" et "columns" pour en choisir une autre.
problem-board-one-side = Le plateau ne donne que l’un de "rows" et "columns".
problem-board-one-side-advice = Donnez les deux, ou aucun pour 10 sur 10.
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
problem-ladder-goes-down-advice = Mettez-la avec les serpents, ou inversez ses bouts.
problem-snake-goes-up-advice = Mettez-le avec les échelles, ou inversez ses bouts.
problem-ends-unclear = Une échelle ou un serpent doit avoir exactement un début et une fin.
problem-ends-unclear-advice = Écrivez une paire, comme [3, 11], ou utilisez "from" et "to".
problem-snake-on-finish = Le serpent de { $from } à { $to } commence sur l’arrivée.
problem-snake-on-finish-advice = Un pion qui y arrive a gagné : faites commencer le serpent sur une case précédente.
problem-snake-ends-off-board =
    Le serpent de { $from } à { $to } finit hors du plateau, mais les pions partent de la case 1.
problem-snake-ends-off-board-advice = Faites-le finir sur 1, ou faites commencer les pions hors du plateau.
problem-shared-start = Deux liaisons commencent sur { $square }.
problem-start-twice = La case de début { $square } est donnée deux fois.
problem-shared-start-advice = D’une case part au plus une échelle ou un serpent : déplacez ou supprimez une liaison.
problem-chain-loop = Avec les enchaînements, un pion tournerait sans fin dans la boucle { $squares }.
problem-chain-too-long =
    Un enchaînement a au plus { $most } échelles, serpents et sauts, mais celui-ci continue : { $squares }.
problem-chain-advice = Déplacez une de ces extrémités, ou désactivez les enchaînements.
problem-words-off-board = La case { $square } a un texte, mais le plateau va de 1 à { $finish }.
problem-words-off-board-advice = Déplacez ou supprimez ce texte, ou ajoutez des lignes ou des colonnes.
problem-words-differ = La case { $square } a deux textes différents.
problem-words-too-long = Le texte de la case { $square } peut avoir jusqu’à { $most } caractères, pas { $count }.
problem-answer-too-long = La réponse de la case { $square } peut avoir jusqu’à { $most } caractères, pas { $count }.
problem-answer-without-question = La case { $square } a une réponse, mais pas de question.
problem-answer-without-question-advice = Écrivez le texte de la case, ou supprimez la réponse.
problem-not-an-action = { $given } n’est pas une action.
problem-not-an-action-advice =
    Écrivez un nombre de cases, comme 2 pour avancer ou -3 pour reculer ; ou "start", "miss-turn" ou "roll-again".
problem-action-on-connection = La case { $square } a une action, mais une échelle ou un serpent y commence.
problem-action-on-connection-advice = Une case ne fait qu’une chose : déplacez ou supprimez l’un des deux.
problem-action-on-finish = L’arrivée, { $square }, ne peut pas avoir d’action.
problem-action-on-finish-advice = Un pion qui y arrive a gagné : mettez l’action sur une case précédente.
problem-action-off-board = La case { $square } a une action, mais le plateau va de 1 à { $finish }.
problem-action-off-board-advice = Déplacez ou supprimez cette action, ou ajoutez des lignes ou des colonnes.
problem-step-goes-nowhere = Le saut de la case { $square } finit là où il commence.
problem-step-goes-nowhere-advice = Faites-le mener à une autre case, ou supprimez-le.
problem-step-past-finish =
    Le saut de la case { $square } sort du plateau : { $target } est après l’arrivée, { $finish }.
problem-step-past-finish-advice = De là, on peut avancer de { $most } au plus.
problem-step-before-start =
    Le saut de la case { $square } sort du plateau : { $target } est avant le départ, { $start }.
problem-step-before-start-advice = De là, on peut reculer de { $most } au plus.
problem-endless-turn = Un pion qui atteint la case { $square } rejouerait sans fin, et son tour ne finirait jamais.
problem-endless-turn-advice = Supprimez une des cases qui font rejouer, ou prenez un dé avec plus de faces.
problem-deck-too-large = Une pioche a au plus { $most } questions, pas { $given }.
problem-deck-too-large-advice = Répartissez-les entre plusieurs jeux.
problem-card-without-text = La question { $number } n’a pas de texte.
problem-card-without-text-advice = Écrivez la question, ou supprimez-la.
problem-card-too-long = La question { $number } peut avoir { $most } caractères, pas { $count }.
problem-card-answer-too-long = Une réponse à la question { $number } peut avoir { $most } caractères, pas { $count }.
problem-choices-without-answer = La question { $question } a des choix, mais pas de réponse.
problem-also-without-answer = La question { $question } a d’autres réponses acceptées, mais pas de réponse principale.
problem-without-answer-advice = Indiquez la bonne comme réponse.
problem-choice-count = La question { $question } peut avoir de { $least } à { $most } choix, pas { $given }.
problem-choice-twice = La question { $question } a deux fois le choix { $choice }.
problem-answer-not-a-choice = La réponse { $answer } n’est pas parmi les choix pour { $question }.
problem-explanation-too-long = Une explication peut avoir au plus { $most } caractères, et non { $count }.
problem-idle-tolerance =
    "within" est sans effet pour la question { $question }.
    Il faut une réponse qui soit un nombre, sans choix et sans "exact".
problem-nothing-to-ask = Les règles prévoient des questions, mais il n’y en a aucune.
problem-nothing-to-ask-advice =
    Ajoutez des questions, ou donnez une réponse au texte d’une case ; sinon, désactivez les questions.
problem-squares-in-rounds =
    En manches, chaque question vient de la liste des questions : celles des cases ne sont donc pas posées.
problem-nowhere-to-ask =
    Les règles ne posent de question qu’au pied d’une échelle ou sur la tête d’un serpent, et aucun n’en a : il n’y a
    rien à demander.
problem-deck-never-asked = Ce jeu a une pioche, mais ses règles ne posent jamais de question.
problem-deck-short =
    Des questions reviendront : une partie en pose environ { $asked } en moyenne, et ce jeu en a { $questions }.
problem-deck-short-advice = Ajoutez des questions, ou prenez un plateau plus petit ou moins de joueurs.
problem-ask-everywhere-advice = Pour utiliser les questions, posez-en une sur chaque case.
problem-player-count = Un jeu a de 1 à { $most } joueurs, pas { $given }.
problem-name-empty = Chaque joueur doit avoir un nom.
problem-name-too-long = Le nom d’un joueur a de 1 à { $most } caractères, pas { $given }.
problem-name-twice = Le nom { $name } est donné deux fois.
problem-name-twice-advice = Donnez à chaque joueur son propre nom.
problem-no-such-player = Aucun joueur ne s’appelle { $name }.
problem-players-are = Les joueurs sont { $players }.
problem-no-such-player-advice = Modifiez le scénario qui nomme ce joueur, ou ajoutez de nouveau le joueur.
problem-die-faces = Un dé a de 1 à { $most } faces, pas { $given }.
problem-face-range = Une face porte un nombre de 1 à { $most }, pas { $given }.
problem-doubles-with-one-die = On ne peut pas faire de double avec un seul dé.
problem-doubles-with-one-die-advice = Choisissez une autre règle pour rejouer, ou jouez avec deux dés.
problem-roll-again-impossible = Un lancer de { $roll } est impossible, donc il ne peut pas faire rejouer.
problem-enter-impossible =
    Un lancer de { $roll } est impossible, donc il ne peut faire entrer aucun pion sur le plateau.
problem-impossible-roll-advice = Changez cette règle, ou les dés.
problem-possible-rolls = Les lancers possibles sont : { $rolls }.
problem-every-roll-again = Tous les lancers font rejouer, donc le tour ne passerait jamais.
problem-every-roll-again-advice = Laissez au moins un lancer qui termine le tour.
problem-enter-from-one =
    Les pions partent de la case 1, donc ils n’ont besoin d’aucun lancer pour entrer sur le plateau.
problem-enter-from-one-advice =
    Laissez entrer avec n’importe quel lancer, ou faites commencer les pions hors du plateau.
problem-bounce-off-board =
    Un lancer de { $roll } pourrait faire reculer un pion hors d’un plateau dont l’arrivée est { $finish }.
problem-bounce-off-board-advice =
    Prenez un plateau plus grand ou un dé plus petit, ou une autre règle pour le dépassement de l’arrivée.
problem-scenario-count = Un jeu a au plus { $most } scénarios, pas { $given }.
problem-no-rolls = Ce scénario n’a pas de "rolls".
problem-id-twice = L’identifiant { $id } est donné deux fois.
problem-id-twice-advice = Donnez à chaque scénario son propre identifiant ; à défaut, ce sont main, scenario-2, etc.
problem-bad-id = { $id } ne peut pas être l’identifiant d’un scénario.
problem-bad-id-advice = Un identifiant a de 1 à { $most } minuscules, chiffres et "-" ; le texte libre va dans "name".
problem-id-live-advice = L’identifiant "live" est celui de la partie au hasard : choisissez-en un autre.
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
problem-cards-ungraded = Ces questions n’ont pas de bonne réponse et ne comptent donc pas dans la note : { $numbers }.
problem-size-advice = Raccourcissez les textes les plus longs, ou utilisez moins de scénarios.
problem-too-large-to-mail =
    Cette page fait { $megabytes } Mo, peut-être trop pour un e-mail : beaucoup de serveurs s’arrêtent à { $most } Mo.
problem-too-large-to-mail-advice = Envoyez un lien, ou raccourcissez ses textes et ses scénarios.
problem-file-empty = Ce fichier est vide.
problem-page-without-game =
    Une affiche, une fiche d’exercices, une image ou une page enregistrée en texte ne contient pas son jeu : ouvrez la
    « Page de jeu » ou le fichier de jeu.
problem-page-not-html = { $name } n’est pas une page HTML.
problem-page-past-limit = { $name } dépasse { $most } Mio, la limite pour une page.
problem-page-not-ours = { $name } n’est pas une page écrite par snakes : { $why }.
problem-page-cut-off = elle ne contient pas de jeu, ou elle a été tronquée
problem-page-elements = elle a trop d’éléments
problem-page-attributes = une de ses balises a trop d’attributs
problem-page-depth = ses éléments sont trop imbriqués
problem-page-names = elle a trop de sortes d’éléments, d’attributs ou de classes

problem-format-newer = Ce fichier est au format { $given }, mais cette version de snakes lit le format { $known }.
problem-format-newer-advice = Mettez snakes à jour.
problem-no-board = Ce jeu n’a pas de "board".
problem-key-missing-advice = Ajoutez-le, par exemple { $example }
problem-not-a-key = { $key } n’est pas une clé de { $section }.
problem-not-a-key-of-a-game = { $key } n’est pas une clé d’un jeu.
problem-keys-are = Les clés ici sont { $keys }.
problem-key-belongs = { $key } va dans { $section }.
problem-key-belongs-at-the-top = { $key } va au premier niveau.
problem-given-twice = { $given } apparaît deux fois.
problem-given-twice-advice = N’en gardez qu’un.
problem-not-a-choice = { $given } n’est pas un choix possible pour { $part }.
problem-wrong-kind = { $part } demande { $wanted }, pas { $given }.
problem-whole-game = Un fichier de jeu
problem-wanted-only = le nombre { $number }
problem-wanted-whole-number = un nombre entier
problem-wanted-tolerance = un nombre positif ou nul, comme 0.5
problem-wanted-text = du texte entre guillemets droits
problem-wanted-object = un objet entre {"{ }"}
problem-wanted-list = une liste comme { $example }
problem-wanted-map = des paires clé-valeur comme { $example }
problem-wanted-square = une case, comme 12, "finish" ou "finish-2"

problem-did-you-mean = Vouliez-vous dire { $choice } ?
problem-choices = Les choix possibles ici sont { $choices }.
problem-no-choices = Il n’y a rien à choisir ici.

problem-formula-unread = La formule { $formula } est illisible : elle est affichée telle qu’elle a été tapée.
problem-formula-unread-advice = Vérifiez son LaTeX à partir de { $place }. Pour un signe dollar, écrivez \$.
problem-formula-too-large =
    Une formule peut avoir au plus { $longest } caractères, { $commands } commandes et { $deepest } niveaux
    d’imbrication.
problem-cannot-be-typed = Aucun élève ne pourrait taper la réponse { $answer }.
problem-cannot-be-typed-advice = Ajoutez des choix à la question, ou une autre réponse acceptée en lettres ordinaires.
problem-wanted-two-languages = deux langues, comme { $example }
problem-bank-no-folder = Impossible de lire les questions dans { $name }, car ce jeu a été ouvert sans dossier.
problem-bank-no-folder-advice =
    Créez la page à partir d’un fichier de jeu placé à côté des questions, ou ouvrez une page ainsi créée.
problem-bank-without-questions = { $name } ne contient aucune liste de questions.
