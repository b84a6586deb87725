## The worksheet

worksheet-name = Nombre
worksheet-date = Fecha
worksheet-task =
    Juega cada tirada según las reglas y completa las celdas vacías. En «Conexión», escribe Sube, Baja o Ninguna.
worksheet-task-signs = Si se aplica la señal de una casilla, escribe entonces lo que hace.
worksheet-task-answers = Si hay pregunta, la tirada dice cómo se respondió.
worksheet-copy = Hoja { $number }
worksheet-copy-key = Soluciones de la hoja { $number }
worksheet-set = Serie { $seed } · Copias: { $copies }
worksheet-key = Soluciones
