editor-import-paste = Ou cole uma lista, as suas perguntas ou um tabuleiro, de um documento ou de uma planilha
editor-import-look = Ver o resultado
editor-import-example-item-1 = Diga o nome de três frutas.
editor-import-example-item-2 = O que você fez hoje?
editor-import-example-question-1 = O que as abelhas produzem?
editor-import-example-answer-1 = Mel
editor-import-example-question-2 = Quanto é 7 × 8?
editor-import-example-ladder = Você ajuda um amigo
editor-import-example-snake = Você joga lixo no chão

editor-import-heading = É isto que você queria?
editor-import-shape = Ler como
editor-import-list = Uma lista
editor-import-questions = Perguntas
editor-import-board = Um tabuleiro
editor-import-use = Usar para
editor-import-new = Criar um novo tabuleiro
editor-import-add-items = Adicionar os itens ao meu tabuleiro
editor-import-add-from = Escrever os itens a partir da casa { $square }
editor-import-add-cards = Adicionar as perguntas ao meu tabuleiro
editor-import-stays = Os jogadores e as regras não mudam.
editor-import-covers =
    Isto substitui o texto de { $count ->
        [1] { $count } casa
       *[other] { $count } casas
    }.
editor-import-accept = Usar isto
editor-import-source = Seu original
editor-import-more = Mostrar mais ({ $number } por mostrar)
editor-import-marked = Para conferir: { $number }
editor-import-pictures = Escolher as imagens…
editor-import-as-one = Colar como um só texto
editor-import-inherited = Estas linhas não têm cabeçalho, por isso usam as colunas da sua última planilha.
editor-import-column = O que há na coluna { $column }
editor-import-has-header = Tem cabeçalho
editor-import-in-column = Coluna { $column }: { $problem }
editor-import-made = O resultado ({ $number })
editor-import-question = Pergunta
editor-import-answer = Resposta certa
editor-import-choice = Alternativa
editor-import-wrong = Alternativa errada
editor-import-also = Também vale
editor-import-explanation = Explicação
editor-import-picture = Imagem
editor-import-unused = Não usar
editor-import-from = Da casa
editor-import-to = Até a casa
editor-import-bottom = Casa de baixo
editor-import-top = Casa de cima
editor-import-end-words = Texto no fim
editor-import-kind = Tipo
editor-import-choices = Todas as alternativas
editor-import-square = Casa
editor-import-words = Texto
editor-import-effect = O que faz
editor-import-in-deck = Uma carta do baralho
editor-import-back = Volte { $count }
editor-import-forward = Avance { $count }
editor-import-to-start = Volte ao início
editor-import-miss-turn = Perca a vez
editor-import-roll-again = Jogue de novo

editor-import-added-items =
    { $count ->
        [1] { $count } item foi escrito
       *[other] { $count } itens foram escritos
    } no seu tabuleiro.
editor-import-added-cards =
    { $count ->
        [1] { $count } nova pergunta foi adicionada
       *[other] { $count } novas perguntas foram adicionadas
    } ao seu baralho.
editor-import-no-room =
    A lista tem { $count } itens, e há lugar para { $room }. Crie um novo tabuleiro, ou antes adicione linhas ao seu.
