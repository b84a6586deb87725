problem-key-two-ways =
    Sa réponse, { $text }, est le repère d’un choix et le texte d’un autre. Écrivez le repère et le texte.
problem-key-contradiction = Les parties de sa réponse, { $text }, ne désignent pas le même choix.
problem-key-several = Deux réponses différentes lui sont données.
problem-key-list-mismatch = La liste des réponses n’est pas numérotée comme les questions.

problem-sheet-other-form = { $name } est dans un format qui n’est pas lu.
problem-sheet-forms-advice =
    Sont lus : un fichier de jeu, une page, du texte brut, du CSV, et du .xlsx ou .ods sans mot de passe. Mettez chaque
    élément ou question sur sa propre ligne, ou chaque échelle et serpent sur une ligne sous les en-têtes « de » et
    « à ».
problem-not-utf8 = Ce fichier n’est encodé ni en UTF-8 ni en UTF-16, ou il est abîmé ici.
problem-not-utf8-advice = Enregistrez-le de nouveau avec l’encodage UTF-8.
problem-sheet-damaged = { $name } est un classeur ou une archive zip abîmés ou tronqués.
problem-sheet-save-again-advice = Ouvrez le fichier dans un tableur et enregistrez-le de nouveau.
problem-sheet-empty = Toutes les feuilles du fichier { $name } sont vides.
problem-file-too-large = { $name } dépasse 1 Mio, la limite pour un fichier de jeu ou un texte.
problem-sheet-too-large =
    { $name } est trop gros pour être lu. Copiez seulement les cellules du jeu dans un nouveau classeur.
problem-limit-workbook = Il dépasse { $most } Mio, la limite pour un classeur.
problem-limit-unpacked = Décompressé, il dépasse { $most } Mio, la limite pour un classeur.
problem-limit-parts = Il a plus de { $most } parties, la limite pour un classeur.
problem-limit-elements = Il a plus de { $most } éléments XML, la limite pour un classeur.
problem-limit-styles = Ses styles, polices et noms dépassent la limite pour un classeur.
problem-limit-cells = Il a plus de { $most } cellules ou plus de 1 Mio de texte, les limites pour un tableau.
problem-limit-range =
    La ligne { $row }, colonne { $column }, dépasse la limite pour un tableau : { $rows } lignes et les colonnes A à
    { $last }.

## Reading a sheet

problem-sheet-read =
    { $name } a été lu comme un plateau, avec { $ladders ->
        [one] { $ladders } échelle
       *[other] { $ladders } échelles
    }, { $snakes ->
        [one] { $snakes } serpent
       *[other] { $snakes } serpents
    } et du texte sur { $worded ->
        [one] { $worded } case
       *[other] { $worded } cases
    }.
problem-sheet-deck =
    { $count ->
        [one] { $count } question n’est sur aucune case et va dans la pioche.
       *[other] { $count } questions ne sont sur aucune case et vont dans la pioche.
    }
problem-list-read =
    { $name } a été lu comme une liste de { $count ->
        [one] { $count } élément
       *[other] { $count } éléments
    }.
problem-bank-read =
    { $name } a été lu comme des questions, pour une pioche de { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
problem-sheet-columns = Parmi les colonnes, { $uses }.
problem-column-from = { $column } est le début
problem-column-to = { $column } est la fin
problem-column-bottom = { $column } est le bas
problem-column-top = { $column } est le haut
problem-column-square = { $column } est la case
problem-column-text = { $column } est le texte
problem-column-end-text = { $column } est le texte de fin
problem-column-answer = { $column } est la réponse
problem-column-kind = { $column } est le type
problem-column-action = { $column } est l’action
problem-column-question = { $column } est la question
problem-column-also = { $column } est une autre bonne réponse
problem-column-choice = { $column } est un choix
problem-column-explanation = { $column } est l’explication
problem-column-picture = { $column } est l’image
problem-sheet-header = { $text } est pris pour des en-têtes.
problem-sheet-hidden-rows = Ces lignes sont masquées dans la feuille et ne sont pas lues : { $rows }.
problem-sheet-hidden-columns = Ces colonnes sont masquées dans la feuille et ne sont pas lues : { $columns }.
problem-sheet-passed-over = Dans { $name }, la feuille { $first } est ignorée, et la feuille { $sheet } est lue.
problem-sheet-unread-columns = Colonnes non lues : { $columns }.
problem-sheet-title = { $text } est pris pour le titre.
problem-sheet-one-of-several = Dans { $name }, la feuille { $sheet } est lue, mais pas les autres.
problem-sheet-size-assumed = Le plateau n’indique pas sa taille : on suppose { $side } sur { $side }.
problem-sheet-size-advice =
    Pour une autre taille, mettez deux lignes au-dessus du tableau, comme « lignes, { $side } » et « colonnes,
    { $side } ».
problem-sheet-code-page = { $name } n’est pas en UTF-8 : on suppose l’encodage { $encoding }.
problem-sheet-encoding =
    Si { $text } n’est pas ce que vous avez écrit, enregistrez la feuille en .xlsx ou .ods et ouvrez ce fichier.

problem-sheet-ends-on-zero =
    La fin est 0 : c’est donc un serpent qui ramène au départ. Pour une case sans serpent, laissez la fin vide.
problem-sheet-unknown-kind = Le type { $text } n’est ni une échelle ni un serpent : c’est la direction qui décide.
problem-sheet-unread = Ceci n’a pas été lu : { $text }.
problem-sheet-unread-advice =
    Une ligne de plateau doit avoir un numéro de case. Au-dessus du tableau sont lus un titre et les lignes de la taille
    et de la langue, chacune avec sa valeur dans la cellule suivante.
problem-sheet-stray-cell-advice =
    Donnez un en-tête à sa colonne. Si c’est la suite de la cellule précédente, mettez le texte de celle-ci entre
    guillemets.
problem-sheet-no-board = Aucun plateau, aucune liste et aucune question n’ont été trouvés dans { $name }.
problem-sheet-not-a-square = { $text } n’est pas un numéro de case.
problem-sheet-not-a-square-advice = Écrivez seulement les chiffres de la case, sans signe ni virgule.
problem-sheet-no-square = Il manque la case où commence l’échelle ou le serpent.
problem-sheet-no-end = Il manque la case où se termine l’échelle ou le serpent.
problem-sheet-no-kind = Le type manque : cela pourrait monter ou descendre.
problem-sheet-no-kind-advice =
    Écrivez « échelle » ou « serpent » sur chaque ligne. Une cellule fusionnée ne compte que pour la première.
problem-sheet-wrong-way-advice = Inversez les deux nombres, ou changez le type.
problem-sheet-differ = { $first } et { $second } sont donnés pour le même endroit. N’en gardez qu’un.
problem-sheet-reformatted = Cette cellule est devenue une date ou une heure : { $text }.
problem-sheet-bare-number = Ce nombre est lu comme { $text }, quel que soit son affichage dans la feuille.
problem-sheet-reformatted-advice = Mettez la cellule au format texte et saisissez-la de nouveau.
problem-sheet-formula = C’est une formule dont la valeur n’a pas été enregistrée.
problem-sheet-formula-failed = Cette formule a donné l’erreur { $text }. Corrigez-la, ou saisissez la valeur à sa place.
problem-sheet-not-an-action = { $text } n’est pas une action.
problem-sheet-action-advice =
    Écrivez « passe ton tour », « rejoue », « retour au départ », « recule de 3 » ou « avance de 2 ».
problem-sheet-sparse = Le plateau irait jusqu’à la case { $square } et n’utiliserait que { $used } de ses cases.
problem-sheet-sparse-advice = Si ces nombres sont des cases, mettez au-dessus les en-têtes « de » et « à », ou « case ».
problem-sheet-unknown-headers = Les en-têtes { $text } sont inconnus : le contenu des colonnes est deviné.
problem-sheet-unknown-columns = Aucun en-tête n’est connu, et il y a plus de colonnes qu’une question et sa réponse.
problem-sheet-counts-or-squares = Ces nombres peuvent être des cases, ou seulement numéroter les lignes.
problem-sheet-list-or-questions =
    Certaines lignes semblent avoir une réponse. Il peut donc s’agir de questions ou d’une liste.
problem-sheet-nothing-to-play = Rien dans { $name } ne peut être joué.
problem-sheet-open-quote = Un guillemet s’ouvre ici et n’est pas fermé à la fin de sa cellule.
problem-sheet-open-quote-advice = Terminez la cellule par un guillemet, et doublez chacun de ceux qu’elle contient.
problem-sheet-unclear =
    Mettez une fois les en-têtes « de », « à », « texte » et « réponse » au-dessus de leurs colonnes, et donnez sa
    propre ligne à chaque échelle, serpent ou case.
problem-sheet-no-starts = Cela n’indique pas dans quelle colonne sont les cases de début.
problem-sheet-more-numbers = Il y a plus de deux colonnes de nombres, et chacune pourrait être le début ou la fin.
problem-sheet-answer-or-end = { $text } pourrait être une réponse, ou la case où aller.
problem-sheet-doubtful-end = La colonne { $text } est prise pour les cases où aller.
problem-sheet-runs-across = Cette ligne commence par un en-tête : le tableau est donc à l’horizontale.
problem-sheet-two-lists = Ces colonnes ne disent pas où commence et finit chaque échelle ou serpent.
problem-sheet-two-meanings = L’en-tête { $text } n’a pas le même sens selon la langue.
problem-sheet-same-header = L’en-tête { $second } a le même sens que { $first }.

problem-list-too-long = Une liste a au plus { $most } éléments, et celui-ci est de trop.
problem-list-item-too-long = Cet élément a { $count } caractères, et une case en contient au plus { $most }.
problem-list-no-room =
    La liste a { $count ->
        [one] { $count } élément
       *[other] { $count } éléments
    }, et le plateau a de la place pour { $room }.
problem-bank-banner = Les lignes au-dessus des en-têtes sont ignorées, à partir de { $text }.
problem-bank-instructions = Cette ligne est prise pour des instructions, et ignorée.
problem-bank-no-answer = { $text } n’a pas de réponse : c’est la classe qui jugera.
problem-bank-headers-advice =
    Mettez des en-têtes au-dessus des colonnes, comme « question » et « réponse », ou « question », « A », « B », « C »
    et « bonne réponse ».
problem-bank-place-or-text = { $text } pourrait être le bon choix lui-même, ou son rang parmi les choix.
problem-bank-place-or-text-advice = Nommez cette colonne « texte correct » ou « numéro correct ».
problem-bank-zero-or-one =
    { $text } peut compter les choix à partir de 0 ou de 1. Donnez la lettre ou le texte du bon choix.
problem-left-out = { $text } est laissé de côté.
problem-left-out-no-question = La question manque.
problem-left-out-none-right = La bonne réponse n’est pas indiquée.
problem-left-out-several-right = Il y a plusieurs bons choix, et une carte n’en a qu’un.
problem-left-out-not-a-choice = Sa réponse, { $text }, ne fait pas partie de ses choix.
problem-left-out-other-way = Sa réponse, { $text }, n’est pas donnée comme les autres de sa colonne.
problem-left-out-comma =
    Sa ligne a une cellule de trop, { $text }. Mettez entre guillemets les textes qui ont une virgule, ou donnez un
    en-tête à cette colonne.
problem-left-out-choices = Il y a plus de { $most } choix.
problem-left-out-kind = Ce jeu ne peut pas poser ce type de question, comme un appariement ou une rédaction.
problem-left-out-range = Ses réponses doivent être des nombres, tous avec la même tolérance.
problem-left-out-long = Un texte sur une carte a au plus { $most } caractères.
problem-left-out-media =
    Une carte montre une image PNG, JPEG, GIF ou WebP avec sa question, sans autre image, son ni vidéo.
problem-left-out-wildcard =
    Sa réponse contient un * qui remplace tout texte, et une carte demande chaque réponse en entier.
problem-bank-other-feedback =
    Une carte a une seule explication, donc les autres commentaires sur chaque réponse ne sont pas gardés.
problem-bank-damaged-xml = Ce XML de Moodle est endommagé ou coupé ici. Exportez de nouveau les questions.

problem-counted-wrong = { $text } devrait être le nombre de lignes en dessous, soit { $found }.
problem-counted-kinds = Il n’y a pas une liste de serpents et une liste d’échelles.
problem-counted-advice =
    Écrivez un nombre, autant de lignes avec un début et une fin, puis de même pour l’autre type. Un serpent commence à
    sa tête.
problem-counted-boards = Ceci annonce { $boards } plateaux, mais un jeu n’en a qu’un. Gardez-en un par fichier.
problem-counted-more = Ceci vient après la fin du plateau et de ses joueurs. Supprimez-le, avec tout ce qui suit.
problem-loose-item = Cet élément doit avoir un début et une fin, ou une case et son texte.
problem-loose-value = { $key } doit être donné une seule fois, en nombre ou en texte.
