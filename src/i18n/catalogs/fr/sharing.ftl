page-editor-opens-it = Pour modifier ce jeu, ouvrir ce fichier dans l’éditeur de snakes.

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
