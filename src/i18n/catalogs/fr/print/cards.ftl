cards-print-hint = Imprimez cette page en recto seul, puis découpez le long des pointillés.
cards-key-heading = Corrigé des cartes
cards-choice-letters = A B C D E F
cards-also = On accepte aussi : { $answers }
