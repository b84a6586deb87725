table-line-question = pergunta, questão, P
table-line-answer =
    resposta, respostas, resposta correta, respostas corretas, resposta certa, alternativa correta, correta, solução,
    gabarito, gabarito comentado, ver resposta, R
table-line-answer-is = a resposta é, a resposta correta é
table-line-explanation = explicação, justificativa, comentário
table-line-aside = opções, alternativas, dificuldade, pontos, tema, imagem
table-line-greeting =
    claro, com certeza, aqui está, aqui estão, segue, espero que, quer que, se quiser, se precisar, boa sorte
table-line-prompt = explique, diga, conte, descreva, justifique, cite
table-line-and = ou
problem-key-two-ways = A resposta, { $text }, é o rótulo de uma opção e o texto de outra. Escreva o rótulo e o texto.
problem-key-contradiction = As partes da resposta, { $text }, não indicam a mesma opção.
problem-key-several = Ela tem duas respostas diferentes.
problem-key-list-mismatch = A lista de respostas não está numerada como as perguntas.
