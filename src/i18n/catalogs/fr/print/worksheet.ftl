## The worksheet

worksheet-name = Nom
worksheet-date = Date
worksheet-task =
    Joue chaque lancer selon les règles et complète le tableau. Pour la liaison, écris Monte, Glisse ou Aucune.
worksheet-task-signs = Si un symbole de la case agit, écris plutôt ce qu’il fait.
worksheet-task-answers = Si une question est posée, le lancer dit comment on y a répondu.
worksheet-copy = Fiche { $number }
worksheet-copy-key = Corrigé de la fiche { $number }
worksheet-set = Série { $seed } · Exemplaires : { $copies }
worksheet-key = Corrigé
