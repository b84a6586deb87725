## The worksheet

worksheet-name = Name
worksheet-date = Datum
worksheet-task =
    Spiele jeden Wurf nach den Regeln und fülle die Lücken aus. Schreibe bei der Verbindung Hinauf, Hinunter oder Keine.
worksheet-task-signs = Gilt ein Zeichen auf dem Feld, schreibe stattdessen, was es bewirkt.
worksheet-task-answers = Wird eine Frage gestellt, steht beim Wurf, wie sie beantwortet wurde.
worksheet-copy = Blatt { $number }
worksheet-copy-key = Lösungen zu Blatt { $number }
worksheet-set = Satz { $seed } · Exemplare: { $copies }
worksheet-key = Lösungen
