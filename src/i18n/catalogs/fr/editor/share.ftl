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
