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
problem-key-two-ways =
    Sa réponse, { $text }, est le repère d’un choix et le texte d’un autre. Écrivez le repère et le texte.
problem-key-contradiction = Les parties de sa réponse, { $text }, ne désignent pas le même choix.
problem-key-several = Deux réponses différentes lui sont données.
problem-key-list-mismatch = La liste des réponses n’est pas numérotée comme les questions.
