editor-preview = La page, telle que les joueurs la verront
editor-preview-about = C’est la vraie page. Jouer ici ne change rien.
editor-back = Retour au plateau
editor-share-heading = Enregistrer et partager
editor-kept-saved =
    Rien de nouveau à enregistrer. La page enregistrée est votre original : ouvrez-la ici pour la modifier de nouveau.
editor-kept-draft =
    Pas encore enregistré. Ce navigateur garde un brouillon pour l’instant, mais votre original est la page enregistrée.
editor-kept-nowhere =
    Pas encore enregistré, et ce navigateur ne peut pas garder de brouillon. Votre original est la page enregistrée.
editor-saved = Cherchez { $name } dans vos téléchargements.
editor-saved-whole =
    Cherchez { $name } dans vos téléchargements. C’est votre original : ouvrez-le ici pour le modifier de nouveau.
editor-saved-instead =
    La page n’a pas pu être créée : votre travail a été enregistré dans le fichier de jeu { $name }, qui s’ouvre ici.
editor-export-page = Page de jeu
editor-export-page-about = Envoyez-la en pièce jointe. Pour un iPhone ou un iPad, mettez-la en ligne et envoyez le lien.
editor-export-poster = Affiche
editor-export-poster-about = Ouvrez-la et imprimez-la, ou faites-en un PDF à envoyer.
editor-export-worksheet = Fiche d’exercices
editor-export-worksheet-about = Les scénarios à compléter, avec un corrigé. À imprimer.
editor-export-cards = Cartes-questions
editor-export-cards-about = Les questions à découper, avec les réponses à part. À imprimer.
editor-export-scorm = Paquet SCORM
editor-export-scorm-about =
    Déposez-le sur votre plateforme de cours, sans le décompresser. Réglez-y la note maximale sur 100, et faites compter
    la première tentative.
editor-export-svg = Dessin (SVG)
editor-export-svg-about = Le plateau seul, net à toutes les tailles, pour un document.
editor-export-game = Fichier de jeu
editor-export-game-about = Le jeu en texte brut, à envoyer à un autre auteur.
editor-export-more = Autres types de fichiers
editor-export-iframe = Code pour un site web
editor-export-iframe-about = Collez son texte dans votre site, et déposez la page à côté.
editor-export-matrix = Matrice de transition
editor-export-matrix-about = Les probabilités d’un tour en tableau, pour un tableur ou un programme.

editor-sheets = Taille de l’affiche
editor-sheets-one = Une feuille
editor-sheets-tiled = { $rows } × { $columns } feuilles
editor-export-png = Image (PNG)
editor-export-png-about = Le plateau seul, pour une diapositive ou un message.

editor-link-make = Lien pour jouer
editor-link-make-about = Il s’ouvre dans un navigateur, sans fichier à télécharger.
editor-link-about =
    Le lien contient tout le jeu, et rien n’est stocké en ligne. Après une modification, créez un nouveau lien.
editor-link-copy = Copier le lien
editor-link-try = Essayer le lien
editor-link-copied = Le lien est copié. Collez-le dans un message.
editor-link-copy-yourself = Ce navigateur n’a pas copié le lien. Il est sélectionné pour que vous le copiiez vous-même.
editor-link-local =
    Cet éditeur est sur votre appareil : le lien ne marchera pour personne d’autre. Créez-le dans un éditeur en ligne,
    ou envoyez la page enregistrée.
editor-link-long =
    Ce lien est trop long pour certaines messageries, qui le couperaient (caractères : { $length }). Essayez-le avant de
    le transmettre, ou envoyez la page enregistrée.
editor-link-impossible = Ce jeu est trop gros pour un lien. Envoyez plutôt la page enregistrée.
editor-send = Partager
editor-send-failed =
    Ce navigateur n’a pas pu le partager. Appuyez de nouveau sur Partager, ou enregistrez la page et envoyez-la.

editor-link-edit = Ouvrir ce jeu dans l’éditeur
editor-link-make-own = Créer son propre jeu
editor-link-cut-short = Ce lien est coupé ou abîmé : le jeu ne peut pas s’ouvrir.
editor-link-cut-short-advice =
    Il faut copier le lien en entier dans le navigateur, ou demander que le jeu soit renvoyé sous forme de fichier.
editor-link-too-large = Ce lien contient plus qu’un jeu ne peut contenir : il n’a pas été ouvert.
editor-link-refused = Le jeu de ce lien n’est pas jouable.

editor-export-homework = Devoir
editor-export-homework-about = Un seul fichier pour toute la classe. Chaque élève vous renvoie un court résultat.
editor-homework-link = Lien vers le devoir
editor-results = Résultats de la classe
editor-results-about = Collez ce que vos élèves ont envoyé, et voyez qui a besoin d’aide.
editor-results-paste = Collez ou déposez tout ce que vous avez reçu. Le texte en plus ne gêne pas.
editor-results-files = Choisir des fichiers
editor-results-read = Résultats lus : { $count }.
editor-results-none =
    Il n’y a là aucun résultat. Un résultat est une longue suite de lettres qui commence par « snakesresult ».
editor-results-empty-file = { $name } ne contient aucun résultat.
editor-results-damaged = { $name } : le résultat est coupé ou abîmé. Redemandez-le.
editor-results-of-another = { $name } : le résultat vient d’un autre jeu.
editor-results-newer = Un résultat vient d’une version plus récente. Ouvrez-le dans la dernière version de l’éditeur.
editor-results-too-many = Un jeu peut avoir au plus { $most } résultats : aucun de ceux-ci n’a été ajouté.
editor-results-too-large = Cela fait plus de { $megabytes } Mo à la fois : rien n’a été lu.
editor-results-unkept = Ce navigateur ne peut pas garder tous les résultats. Enregistrez le tableau avant de le fermer.
editor-results-others =
    Résultats pour ces questions que vous avez collés sous un autre titre, ou pour une autre pioche : { $count }.
editor-results-show-others = Les afficher ici aussi
editor-results-csv = Enregistrer pour tableur (CSV)
editor-results-delete = Supprimer les résultats
editor-results-deleted = Les résultats sont supprimés.
editor-results-pupils = Élèves, par nombre croissant de bonnes réponses
editor-results-questions = Questions, en commençant par les moins réussies
editor-results-name = Nom
editor-results-right = Réussies
editor-results-answered = Traitées
editor-results-score = { $right } sur { $total }
editor-results-attempt = { $name } (tentative { $number })
editor-results-question = Question { $number } : { $text }
editor-results-missed = Erreurs : { $missed } sur { $asked }
editor-results-answer = Réponse : { $answer }
editor-results-accept = Accepter
editor-results-accepted =
    « { $response } » compte maintenant comme juste, et toutes les notes sont recalculées. Enregistrez le jeu pour
    garder ce changement.
editor-results-more = Autres réponses ({ $count })
