## Words in a teacher's table

table-from = de, desde, início, começo, origem, saída, partida, cabeça, boca, começa em, casa inicial
table-to = para, até, fim, final, destino, chegada, cauda, rabo, vai para, leva a, termina em, casa final
table-bottom = pé, baixo, embaixo, parte de baixo
table-top = topo, cima, em cima, parte de cima
table-square = casa, quadrado, célula, posição, número da casa
table-text = texto, palavras, pergunta, questão, mensagem, causa, texto inicial, texto de início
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

table-question = pergunta, perguntas, questão, questões, texto da pergunta, enunciado, termo, palavra, frente, problema
table-choice = opção, alternativa, opção de resposta, resposta possível
table-right =
    correta, correto, certa, resposta correta, resposta certa, respostas corretas, opção correta, alternativa correta,
    letra correta, número correto, texto correto, gabarito, definição, verso, significado, tradução
table-wrong = errada, incorreta, resposta errada, respostas erradas, resposta incorreta, opções erradas, distrator
table-also = também, também vale, também aceita, respostas aceitas, outras respostas, resposta alternativa
table-question-kind = tipo de pergunta, tipo de questão
table-aside = nº, n°, número, número da questão, tempo, limite de tempo, segundos, pontos, pontuação

table-by-place = número, letra, posição
table-by-text = texto, valor
table-typed = preencher a lacuna, lacunas, completar, resposta curta
table-unplayable = dissertativa, dissertação, redação, aberta, enquete, desenhar, associação, correspondência, ordenar
table-instructions = instruções, leia-me, como usar
table-languages = português, inglês, espanhol, francês, alemão, italiano, árabe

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
table-step = ande, vá, pule, mova, para, casa, casas, espaço, espaços, passo, passos

table-true = Verdadeiro
table-false = Falso

problem-sheet-other-form =
    Este tipo de arquivo não pode ser lido. Ponha o tabuleiro em uma planilha e salve-a como .xlsx ou .ods, sem senha.
problem-sheet-too-large = É grande demais para ser lido. Copie só as células do tabuleiro para uma planilha nova.

## Reading a sheet

problem-sheet-read = Escadas: { $ladders }. Cobras: { $snakes }. Casas com texto: { $worded }.
problem-sheet-unread-columns = Colunas que não foram lidas: { $columns }.
problem-sheet-size-assumed =
    O tamanho não foi indicado, então o tabuleiro é de { $side } por { $side }. Você pode mudar as linhas e as colunas.
problem-sheet-encoding =
    Alguns caracteres podem ter sido lidos incorretamente. Se { $text } não é o que você escreveu, salve a planilha como
    .xlsx e abra-a.

problem-sheet-ends-on-zero =
    O fim indicado é 0, então é uma cobra que volta ao início. Para uma casa sem cobra, deixe o fim vazio.
problem-sheet-unread = Isto não foi lido: { $text }.
problem-sheet-no-board =
    Nenhuma linha tem o número de uma casa. Dê uma linha a cada escada ou cobra, com o início e o fim em duas células.
problem-sheet-not-a-square = { $text } não é o número de uma casa. Escreva só os algarismos.
problem-sheet-no-square = Falta a casa onde começa.
problem-sheet-no-end = Falta a casa onde termina.
problem-sheet-no-kind = Não foi indicado se é uma escada ou uma cobra. Escreva isso em cada linha.
problem-sheet-differ = Para o mesmo lugar foram indicados { $first } e { $second }. Deixe só um.
problem-sheet-reformatted =
    A planilha transformou isto em data ou número: { $text }. Formate a célula como texto e digite de novo.
problem-sheet-formula =
    Esta fórmula não tem valor. Corrija-a e salve a planilha de novo, ou digite o valor no lugar dela.
problem-sheet-open-quote = Aqui se abrem aspas que não são fechadas.

problem-sheet-unclear =
    Não está claro o que há em cada coluna. Ponha no alto das colunas, uma só vez, os cabeçalhos “de”, “para” e “texto”,
    e dê uma linha própria a cada escada ou cobra.
