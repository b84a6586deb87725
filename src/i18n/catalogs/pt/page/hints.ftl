## Hints

hint-notation = Olhe os pontos e as vírgulas do seu número e tente de novo.
hint-form = Dá para escrever de outro jeito? Leia a pergunta e tente de novo.
hint-unit = O que o seu número conta ou mede? Confira a unidade e tente de novo.
hint-digits = Escreva o número com algarismos e tente de novo.
hint-accents = Olhe os acentos e as letras especiais e tente de novo.
hint-spacing = Olhe os espaços, os apóstrofos e os outros sinais e tente de novo.
hint-article = Pense na palavrinha que vem antes e tente de novo.
hint-part = Ainda falta alguma coisa. Tente de novo com a resposta inteira.
hint-more = Tem coisa a mais. Tente de novo, só com a resposta.
