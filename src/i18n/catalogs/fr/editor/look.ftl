editor-picture-add = Ajouter une image
editor-picture-change = Changer l’image
editor-picture-take = Prendre une photo
editor-picture-remove = Supprimer l’image
editor-picture-alone = Image
editor-pictures-add = Ajouter des images
editor-pictures-about =
    Ajoutées ensemble, les images remplissent les cases dans l’ordre. Vous pouvez aussi les déposer ou les coller.
editor-pictures-clear = Supprimer les images de toutes les cases
editor-drop-squares = Déposez une image sur une case. Plusieurs images remplissent les cases dans l’ordre.
editor-drop-cards = Une image va à la question ouverte. Les autres créent de nouvelles questions.
editor-pictures-preparing = Préparation de l’image { $number } sur { $count }…
editor-picture-placed = L’image est sur la case { $square }.
editor-pictures-placed = Les images sont sur ces cases : { $list }.
editor-pictures-no-square =
    Il ne restait pas de case pour ces images : { $list }. Choisissez une case plus près du départ, ou agrandissez le
    plateau.
editor-picture-asked = L’image est dans la question { $number }.
editor-pictures-asked = Les images sont dans ces questions : { $list }.
editor-picture-removed = L’image a été supprimée.
editor-pictures-cleared = Les cases n’ont plus d’images.

editor-picture-damaged =
    { $name } est endommagé, ou n’est pas une image que ce navigateur sait lire. Enregistrez-le de nouveau en JPEG ou en
    PNG, et ajoutez ce fichier.
editor-picture-heic =
    { $name } est une photo HEIC, que ce navigateur ne sait pas lire. Enregistrez-la en JPEG ou faites-en une capture
    d’écran, et ajoutez ce fichier.
editor-picture-svg =
    { $name } est un dessin SVG, qu’un jeu ne peut pas contenir. Enregistrez-le en PNG ou faites-en une capture d’écran,
    et ajoutez ce fichier.
editor-picture-too-large =
    { $name } est une image trop grande pour être lue. Enregistrez-en une copie plus petite ou faites-en une capture
    d’écran, et ajoutez ce fichier.
editor-pictures-more-unread = Autres fichiers qui n’ont pas pu être lus : { $count }.
editor-picture-enclosed = Un fichier d’image du jeu
editor-pictures-beside = Le jeu a besoin de ces images, que l’éditeur ne peut pas aller chercher seul : { $list }.
editor-pictures-beside-advice =
    Mettez-les dans un même dossier avec le fichier de jeu, chacune sous un nom différent, et ouvrez le tout à la fois.
    Ou ouvrez une page qui en a été tirée.
editor-pictures-lost =
    Ce navigateur a perdu des images de ce brouillon, qui s’affiche donc sans elles (manquantes : { $count }).
    Ajoutez-les de nouveau, ou ouvrez votre page enregistrée.
editor-kept-without-pictures =
    Pas encore enregistré, et ce navigateur ne peut pas garder les images dans un brouillon. Votre original est la page
    enregistrée.
editor-link-pictures =
    Avec ses images, ce jeu est trop gros pour un lien. Envoyez plutôt la page enregistrée, ou mettez-la en ligne.

editor-look-heading = Apparence
editor-theme = Thème
editor-theme-plain = Simple
editor-theme-jungle = Jungle
editor-theme-space = Espace
editor-theme-ink = Encre
editor-colors = Vos couleurs pour les cases
editor-color = Couleur { $number }
editor-color-add = Ajouter une couleur
editor-color-remove = Supprimer la couleur { $number }
editor-colors-of-theme = Reprendre les couleurs du thème
editor-logo-add = Ajouter un logo
editor-logo-change = Changer le logo
editor-logo-remove = Supprimer le logo
