## Words on squares

words-heading = Textos das casas
words-answer = Resposta:
words-hint = Escolha uma casa para ler o texto dela.
button-reveal = Ver a resposta

question-whose = Sua pergunta, { $name }!
question-field = Digite a sua resposta
question-check = Conferir
question-right = Certo
question-wrong = Não foi dessa vez
question-go-on = Pronto
question-response = A sua resposta:
question-last-try = Da última vez foi quase. Tente mais uma vez.
question-correction = A resposta certa é: { $answer }.
question-reopened = Aqui está a pergunta de novo. Aperte Voltar mais uma vez para desfazer o lançamento.
question-marks = { $right } de { $total }
question-list-heading = Perguntas
question-missed-heading = Perguntas para rever ({ $count })
question-missed-with = { $name } respondeu: { $response }
question-missed-by = Não acertou: { $name }
question-print = Imprimir esta lista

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

question-wanted-language = Responda em: { $language }
question-letters = Letras com acento
round-next = Pergunta
round-number = Rodada { $number }
round-opening = Aperte Pergunta. Todas as equipes respondem, e as que acertam lançam o dado.
round-asking = Cada equipe escreve a sua resposta.
round-who = Quem acertou?
round-move = Lançar e andar
round-right = Quem acertou desta vez: { $names }.
round-nobody = Ninguém acertou desta vez.
question-time-is-up = Acabou o tempo!
question-aloud = Responder em voz alta, e nós decidimos
