cards-print-hint = Imprime esta página por una sola cara y corta por las líneas discontinuas.
cards-key-heading = Soluciones de las tarjetas
cards-choice-letters = A B C D E F
cards-also = También vale: { $answers }
