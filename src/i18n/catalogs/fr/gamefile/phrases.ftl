problem-not-a-language = { $given } n’est pas un code de langue, comme es pour l’espagnol, de pour l’allemand ou pt-BR.
problem-languages-are = Les langues sont { $languages }.
problem-no-catalog = Il n’y a pas de traduction pour la langue { $language }.
problem-no-catalog-advice = Pour une autre, ajoutez "phrases" au jeu.
problem-phrase-gaps =
    Il n’y a pas de traduction pour la langue { $language }, donc l’anglais comble les manques de "phrases" : { $gaps }.
problem-phrases-advice = La commande `snakes phrases` liste les messages.
problem-phrase-id-too-long = L’identifiant d’un message a au plus { $most } caractères.
problem-phrase-unknown = Il n’y a pas de message { $id } : cette phrase n’est pas utilisée.
problem-phrase-idle = Aucune page n’utilise le message { $id } : cette phrase est sans effet.
problem-phrases-idle =
    Phrases sans effet, car aucune page n’utilise leurs messages : { $count }. La première est { $id }.
problem-phrase-broken = La phrase { $id } n’est pas un motif Fluent : { $why }
problem-phrase-broken-advice = Une accolade à afficher s’écrit { $brace }
problem-phrase-runaway = La phrase { $id } grossirait sans limite.
problem-phrase-runaway-advice =
    Limitez-la à { $longest } caractères, avec peu d’accolades et aucune variable plus de { $repeats } fois.
problem-phrase-refers = La phrase { $id } renvoie à { $name }, mais une phrase doit se suffire à elle-même.
problem-phrase-unknown-variable = La phrase { $id } contient la variable inconnue { $name } : elle n’est pas utilisée.
problem-phrase-variables = Elle peut utiliser { $variables }.
problem-phrase-no-variables = Ce message n’a pas de variables.
