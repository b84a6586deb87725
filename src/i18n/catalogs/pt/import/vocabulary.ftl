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

## Words in a teacher's table

table-from = de, desde, início, começo, origem, saída, partida, cabeça, boca, começa em, casa inicial
table-to = para, até, fim, final, destino, chegada, cauda, rabo, vai para, leva a, termina em, casa final
table-bottom = pé, baixo, embaixo, parte de baixo
table-top = topo, cima, em cima, parte de cima
table-square = casa, quadrado, célula, posição, número da casa
table-text = texto, palavras, pergunta, questão, mensagem, causa, texto inicial, texto de início, o que acontece
table-end-text = texto final, texto de chegada, efeito, consequência, resultado
table-answer = resposta, respostas, solução, gabarito
table-kind = tipo
table-action = ação, ações, especial, casa especial
table-ladder = escada, escadas, sobe, subir, subida
table-snake = cobra, cobras, serpente, serpentes, escorregador, escorrega, desce, descer, descida
table-title = título
table-rows = linhas, fileiras
table-columns = colunas
table-language = idioma, língua
table-question =
    pergunta, perguntas, questão, questões, texto da pergunta, enunciado, termo, palavra, frente, problema, afirmação
table-choice = opção, alternativa, opção de resposta, resposta possível, opções, alternativas
table-right =
    correta, correto, certa, resposta correta, resposta certa, respostas corretas, opção correta, alternativa correta,
    letra correta, número correto, texto correto, gabarito, definição, verso, significado, tradução, verdadeiro ou falso
table-wrong = errada, incorreta, resposta errada, respostas erradas, resposta incorreta, opções erradas, distrator
table-also = também, também vale, também aceita, respostas aceitas, outras respostas, resposta alternativa
table-explanation-header = explicação, justificativa
table-picture-header = imagem, foto, figura
table-question-kind = tipo de pergunta, tipo de questão
table-aside = nº, n°, número, número da questão, tempo, limite de tempo, segundos, pontos, pontuação
table-by-place = número, letra, posição
table-by-text = texto, valor
table-typed = preencher a lacuna, lacunas, completar, resposta curta
table-unplayable = dissertativa, dissertação, redação, aberta, enquete, desenhar, associação, correspondência, ordenar
table-instructions = instruções, leia-me, como usar
table-languages = português, inglês, espanhol, francês, alemão, italiano, árabe, latim
table-miss-turn =
    perca a vez, perde a vez, perdeu a vez, passe a vez, passa a vez, perca uma rodada, perca uma jogada, fique uma
    rodada sem jogar, uma rodada sem jogar, fique uma vez sem jogar
table-roll-again =
    jogue de novo, jogue novamente, jogue outra vez, jogar de novo, joga outra vez, jogue o dado novamente, lance de
    novo, lance novamente, jogada extra
table-to-start =
    volte ao início, volte para o início, voltar ao início, volta ao início, volte ao começo, volte para o começo, volte
    à partida, retorne ao início, comece de novo
table-back = volte, volta, voltar, recue, recua, recuar, retorne, trás
table-forward = avance, avança, avançar, adiante, frente
table-step = ande, vá, pule, mova, casa, casas, espaço, espaços, passo, passos
table-numbers = um uma, dois duas, três, quatro, cinco, seis, sete, oito, nove, dez
table-true = Verdadeiro
table-false = Falso
