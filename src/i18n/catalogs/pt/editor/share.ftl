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

editor-sheets = Tamanho do cartaz
editor-sheets-one = Uma folha
editor-sheets-tiled = { $rows } por { $columns } folhas
editor-export-png = Imagem (PNG)
editor-export-png-about = Só o tabuleiro, para um slide ou uma mensagem.

editor-link-make = Link para jogar
editor-link-make-about = Abre no navegador, sem baixar nenhum arquivo.
editor-link-about =
    O link contém o jogo inteiro, e nada fica guardado na internet. Depois de uma mudança, crie um novo link.
editor-link-copy = Copiar o link
editor-link-try = Testar o link
editor-link-copied = O link foi copiado. Cole-o em uma mensagem.
editor-link-copy-yourself = Este navegador não copiou o link. Ele está selecionado para você copiar.
editor-link-local =
    Este editor está no seu próprio aparelho, então o link não funciona para mais ninguém. Crie o link em um editor que
    esteja na internet, ou envie a página salva.
editor-link-long =
    Este link é longo demais para algumas mensagens, que o cortariam (caracteres: { $length }). Teste-o antes de
    repassar, ou envie a página salva.
editor-link-impossible = Este jogo é grande demais para um link. Envie a página salva.
editor-send = Compartilhar
editor-send-failed =
    Este navegador não conseguiu compartilhar. Aperte Compartilhar de novo, ou salve a página e envie-a.

editor-link-edit = Abrir este jogo no editor
editor-link-make-own = Criar o seu próprio jogo
editor-link-cut-short = Este link está cortado ou danificado, então o jogo não pode ser aberto.
editor-link-cut-short-advice = Copie o link inteiro no navegador, ou peça que enviem o jogo de novo, como arquivo.
editor-link-too-large = Este link contém mais do que cabe em um jogo, então não foi aberto.
editor-link-refused = O jogo deste link não pode ser jogado.

editor-export-homework = Tarefa de casa
editor-export-homework-about = Um só arquivo para a turma toda. Cada estudante envia a você um resultado curto.
editor-homework-link = Link para a tarefa
editor-results = Resultados da turma
editor-results-about = Cole o que os estudantes enviaram e veja quem precisa de ajuda.
editor-results-paste = Cole ou arraste para cá tudo o que recebeu. Texto a mais não atrapalha.
editor-results-files = Escolher arquivos
editor-results-read = Resultados lidos: { $count }.
editor-results-none =
    Não há nenhum resultado aí. Um resultado é uma longa sequência de letras que começa com “snakesresult”.
editor-results-empty-file = { $name } não contém nenhum resultado.
editor-results-damaged = O resultado de { $name } está cortado ou danificado. Peça-o de novo.
editor-results-of-another = O resultado de { $name } é de outro jogo.
editor-results-newer = Um resultado foi criado por uma versão mais nova. Abra-o no editor mais recente.
editor-results-too-many = Um jogo pode ter até { $most } resultados, então nenhum destes foi adicionado.
editor-results-too-large = São mais de { $megabytes } MB de uma vez, então nada foi lido.
editor-results-unkept = Este navegador não consegue guardar todos os resultados. Salve a tabela antes de fechá-lo.
editor-results-others = Resultados destas perguntas que você colou com outro título, ou para outro baralho: { $count }.
editor-results-show-others = Mostrar aqui também
editor-results-csv = Salvar como planilha (CSV)
editor-results-delete = Apagar os resultados
editor-results-deleted = Os resultados foram apagados.
editor-results-pupils = Estudantes, começando por quem acertou menos
editor-results-questions = Perguntas, começando pelas que tiveram mais erros
editor-results-name = Nome
editor-results-right = Acertos
editor-results-answered = Respondidas
editor-results-score = { $right } de { $total }
editor-results-attempt = { $name } (tentativa { $number })
editor-results-question = Pergunta { $number }: { $text }
editor-results-missed = Erros: { $missed } de { $asked }
editor-results-answer = Resposta: { $answer }
editor-results-accept = Aceitar
editor-results-accepted =
    “{ $response }” agora vale como certa, e todas as notas foram recalculadas. Salve o jogo para manter a mudança.
editor-results-more = Mais respostas ({ $count })
