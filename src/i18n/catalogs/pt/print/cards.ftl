cards-print-hint = Imprima esta página em um só lado do papel e corte nas linhas tracejadas.
cards-key-heading = Gabarito das cartas
cards-choice-letters = A B C D E F
cards-also = Também vale: { $answers }
