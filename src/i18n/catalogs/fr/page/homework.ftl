course-grade = Ta note dans le cours est de { $grade } sur 100.
course-grade-so-far = Pour l’instant, tu as { $grade } sur 100.
course-right-so-far = Bonnes réponses pour l’instant : { $right } sur { $total }.
course-scenarios-left = Reste à jouer : { $left } sur { $all }, en commençant par « { $name } ».
course-win-left = Joue une partie jusqu’au bout pour terminer l’activité.
course-questions-left = Questions restantes : { $left } sur { $all }.
course-take-rest = Répondre au reste sans jouer
course-next-question = Question suivante
course-alone = Juste moi
course-against-computer = L’ordinateur et moi
course-pupil = Élève
course-rival = Robot
course-complete = Tu as terminé l’activité.
course-review = Cette visite n’est pas enregistrée, car le cours a ouvert la page en simple consultation.
course-unreachable =
    Ton travail n’est pas enregistré, car cette page n’arrive pas à se connecter au cours. Retourne au cours pour la
    rouvrir.
course-elsewhere =
    Ton travail n’est plus enregistré ici, car tu as ouvert cette page dans un autre onglet ou une autre fenêtre.
    Continue là-bas, ou retourne au cours pour la rouvrir.
course-failed =
    Le cours n’a pas enregistré ton dernier travail. Vérifie ta connexion et appuie sur « Réessayer ». Si cela ne suffit
    pas, rouvre cette page plus tard depuis le cours, dans ce même navigateur.
course-retry = Réessayer
course-saved = Ton travail est enregistré.

homework-name = Ton prénom et ton nom
homework-begin = Commencer
homework-same-name = Si tu as déjà commencé, écris le même nom pour continuer.
homework-needs-name = Écris d’abord ton nom.
homework-unkept =
    Ce navigateur ne peut pas garder ton travail. Avant de fermer la page, ouvre « Rendre » et copie ton résultat.
homework-other-device = J’ai commencé sur un autre appareil
homework-brought = Colle ici le résultat copié dans « Rendre », et appuie sur Commencer.
homework-result-damaged = Ce résultat n’est pas complet. Copie-le en entier, et colle-le de nouveau.
homework-result-of-another = Ce résultat vient d’un autre devoir.
homework-grade = Tu as fini ! Ta note est de { $grade } sur 100. Maintenant, rends ton devoir.
homework-hand-in = Rendre
homework-hand-in-help =
    Envoie ce résultat à ton enseignant ou ton enseignante. Tu peux le faire quand tu veux, et le refaire plus tard.
homework-copy = Copier
homework-share = Partager
homework-save = Enregistrer le fichier
homework-copied = C’est copié. Colle-le maintenant dans un message à ton enseignant ou ton enseignante.
homework-copy-yourself = Copie les lettres du cadre, et colle-les dans un message à ton enseignant ou ton enseignante.
homework-sign-out = Quitter et laisser la place
