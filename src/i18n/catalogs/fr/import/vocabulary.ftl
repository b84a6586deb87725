table-line-question = question, Q
table-line-answer =
    réponse, réponses, bonne réponse, bonnes réponses, réponse correcte, correcte, corrigé, correction, solution,
    solutions, voir la réponse, R
table-line-answer-is = la réponse est, la bonne réponse est
table-line-explanation = explication, justification
table-line-aside = options, choix, difficulté, points, thème, image
table-line-greeting =
    bien sûr, voici, j'espère, veux-tu que, voulez-vous que, souhaitez-vous, si tu veux, si vous voulez, n'hésitez pas,
    n'hésite pas, bonne chance
table-line-prompt = explique, expliquez, dis, raconte, décris, justifie, nomme, donne
table-line-and = et, ou

## Words in a teacher's table

table-from = de, depuis, départ, début, origine, tête, bouche, case de départ, case départ
table-to = à, vers, jusqu’à, arrivée, fin, queue, va à, mène à, case d’arrivée, case arrivée
table-bottom = bas, pied, en bas
table-top = haut, sommet, en haut
table-square = case, cellule, numéro de case
table-text = texte, mots, consigne, énoncé, texte de départ, texte de début, ce qui se passe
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
table-question =
    question, questions, texte de la question, énoncé, intitulé, consigne, terme, mot, recto, problème, affirmation
table-choice = choix, option, proposition, réponse possible, options, propositions
table-right =
    correct, correcte, bonne réponse, bonnes réponses, réponse correcte, réponse juste, bon choix, lettre correcte,
    numéro correct, texte correct, définition, verso, sens, signification, traduction, vrai ou faux
table-wrong = mauvaise réponse, mauvaises réponses, mauvais choix, réponse fausse, réponse incorrecte, distracteur
table-also = aussi, aussi accepté, également accepté, réponses acceptées, autres réponses
table-explanation-header = explication, justification
table-picture-header = image, photo, illustration
table-question-kind = type de question
table-aside = n°, nº, numéro, numéro de question, temps, durée, temps limite, secondes, points, barème
table-by-place = numéro, lettre, position
table-by-text = texte, valeur
table-typed = texte à trous, réponse courte, à compléter
table-unplayable = rédaction, composition, ouverte, sondage, dessin, appariement, association, remise en ordre
table-instructions = instructions, mode d’emploi, lisez-moi
table-languages = français, anglais, espagnol, allemand, portugais, italien, arabe, latin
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
table-step = va, allez, saute, tu, de, d, case, cases
table-numbers = un une, deux, trois, quatre, cinq, six, sept, huit, neuf, dix
table-true = Vrai
table-false = Faux
