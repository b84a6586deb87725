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
