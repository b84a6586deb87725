cards-print-hint = Diese Seite einseitig drucken und an den gestrichelten Linien schneiden.
cards-key-heading = Lösungen zu den Karten
cards-choice-letters = A B C D E F
cards-also = Auch richtig: { $answers }
