## The worksheet

worksheet-name = Nome
worksheet-date = Data
worksheet-task =
    Jogue cada lançamento segundo as regras e preencha os espaços vazios. Em “Ligação”, escreva Sobe, Desce ou Nenhuma.
worksheet-task-signs = Se valer o símbolo de uma casa, escreva então o que ele faz.
worksheet-task-answers = Se houver pergunta, o lançamento diz como ela foi respondida.
worksheet-copy = Folha { $number }
worksheet-copy-key = Gabarito da folha { $number }
worksheet-set = Série { $seed } · Cópias: { $copies }
worksheet-key = Gabarito
