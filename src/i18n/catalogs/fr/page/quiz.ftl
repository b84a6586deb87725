## Words on squares

words-heading = Textes des cases
words-answer = Réponse :
words-hint = Choisis une case pour lire son texte.
button-reveal = Voir la réponse

question-whose = Ta question, { $name } !
question-field = Écris ta réponse
question-check = Vérifier
question-right = C’est juste
question-wrong = Pas tout à fait
question-go-on = C’est fait
question-response = Ta réponse :
question-last-try = Tu n’étais pas loin la dernière fois. Essaie encore une fois.
question-correction = La bonne réponse est : { $answer }.
question-reopened = Revoici la question. Appuie encore sur Retour pour annuler le lancer.
question-marks = { $right } sur { $total }
question-list-heading = Questions
question-missed-heading = Questions à revoir ({ $count })
question-missed-with = { $name } a répondu : { $response }
question-missed-by = Erreur de { $name }
question-print = Imprimer cette liste

## Hints

hint-notation = Regarde les points et les virgules de ton nombre, et réessaie.
hint-form = Peux-tu l’écrire autrement ? Relis la question, et réessaie.
hint-unit = Que compte ou mesure ton nombre ? Vérifie l’unité, et réessaie.
hint-digits = Écris le nombre en chiffres, et réessaie.
hint-accents = Regarde les accents et les lettres spéciales, et réessaie.
hint-spacing = Regarde les espaces, les apostrophes et les autres signes, et réessaie.
hint-article = Pense au petit mot qui va devant, et réessaie.
hint-part = Il manque encore quelque chose. Réessaie avec la réponse entière.
hint-more = Il y a quelque chose en trop. Réessaie avec la réponse seule.

question-wanted-language = Langue de la réponse : { $language }
question-letters = Lettres accentuées
round-next = Question
round-number = Manche { $number }
round-opening = Appuie sur Question. Toutes les équipes répondent, et celles qui ont trouvé lancent le dé.
round-asking = Chaque équipe écrit sa réponse.
round-who = Qui a trouvé ?
round-move = Lancer et avancer
round-right = Bonne réponse cette fois : { $names }.
round-nobody = Personne n’a trouvé cette fois.
question-time-is-up = Le temps est écoulé !
question-aloud = Répondre à l’oral, c’est nous qui validons
