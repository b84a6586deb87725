editor-title = Título do jogo
editor-board = O tabuleiro
editor-hint-draw =
    Arraste de uma casa a outra: para cima cria uma escada, para baixo uma cobra. Arraste uma ponta para movê-la.
editor-hint-touch =
    Toque em uma casa para escrever nela. Para desenhar ou mover uma escada ou cobra, toque, segure e arraste.
editor-hint-connect = Agora escolha onde termina: mais acima para uma escada, mais abaixo para uma cobra.
editor-hint-move = Agora escolha a casa para onde mover esta ponta.
editor-hint-keys = As setas escolhem uma casa. Enter escreve nela, e Delete remove a escada ou cobra dela.
editor-square-heading = Textos e imagens
editor-square-none = Escolha uma casa do tabuleiro para escrever nela ou mudar a escada ou cobra dela.
editor-clear-words = Apagar o texto de todas as casas
editor-square = Casa { $square }
editor-square-start = Área de início
editor-square-text = Texto ou pergunta
editor-square-answer = Resposta oculta, se for uma pergunta
editor-ladder = Escada de { $from } a { $to }
editor-snake = Cobra de { $from } a { $to }
editor-connect = Adicionar uma escada ou cobra a partir daqui
editor-move-end = Mover esta ponta
editor-remove = Remover
editor-removed = Item removido: { $connection }.
editor-now-ladder = Agora ela sobe, então a cobra virou escada.
editor-now-snake = Agora ela desce, então a escada virou cobra.
editor-words-traded = Os textos das casas { $from } e { $to } trocaram de lugar.
editor-words-stay = O texto da casa { $square } fica onde estava.
editor-off-the-board = Ali uma das pontas ficaria fora do tabuleiro.
editor-ends-meet = A outra ponta está aqui. Escolha outra casa.

editor-action = Ao cair aqui
editor-action-none = Nada acontece
editor-action-on = Avance
editor-action-back = Volte
editor-action-steps = Casas
editor-action-start = Volte ao início
editor-action-miss = Perca a vez
editor-action-again = Jogue de novo
editor-action-on-by =
    Avance { $count ->
        [1] { $count } casa
       *[other] { $count } casas
    }
editor-action-back-by =
    Volte { $count ->
        [1] { $count } casa
       *[other] { $count } casas
    }
editor-action-idle = O texto sozinho não muda uma jogada. Esta casa deve fazer o que diz?
editor-action-offer = Aplicar: { $action }
editor-actions-idle = O texto sozinho não muda uma jogada. Estas casas ainda não fazem o que dizem: { $list }.
editor-actions-offer = Aplicar o que dizem
