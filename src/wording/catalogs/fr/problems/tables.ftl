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
table-action = action, actions, spécial, case spéciale

table-ladder = échelle, échelles, monte, monter, montée
table-snake = serpent, serpents, toboggan, glisse, glissade, descend, descendre, descente

table-title = titre
table-rows = lignes, rangées
table-columns = colonnes
table-language = langue

table-question = question, questions, texte de la question, énoncé, intitulé, consigne, terme, mot, recto, problème
table-choice = choix, option, proposition, réponse possible
table-right =
    correct, correcte, bonne réponse, bonnes réponses, réponse correcte, réponse juste, bon choix, lettre correcte,
    numéro correct, texte correct, définition, verso, sens, signification, traduction
table-wrong = mauvaise réponse, mauvaises réponses, mauvais choix, réponse fausse, réponse incorrecte, distracteur
table-also = aussi, aussi accepté, également accepté, réponses acceptées, autres réponses
table-question-kind = type de question
table-aside = n°, nº, numéro, numéro de question, temps, durée, temps limite, secondes, points, barème

table-by-place = numéro, lettre, position
table-by-text = texte, valeur
table-typed = texte à trous, réponse courte, à compléter
table-unplayable = rédaction, composition, ouverte, sondage, dessin, appariement, association, remise en ordre
table-instructions = instructions, mode d’emploi, lisez-moi
table-languages = français, anglais, espagnol, allemand, portugais, italien, arabe

table-miss-turn =
    passe ton tour, passe un tour, passez votre tour, passez un tour, passer un tour, passer son tour, tu passes ton
    tour, saute un tour, perds un tour
table-roll-again =
    rejoue, rejouez, rejouer, tu rejoues, relance, relance le dé, relancez le dé, relancer le dé, joue encore, tour
    supplémentaire
table-to-start =
    retour au départ, retourne au départ, retournez au départ, reviens au départ, retour à la case départ, retourne à la
    case départ, retournez à la case départ, retour case départ
table-back = recule, recules, reculez, reculer, arrière
table-forward = avance, avances, avancez, avancer, avant
table-step = va, allez, saute, tu, de, en, case, cases

table-true = Vrai
table-false = Faux

problem-sheet-other-form =
    Ce type de fichier ne peut pas être lu. Mettez le plateau dans un tableur, et enregistrez-le en .xlsx ou .ods, sans
    mot de passe.
problem-sheet-too-large =
    Le contenu est trop volumineux pour être lu. Copiez seulement les cellules du plateau dans un nouveau classeur.

## Reading a sheet

problem-sheet-read = Échelles : { $ladders }. Serpents : { $snakes }. Cases avec du texte : { $worded }.
problem-sheet-unread-columns = Colonnes non lues : { $columns }.
problem-sheet-size-assumed =
    Aucune taille n’est indiquée : le plateau fait donc { $side } sur { $side }. Vous pouvez changer ses lignes et ses
    colonnes.
problem-sheet-encoding =
    Certains caractères ont peut-être été mal lus. Si { $text } n’est pas ce que vous avez écrit, enregistrez la feuille
    en .xlsx et ouvrez-la.

problem-sheet-ends-on-zero =
    L’arrivée est 0 : c’est donc un serpent qui ramène au départ. Pour une case sans serpent, laissez l’arrivée vide.
problem-sheet-unread = Ceci n’a pas été lu : { $text }.
problem-sheet-no-board =
    Aucune ligne ne contient un numéro de case. Donnez une ligne à chaque échelle ou serpent, avec son départ et son
    arrivée dans deux cellules.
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

problem-sheet-unclear =
    Le contenu de chaque colonne n’est pas clair. Mettez une seule fois, en haut des colonnes, les en-têtes « départ »,
    « arrivée » et « texte », et donnez sa propre ligne à chaque échelle ou serpent.
