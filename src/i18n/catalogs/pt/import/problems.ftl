problem-key-two-ways = A resposta, { $text }, é o rótulo de uma opção e o texto de outra. Escreva o rótulo e o texto.
problem-key-contradiction = As partes da resposta, { $text }, não indicam a mesma opção.
problem-key-several = Ela tem duas respostas diferentes.
problem-key-list-mismatch = A lista de respostas não está numerada como as perguntas.

problem-sheet-other-form = { $name } está em um formato que não é lido.
problem-sheet-forms-advice =
    São lidos arquivos de jogo, páginas, texto simples, CSV, e .xlsx ou .ods sem senha. Ponha cada item ou pergunta na
    sua própria linha, ou cada escada e cobra em uma linha sob os cabeçalhos “de” e “para”.
problem-not-utf8 = A codificação deste arquivo não é UTF-8 nem UTF-16, ou ele está danificado aqui.
problem-not-utf8-advice = Salve-o de novo com a codificação UTF-8.
problem-sheet-damaged = { $name } é uma planilha ou um arquivo zip danificado ou incompleto.
problem-sheet-save-again-advice = Abra o arquivo em um programa de planilhas e salve-o de novo.
problem-sheet-empty = Todas as abas de { $name } estão vazias.
problem-file-too-large = { $name } passa de 1 MiB, o limite para um arquivo de jogo ou um texto.
problem-sheet-too-large = { $name } é grande demais para ser lido. Copie só as células do jogo para uma planilha nova.
problem-limit-workbook = Ele passa de { $most } MiB, o limite para uma planilha.
problem-limit-unpacked = Descompactado, ele passa de { $most } MiB, o limite para uma planilha.
problem-limit-parts = Ele tem mais de { $most } partes, o limite para uma planilha.
problem-limit-elements = Ele tem mais de { $most } elementos XML, o limite para uma planilha.
problem-limit-styles = Os seus estilos, fontes e nomes passam do limite para uma planilha.
problem-limit-cells = Ele tem mais de { $most } células ou mais de 1 MiB de texto, os limites para uma tabela.
problem-limit-range =
    A linha { $row }, coluna { $column }, passa do limite para uma tabela: { $rows } linhas e as colunas de A a
    { $last }.

## Reading a sheet

problem-sheet-read =
    { $name } foi lido como um tabuleiro, com { $ladders ->
        [1] { $ladders } escada
       *[other] { $ladders } escadas
    }, { $snakes ->
        [1] { $snakes } cobra
       *[other] { $snakes } cobras
    } e texto em { $worded ->
        [1] { $worded } casa
       *[other] { $worded } casas
    }.
problem-sheet-deck =
    { $count ->
        [1] { $count } pergunta não está em nenhuma casa e vai para o baralho.
       *[other] { $count } perguntas não estão em nenhuma casa e vão para o baralho.
    }
problem-list-read =
    { $name } foi lido como uma lista de { $count ->
        [1] { $count } item
       *[other] { $count } itens
    }.
problem-bank-read =
    { $name } foi lido como perguntas, para um baralho de { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    }.
problem-sheet-columns = Das colunas, { $uses }.
problem-column-from = { $column } é o início
problem-column-to = { $column } é o fim
problem-column-bottom = { $column } é a ponta de baixo
problem-column-top = { $column } é a ponta de cima
problem-column-square = { $column } é a casa
problem-column-text = { $column } é o texto
problem-column-end-text = { $column } é o texto final
problem-column-answer = { $column } é a resposta
problem-column-kind = { $column } é o tipo
problem-column-action = { $column } é a ação
problem-column-question = { $column } é a pergunta
problem-column-also = { $column } é outra resposta certa
problem-column-choice = { $column } é uma alternativa
problem-column-explanation = { $column } é a explicação
problem-column-picture = { $column } é a imagem
problem-sheet-header = { $text } foi tomado como cabeçalhos.
problem-sheet-hidden-rows = Estas linhas estão ocultas na planilha e não são lidas: { $rows }.
problem-sheet-hidden-columns = Estas colunas estão ocultas na planilha e não são lidas: { $columns }.
problem-sheet-passed-over = A aba { $first } de { $name } é ignorada, e a aba { $sheet } é lida.
problem-sheet-unread-columns = Colunas que não foram lidas: { $columns }.
problem-sheet-title = { $text } foi tomado como título.
problem-sheet-one-of-several = A aba { $sheet } de { $name } é lida, e as outras não.
problem-sheet-size-assumed = O tabuleiro não indica o tamanho, então supõe-se { $side } por { $side }.
problem-sheet-size-advice =
    Para outro, ponha duas linhas acima da tabela, como “linhas, { $side }” e “colunas, { $side }”.
problem-sheet-code-page = { $name } não está em UTF-8, então supõe-se a codificação { $encoding }.
problem-sheet-encoding =
    Se { $text } não é o que você escreveu, salve a planilha como .xlsx ou .ods e abra esse arquivo.

problem-sheet-ends-on-zero =
    O fim indicado é 0, então é uma cobra que volta ao início. Para uma casa sem cobra, deixe o fim vazio.
problem-sheet-unknown-kind = O tipo { $text } não é escada nem cobra, então a direção decide.
problem-sheet-unread = Isto não foi lido: { $text }.
problem-sheet-unread-advice =
    Cada linha de um tabuleiro precisa do número de uma casa. Acima da tabela são lidos um título e as linhas do tamanho
    e do idioma, cada uma com o valor na célula seguinte.
problem-sheet-stray-cell-advice =
    Dê um cabeçalho à coluna. Se for o resto da célula anterior, ponha o texto dessa célula entre aspas.
problem-sheet-no-board = Não foi encontrado em { $name } nenhum tabuleiro, nem lista, nem perguntas.
problem-sheet-not-a-square = { $text } não é o número de uma casa.
problem-sheet-not-a-square-advice = Escreva só os algarismos da casa, sem sinal, ponto ou vírgula.
problem-sheet-no-square = Falta a casa onde começa.
problem-sheet-no-end = Falta a casa onde termina.
problem-sheet-no-kind = Isto não tem tipo, então poderia subir ou descer.
problem-sheet-no-kind-advice = Escreva “escada” ou “cobra” em cada linha. Uma célula mesclada só vale para a primeira.
problem-sheet-wrong-way-advice = Inverta os dois números, ou mude o tipo.
problem-sheet-differ = Para o mesmo lugar foram indicados { $first } e { $second }. Deixe só um.
problem-sheet-reformatted = Esta célula virou uma data ou uma hora: { $text }.
problem-sheet-bare-number = Este número é lido como { $text }, seja como for que a planilha o mostre.
problem-sheet-reformatted-advice = Formate a célula como texto e digite de novo.
problem-sheet-formula = Esta é uma fórmula cujo valor não foi salvo.
problem-sheet-formula-failed = Esta fórmula deu o erro { $text }. Corrija-a, ou digite o valor no lugar dela.
problem-sheet-not-an-action = { $text } não é uma ação.
problem-sheet-action-advice = Escreva “perca a vez”, “jogue de novo”, “volte ao início”, “volte 3” ou “avance 2”.
problem-sheet-sparse = O tabuleiro iria até a casa { $square } e usaria só { $used } das suas casas.
problem-sheet-sparse-advice = Se estes números são casas, ponha acima deles os cabeçalhos “de” e “para”, ou “casa”.
problem-sheet-unknown-headers = Os cabeçalhos { $text } não são conhecidos, então o conteúdo das colunas é um palpite.
problem-sheet-unknown-columns = Nenhum cabeçalho é conhecido, e há mais colunas do que uma pergunta e a sua resposta.
problem-sheet-counts-or-squares = Estes números podem ser casas, ou apenas numerar as linhas.
problem-sheet-list-or-questions = Algumas linhas parecem ter respostas, então podem ser perguntas ou uma lista.
problem-sheet-nothing-to-play = Não há nada em { $name } que possa ser jogado.
problem-sheet-open-quote = Aqui se abrem aspas que não se fecham no fim da célula.
problem-sheet-open-quote-advice = Termine a célula com aspas, e duplique as que houver dentro dela.
problem-sheet-unclear =
    Ponha uma vez os cabeçalhos “de”, “para”, “texto” e “resposta” sobre as suas colunas, e dê a cada escada, cobra ou
    casa a sua própria linha.
problem-sheet-no-starts = Isto não indica em que coluna estão as casas iniciais.
problem-sheet-more-numbers = Há mais de duas colunas de números, e quaisquer duas poderiam ser o início e o fim.
problem-sheet-answer-or-end = { $text } pode ser uma resposta ou a casa de destino.
problem-sheet-doubtful-end = A coluna { $text } foi tomada como as casas de destino.
problem-sheet-runs-across = Esta linha começa com um cabeçalho, então a tabela está na horizontal.
problem-sheet-two-lists = Estas colunas não dizem onde cada escada ou cobra começa e termina.
problem-sheet-two-meanings = O cabeçalho { $text } significa coisas diferentes em idiomas diferentes.
problem-sheet-same-header = O cabeçalho { $second } significa o mesmo que { $first }.

problem-list-too-long = Uma lista tem no máximo { $most } itens, e este é um a mais.
problem-list-item-too-long = Este item tem { $count } caracteres, e em uma casa cabem no máximo { $most }.
problem-list-no-room =
    A lista tem { $count ->
        [one] { $count } item
       *[other] { $count } itens
    }, e no tabuleiro há lugar para { $room }.
problem-bank-banner = As linhas acima dos cabeçalhos são ignoradas, a partir de { $text }.
problem-bank-instructions = Esta linha foi tomada como instruções e ignorada.
problem-bank-no-answer = { $text } não tem resposta, então a turma é que vai julgar.
problem-bank-headers-advice =
    Ponha cabeçalhos sobre as colunas, como “pergunta” e “resposta”, ou “pergunta”, “A”, “B”, “C” e “correta”.
problem-bank-place-or-text = { $text } pode ser a própria alternativa certa, ou a sua posição entre as alternativas.
problem-bank-place-or-text-advice = Chame esta coluna de “texto correto” ou “número correto”.
problem-bank-zero-or-one =
    { $text } pode contar as opções a partir de 0 ou de 1. Indique a letra ou o texto da opção correta.
problem-left-out = { $text } ficou de fora.
problem-left-out-no-question = Falta a pergunta.
problem-left-out-none-right = Não diz qual é a resposta certa.
problem-left-out-several-right = Há várias alternativas certas, e uma carta tem só uma.
problem-left-out-not-a-choice = A resposta, { $text }, não é uma das alternativas.
problem-left-out-other-way = A resposta, { $text }, não é indicada como as outras da coluna.
problem-left-out-comma =
    A linha tem uma célula a mais, { $text }. Ponha entre aspas os textos com vírgula, ou dê um cabeçalho a essa coluna.
problem-left-out-choices = Há mais de { $most } alternativas.
problem-left-out-kind = É de um tipo que este jogo não pode perguntar, como associação ou redação.
problem-left-out-range = As respostas devem ser números, todos com a mesma tolerância.
problem-left-out-long = Um texto de uma carta tem no máximo { $most } caracteres.
problem-left-out-media =
    Uma carta mostra uma imagem PNG, JPEG, GIF ou WebP com a pergunta, e não outras imagens, sons ou vídeos.
problem-left-out-wildcard =
    A resposta tem um * que vale por qualquer texto, e uma carta precisa de cada resposta por inteiro.
problem-bank-other-feedback =
    Uma carta tem uma só explicação, por isso os outros comentários de cada resposta não são guardados.
problem-bank-damaged-xml = Este XML do Moodle está danificado ou cortado aqui. Exporte as perguntas de novo.

problem-counted-wrong = { $text } deveria ser o número de linhas abaixo, que é { $found }.
problem-counted-kinds = As listas não são uma de cobras e outra de escadas.
problem-counted-advice =
    Escreva uma quantidade, esse número de linhas com um início e um fim, e depois o mesmo para o outro tipo. Uma cobra
    começa na cabeça.
problem-counted-boards = Isto anuncia { $boards } tabuleiros, mas um jogo tem um só. Deixe um em cada arquivo.
problem-counted-more = Isto vem depois do fim do tabuleiro e dos jogadores. Remova isto, com tudo o que vem abaixo.
problem-loose-item = Este item precisa de um início e um fim, ou de uma casa e o seu texto.
problem-loose-value = { $key } deve ser dado uma só vez, como número ou texto.
