## The editor

editor-name = Editor de tabuleiros
editor-window-title = { $title } – Editor de tabuleiros
editor-cannot-run =
    O editor de tabuleiros não funciona aqui. Baixe este arquivo, ou peça um link para ele, e abra-o em uma versão
    recente do Chrome, Edge, Firefox ou Safari, com JavaScript e WebAssembly ativados.
editor-private = Tudo acontece neste dispositivo. Nada do que você escreve ou abre é enviado a lugar nenhum.
editor-own-language = Idioma deste editor

editor-new = Novo
editor-open = Abrir
editor-undo = Desfazer
editor-redo = Refazer
editor-try = Testar
editor-print = Imprimir
editor-save = Salvar

editor-close = Fechar
editor-cancel = Cancelar
editor-working = Calculando…
editor-stop = Parar
editor-stopped = Interrompido. O seu tabuleiro está como antes.
editor-too-slow =
    Estava demorando demais e foi interrompido. O seu tabuleiro está como antes, e você ainda pode salvá-lo.
editor-failed = Algo falhou no editor. O seu tabuleiro está como antes, e você ainda pode salvá-lo.
editor-fix = Corrigir
editor-needs-numbers = Escreva só números aqui.
editor-needs-whole-number = Escreva um número inteiro aqui.
editor-needs-number-between = Escreva aqui um número inteiro de { $least } a { $most }.

editor-start-heading = Começar um novo tabuleiro
editor-preset-empty-title = Tabuleiro vazio
editor-preset-empty = Desenhe o seu ou deixe o editor montar um.
editor-preset-habits = Um tabuleiro pequeno com textos e perguntas nas casas.
editor-preset-quiz = Trinta perguntas. A jogada só vale para quem acerta.
editor-preset-speaking = Assuntos para conversar, e casas que fazem avançar ou voltar.
editor-preset-classic = Cem casas, pronto para jogar.
editor-preset-chutes = Uma distribuição conhecida, com gráficos das probabilidades.
editor-preset-lesson = Uma lição curta que mostra as regras passo a passo.
editor-paste-about =
    Uma linha para cada escada ou cobra: a casa onde começa, a casa onde termina e, se quiser, textos para essas duas
    casas.
editor-paste-list =
    Uma lista simples também serve: uma palavra por linha, ou uma pergunta e a sua resposta em duas colunas.
editor-choose-file = Abrir uma página salva ou uma planilha…
editor-drop = Solte uma página salva, um arquivo de jogo ou uma planilha para abrir.
editor-pasted = o texto colado
editor-opened = Aqui está o tabuleiro que você abriu. “Desfazer” traz de volta o anterior.
editor-list-spread =
    A lista não indicava os números das casas, então os textos foram espalhados por um tabuleiro novo. “Desfazer” traz
    de volta o anterior.
editor-open-failed = Não foi possível abrir { $name }. O seu tabuleiro está como antes.
editor-paste-failed = Não foi possível ler o texto colado como um tabuleiro. O seu tabuleiro está como antes.
editor-at-line = Linha { $line }: { $problem }
editor-at-row = Linha { $row }: { $problem }
editor-at-cell = Linha { $row }, coluna { $column }: { $problem }
editor-drafts = Rascunhos não salvos neste navegador
editor-draft-undone = Como estava antes de apertar Desfazer, { $time }
editor-draft-synopsis = { $rows } × { $columns } · Perguntas: { $questions } · Imagens: { $pictures }
editor-draft-discard = Descartar
editor-draft-discard-sure = Descartar de vez o rascunho “{ $title }”?
editor-resumed = Aqui está o rascunho em que você trabalhava. Ele ainda não foi salvo.
editor-other-drafts = Este navegador tem outros rascunhos não salvos. Eles estão em “Novo”.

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

editor-show-board = Tabuleiro
editor-questions = Perguntas
editor-cards-none = Ainda não há perguntas. Adicione algumas, e será preciso acertar para a jogada valer.
editor-cards-bring = Elas estão em um documento ou uma planilha? Cole-as nesta página, ou aperte Abrir.
editor-cards-find = Buscar uma pergunta
editor-cards-none-found = Nenhuma pergunta tem essas palavras.
editor-cards-unfinished = Nestas perguntas falta o texto ou a resposta certa: { $list }.
editor-card-add = Adicionar uma pergunta
editor-card-new = Nova pergunta
editor-card-text = Pergunta
editor-card-answer = Resposta certa
editor-card-wrong = Alternativas erradas, uma por linha
editor-card-also = Outras respostas aceitas, uma por linha
editor-square-choices = Alternativas e outras respostas
editor-card-chosen = Os jogadores escolhem entre a resposta certa e as alternativas erradas, todas embaralhadas.
editor-card-typed = Se você não indicar alternativas erradas, os jogadores digitam a resposta ou a dizem em voz alta.
editor-card-judged = Se você não indicar a resposta certa, a turma decide se vale o que o jogador disser.
editor-card-chosen-in-order = Os jogadores escolhem entre a resposta certa e as alternativas erradas, que ficam na sua ordem.
editor-card-keeps-order = Manter as alternativas na minha ordem
editor-card-answer-place = Lugar da resposta certa
editor-card-answer-first = No início
editor-card-answer-after = Depois de “{ $choice }”
editor-card-exact = Exigir a grafia exata, com maiúsculas e acentos
editor-card-within = Margem de erro do número
editor-card-explanation = Explicação da resposta, se quiser
editor-card-accept-halves = Aceitar também { $list } separadamente
editor-card-try = Teste uma resposta como um jogador a digitaria
editor-card-try-right = Certa.
editor-card-try-again = Quase. O jogador tem mais uma tentativa, com esta dica:
editor-card-try-wrong = Errada.
editor-card-place = Número
editor-card-up = Subir
editor-card-down = Descer
editor-card-removed = Pergunta { $number } removida: { $text }
editor-ask = Quando perguntar?
editor-ask-landings = Em todas as casas
editor-ask-landings-about = Errar desfaz a jogada. Acertar salva de uma cobra.
editor-ask-connections = Só nas escadas e cobras
editor-ask-connections-about = Acertar permite subir a escada ou escapar da cobra.
editor-ask-never = Nunca
editor-ask-never-about = Só os dados decidem.
editor-ask-own = Uma casa cujo texto tem resposta faz a sua própria pergunta.

editor-length-heading = Quanto dura uma partida
editor-length =
    Cerca de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
editor-length-short = Menos de um minuto
editor-length-usual = A maioria das partidas dura de { $least } a { $most } minutos, a { $seconds } segundos por turno.
editor-length-pace = Considerando { $seconds } segundos por turno.
editor-length-pace-asking =
    Considerando { $seconds } segundos por turno e { $question } segundos por pergunta, se { $percent } de cada 100
    respostas estiverem certas.
editor-length-asks =
    Uma partida tem cerca de { $count ->
        [1] { $count } pergunta
       *[other] { $count } perguntas
    }.
editor-length-endless = Pode nunca terminar
editor-length-unknown = Longa demais para calcular
editor-minutes = Minutos disponíveis
editor-fit = Ajustar a esse tempo
editor-fit-offer = Fazer em um tabuleiro de { $rows } por { $columns }
editor-needs-minutes = Escreva quantos minutos uma partida deve durar.
editor-another = Outra distribuição
editor-laid-out = As escadas e cobras foram redistribuídas.
editor-counts = Quantas escadas e cobras
editor-counts-about = Para a próxima distribuição. Deixe em branco para manter as quantidades atuais.
editor-assume = O ritmo da sua turma
editor-assume-turn = Segundos por turno
editor-assume-question = Segundos a mais por pergunta
editor-assume-right = Porcentagem de acertos
editor-ladders = Escadas
editor-snakes = Cobras

editor-game-heading = Tabuleiro e jogadores
editor-rows = Linhas
editor-columns = Colunas
editor-resize-connections = Em um tabuleiro que termina no { $finish }, estas escadas e cobras não cabem: { $list }.
editor-resize-words = Em um tabuleiro que termina no { $finish }, os textos destas casas não cabem: { $list }.
editor-resize-actions = Em um tabuleiro que termina no { $finish }, as ações destas casas não cabem: { $list }.
editor-resize-offer = Montar de novo em { $rows } por { $columns }
editor-resized = As escadas, as cobras e os textos continuam nos mesmos números.
editor-players = Jogadores
editor-player-name = Nome do jogador { $number }
editor-game-language = Idioma do jogo
editor-intro = Introdução para os jogadores

editor-rules-heading = Regras
editor-dice = Dados
editor-dice-one = Um dado
editor-dice-two = Dois dados
editor-overshoot = Quando um lançamento passa da chegada
editor-overshoot-stay = O peão fica onde está
editor-overshoot-bounce = O peão recua o que sobra
editor-overshoot-win = O jogador vence
editor-roll-again = Resultados que permitem jogar de novo
editor-doubles = Números iguais
editor-more-rules = Mais regras
editor-third = O terceiro resultado seguido que permite jogar de novo
editor-third-play = Vale como qualquer outro
editor-third-void = Não vale
editor-third-undo = Desfaz o turno todo
editor-third-restart = Manda o peão de volta ao início
editor-sides = Faces do dado
editor-faces = Números do dado
editor-start = Onde os peões começam
editor-start-off-board = Fora do tabuleiro
editor-start-on-one = Na casa 1
editor-enter-on = Resultados que permitem entrar no tabuleiro (todos, se nenhum for escolhido)
editor-chain = Se uma escada ou cobra termina onde outra começa, o peão continua

editor-lessons-heading = Lições
editor-lessons-about = Um cenário é uma série fixa de lançamentos que mostra uma ideia à turma, sempre da mesma forma.
editor-scenario-add = Adicionar um cenário
editor-scenario-remove = Remover este cenário
editor-scenario-gone = Esse cenário já não existe.
editor-scenario-name = Nome
editor-scenario-shows = O que deve mostrar, em ordem
editor-scenario-show-more = Adicionar algo para mostrar…
editor-scenario-show-less = Remover: { $event }
editor-scenario-rolls = Lançamentos, como 3 1 4
editor-scenario-pairs = Lançamentos, como 3+1 2+2
editor-scenario-wrong = Ponha um x depois do lançamento em que o jogador erra a pergunta, como 4x.
editor-needs-pairs = Com dois dados, cada lançamento tem dois números, como 3+1.
editor-move = { $name } tira { $roll }: do { $from } para o { $to }.
editor-scenario-more = Nota e casas iniciais
editor-scenario-note = Nota para a turma
editor-scenario-first = Quem lança primeiro
editor-scenario-start = Casas iniciais (em branco para o início habitual)
editor-repair = Reparar os cenários
editor-unmended-offer =
    { $count ->
        [one] Remover esse cenário
       *[other] Remover esses cenários
    }
editor-scenarios-misfit = Os cenários têm lançamentos, casas ou jogadores que esta mudança eliminaria.
editor-scenarios-misfit-offer = Mudar e reparar os cenários
editor-page = O que a página oferece
editor-page-live = Uma partida para jogar, com lançamentos aleatórios
editor-page-practice = Treino: prever cada jogada de um cenário
editor-page-odds = Gráficos das probabilidades do tabuleiro

editor-preview = A página, como os jogadores a verão
editor-preview-about = Esta é a página real. Jogar aqui não muda nada.
editor-back = Voltar ao tabuleiro
editor-share-heading = Salvar e compartilhar
editor-kept-saved = Nada de novo para salvar. A página salva é o seu original: abra-a aqui para mudá-la de novo.
editor-kept-draft =
    Ainda não foi salvo. Este navegador guarda um rascunho por enquanto, mas o seu original é a página salva.
editor-kept-nowhere =
    Ainda não foi salvo, e este navegador não consegue guardar um rascunho. O seu original é a página salva.
editor-saved = Procure { $name } nos seus downloads.
editor-saved-whole = Procure { $name } nos seus downloads. É o seu original: abra-o aqui para mudá-lo de novo.
editor-saved-instead =
    Não foi possível criar a página, então o seu trabalho foi salvo como o arquivo de jogo { $name }, que abre aqui.
editor-export-page = Página para jogar
editor-export-page-about = Envie como anexo. Para iPhone ou iPad, publique na internet e envie o link.
editor-export-poster = Cartaz
editor-export-poster-about = Abra e imprima, ou salve como PDF para enviar.
editor-export-worksheet = Folha de exercícios
editor-export-worksheet-about = Os cenários para preencher, com gabarito. Imprima.
editor-export-cards = Cartas de perguntas
editor-export-cards-about = As perguntas para recortar, com as respostas à parte. Imprima.
editor-export-scorm = Pacote SCORM
editor-export-scorm-about =
    Envie para a sua plataforma de cursos, sem descompactar. Lá, defina a nota máxima como 100 e faça valer a primeira
    tentativa.
editor-export-svg = Desenho (SVG)
editor-export-svg-about = Só o tabuleiro, nítido em qualquer tamanho, para um documento.
editor-export-game = Arquivo de jogo
editor-export-game-about = O jogo em texto simples, para enviar a outro autor.
editor-export-more = Mais tipos de arquivo
editor-export-iframe = Código para um site
editor-export-iframe-about = Cole o texto no seu site e publique a página junto dele.
editor-export-matrix = Matriz de transição
editor-export-matrix-about = As probabilidades de um turno em tabela, para uma planilha ou um programa.
