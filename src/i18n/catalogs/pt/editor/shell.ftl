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
