## Problems

problem-board-rows = Um tabuleiro tem de 1 a { $most } linhas, não { $given }.
problem-board-columns = Um tabuleiro tem de 1 a { $most } colunas, não { $given }.
problem-board-size-assumed = O tabuleiro não indica o tamanho, então supõe-se 10 por 10.
problem-board-size-assumed-advice = Adicione "rows" e "columns" para escolher outro.
problem-board-one-side = O tabuleiro indica só um entre "rows" e "columns".
problem-board-one-side-advice = Indique os dois, ou nenhum para 10 por 10.
problem-board-too-small = Um tabuleiro precisa de pelo menos 2 casas, não 1.
problem-ladder-off-board = A escada de { $from } a { $to } não cabe: { $square } está fora do tabuleiro.
problem-snake-off-board = A cobra de { $from } a { $to } não cabe: { $square } está fora do tabuleiro.
problem-off-board-advice = A primeira casa é a 1.
problem-ladder-past-finish = A escada de { $from } a { $to } não cabe: { $square } passa da chegada, { $finish }.
problem-snake-past-finish = A cobra de { $from } a { $to } não cabe: { $square } passa da chegada, { $finish }.
problem-past-finish-advice = Escolha uma casa do tabuleiro, ou adicione linhas ou colunas.
problem-ladder-goes-nowhere = A escada de { $from } a { $to } termina onde começa.
problem-snake-goes-nowhere = A cobra de { $from } a { $to } termina onde começa.
problem-goes-nowhere-advice = Mude uma ponta ou remova a ligação.
problem-ladder-goes-down = A escada de { $from } a { $to } desce.
problem-snake-goes-up = A cobra de { $from } a { $to } sobe.
problem-ladder-goes-down-advice = Ponha-a com as cobras, ou inverta as pontas.
problem-snake-goes-up-advice = Ponha-a com as escadas, ou inverta as pontas.
problem-ends-unclear = Uma escada ou cobra precisa de exatamente um início e um fim.
problem-ends-unclear-advice = Escreva-a como um par, como [3, 11], ou com "from" e "to".
problem-snake-on-finish = A cobra de { $from } a { $to } começa na chegada.
problem-snake-on-finish-advice = O peão que chega ali já venceu: comece a cobra em uma casa anterior.
problem-snake-ends-off-board = A cobra de { $from } a { $to } termina fora do tabuleiro, mas os peões começam no 1.
problem-snake-ends-off-board-advice = Termine-a no 1, ou faça os peões começarem fora do tabuleiro.
problem-shared-start = Duas ligações começam no { $square }.
problem-start-twice = A casa inicial { $square } aparece duas vezes.
problem-shared-start-advice = Em uma casa começa no máximo uma escada ou cobra: mova ou remova uma.
problem-chain-loop = Com o encadeamento ativado, um peão daria voltas para sempre por { $squares }.
problem-chain-too-long =
    Um encadeamento tem no máximo { $most } escadas, cobras e saltos, mas este continua: { $squares }.
problem-chain-advice = Mova uma destas pontas ou desative o encadeamento.
problem-words-off-board = A casa { $square } tem texto, mas o tabuleiro vai de 1 a { $finish }.
problem-words-off-board-advice = Mova ou remova esse texto, ou adicione linhas ou colunas.
problem-words-differ = A casa { $square } tem dois textos diferentes.
problem-words-too-long = O texto da casa { $square } pode ter até { $most } caracteres, não { $count }.
problem-answer-too-long = A resposta da casa { $square } pode ter até { $most } caracteres, não { $count }.
problem-answer-without-question = A casa { $square } tem resposta, mas não tem pergunta.
problem-answer-without-question-advice = Escreva o texto da casa ou remova a resposta.
problem-not-an-action = { $given } não é uma ação.
problem-not-an-action-advice =
    Escreva um número de casas, como 2 para avançar ou -3 para recuar; ou "start", "miss-turn" ou "roll-again".
problem-action-on-connection = A casa { $square } tem uma ação, mas ali começa uma escada ou cobra.
problem-action-on-connection-advice = Uma casa faz uma coisa só: mova ou remova uma das duas.
problem-action-on-finish = A chegada, { $square }, não pode ter uma ação.
problem-action-on-finish-advice = O peão que chega ali já venceu: ponha a ação em uma casa anterior.
problem-action-off-board = A casa { $square } tem uma ação, mas o tabuleiro vai do 1 ao { $finish }.
problem-action-off-board-advice = Mova ou remova essa ação, ou adicione linhas ou colunas.
problem-step-goes-nowhere = O salto da casa { $square } termina onde começa.
problem-step-goes-nowhere-advice = Faça-o levar a outra casa, ou remova-o.
problem-step-past-finish =
    O salto da casa { $square } sai do tabuleiro: { $target } fica depois da chegada, { $finish }.
problem-step-past-finish-advice = Dali dá para avançar no máximo { $most }.
problem-step-before-start = O salto da casa { $square } sai do tabuleiro: { $target } fica antes do início, { $start }.
problem-step-before-start-advice = Dali dá para recuar no máximo { $most }.
problem-endless-turn =
    Um peão que chegue à casa { $square } lançaria de novo para sempre, e o seu turno nunca terminaria.
problem-endless-turn-advice = Remova uma das casas que dão outro lançamento, ou use um dado com mais faces.
problem-deck-too-large = Um baralho tem no máximo { $most } perguntas, não { $given }.
problem-deck-too-large-advice = Divida-as entre vários jogos.
problem-card-without-text = A pergunta { $number } não tem texto.
problem-card-without-text-advice = Escreva a pergunta, ou remova-a.
problem-card-too-long = A pergunta { $number } pode ter { $most } caracteres, não { $count }.
problem-card-answer-too-long = Uma resposta à pergunta { $number } pode ter { $most } caracteres, não { $count }.
problem-choices-without-answer = A pergunta { $question } tem alternativas, mas não tem resposta.
problem-also-without-answer = A pergunta { $question } tem outras respostas aceitas, mas não a principal.
problem-without-answer-advice = Ponha a certa como resposta.
problem-choice-count = A pergunta { $question } pode ter de { $least } a { $most } alternativas, não { $given }.
problem-choice-twice = A pergunta { $question } tem a alternativa { $choice } duas vezes.
problem-answer-not-a-choice = A resposta { $answer } não está entre as alternativas de { $question }.
problem-explanation-too-long = Uma explicação pode ter no máximo { $most } caracteres, e não { $count }.
problem-idle-tolerance =
    "within" não tem efeito na pergunta { $question }.
    É preciso uma resposta numérica, sem alternativas e sem "exact".
problem-nothing-to-ask = As regras fazem perguntas, mas não há nada para perguntar.
problem-nothing-to-ask-advice = Adicione perguntas, ou dê uma resposta ao texto de uma casa; ou desative as perguntas.
problem-squares-in-rounds =
    Por rodadas, todas as perguntas vêm da lista de perguntas, por isso as das casas não são feitas.
problem-nowhere-to-ask =
    As regras só perguntam no pé de uma escada ou na cabeça de uma cobra, e nenhuma tem pergunta, então não há nada para
    perguntar.
problem-deck-never-asked = Este jogo tem um baralho, mas as regras nunca fazem uma pergunta.
problem-deck-short =
    As perguntas vão se repetir: uma partida faz em média cerca de { $asked }, e este jogo tem { $questions }.
problem-deck-short-advice = Adicione perguntas, ou use um tabuleiro menor ou menos jogadores.
problem-ask-everywhere-advice = Para usar as perguntas, pergunte em toda casa em que se cai.
problem-player-count = Um jogo tem de 1 a { $most } jogadores, não { $given }.
problem-name-empty = Cada jogador precisa de um nome.
problem-name-too-long = O nome de um jogador tem de 1 a { $most } caracteres, não { $given }.
problem-name-twice = O nome { $name } está repetido.
problem-name-twice-advice = Dê a cada jogador um nome diferente.
problem-no-such-player = Nenhum jogador se chama { $name }.
problem-players-are = Os jogadores são { $players }.
problem-no-such-player-advice = Mude o cenário que cita este jogador, ou adicione o jogador de novo.
problem-die-faces = Um dado tem de 1 a { $most } faces, não { $given }.
problem-face-range = Uma face mostra de 1 a { $most }, não { $given }.
problem-doubles-with-one-die = Com um só dado não podem sair números iguais.
problem-doubles-with-one-die-advice = Escolha outra regra para lançar de novo, ou jogue com dois dados.
problem-roll-again-impossible = Não é possível tirar { $roll }, então isso não pode dar outro lançamento.
problem-enter-impossible = Não é possível tirar { $roll }, então nenhum peão pode entrar no tabuleiro com esse número.
problem-impossible-roll-advice = Mude esta regra ou os dados.
problem-possible-rolls = Os lançamentos possíveis são: { $rolls }.
problem-every-roll-again = Todos os lançamentos dão outro, então a vez nunca passaria.
problem-every-roll-again-advice = Deixe pelo menos um lançamento que termine o turno.
problem-enter-from-one = Os peões começam no 1, então não precisam de lançamento para entrar no tabuleiro.
problem-enter-from-one-advice = Deixe entrar com qualquer lançamento, ou faça os peões começarem fora do tabuleiro.
problem-bounce-off-board =
    Tirar { $roll } poderia fazer o peão recuar para fora de um tabuleiro com a chegada no { $finish }.
problem-bounce-off-board-advice =
    Use um tabuleiro maior ou um dado menor, ou escolha outra regra para quando se passa da chegada.
problem-scenario-count = Um jogo tem no máximo { $most } cenários, não { $given }.
problem-no-rolls = Este cenário não tem "rolls".
problem-id-twice = O id { $id } aparece duas vezes.
problem-id-twice-advice = Dê a cada cenário o seu próprio id; sem ele, são main, scenario-2 e assim por diante.
problem-bad-id = { $id } não pode ser o id de um cenário.
problem-bad-id-advice = Um id tem de 1 a { $most } letras minúsculas, algarismos e "-"; o texto livre vai em "name".
problem-id-live-advice = O id "live" é o da partida com dado aleatório: escolha outro.
problem-too-many-rolls = Os cenários somam mais de { $most } lançamentos, que é o limite.
problem-roll-needs-one-face = Com um dado, um lançamento é uma face.
problem-roll-needs-two-faces = Com dois dados, um lançamento são duas faces.
problem-face-not-on-die = { $face } não existe em um dado com as faces { $faces }.
problem-rolls-advice = Mude os lançamentos do cenário ou os dados.
problem-place-off-board = { $square } está fora do tabuleiro, cuja chegada é { $finish }.
problem-staged-past-finish = Não é possível colocar um peão ali: { $square } passa da chegada, { $finish }.
problem-staged-on-finish = Não é possível colocar um peão na chegada: ele já teria vencido.
problem-staged-on-zero = Os peões começam no 1, então não há casa 0.
problem-staged-advice = Escolha uma casa de { $first } a { $last }.
problem-practice-without-scenarios =
    O treino é para cenários, e este jogo não tem nenhum, então a página não o oferecerá.
problem-worksheet-without-scenarios = Uma folha de exercícios é feita de cenários, e este jogo não tem nenhum.
problem-worksheet-without-scenarios-advice = Adicione um cenário em “Lições”.
problem-game-too-large = Como arquivo, este jogo ocuparia { $megabytes } MB, grande demais para abrir de novo.
problem-page-too-large = Esta página ocuparia { $megabytes } MB, grande demais para abrir de novo.
problem-cards-ungraded = Estas perguntas não têm resposta certa e por isso não contam para a nota: { $numbers }.
problem-size-advice = Encurte os textos mais longos ou use menos cenários.
problem-too-large-to-mail =
    Esta página ocupa { $megabytes } MB e pode ser grande demais para e-mail: muitos servidores só aceitam até { $most }
    MB.
problem-too-large-to-mail-advice = Envie um link, ou encurte os textos e os cenários.
problem-file-empty = Este arquivo está vazio.
problem-page-without-game =
    Um cartaz, uma folha de exercícios, uma imagem ou uma página salva como texto não contêm o jogo: abra a “Página para
    jogar” ou o arquivo de jogo.
problem-page-not-html = { $name } não é uma página HTML.
problem-page-past-limit = { $name } passa de { $most } MiB, o limite para uma página.
problem-page-not-ours = { $name } não é uma página criada pelo snakes: { $why }.
problem-page-cut-off = ela não contém um jogo, ou está incompleta
problem-page-elements = ela tem elementos demais
problem-page-attributes = uma das suas tags tem atributos demais
problem-page-depth = os seus elementos estão aninhados demais
problem-page-names = ela tem tipos demais de elemento, atributo ou classe

problem-format-newer = Este arquivo está no formato { $given }, mas esta versão do snakes lê o formato { $known }.
problem-format-newer-advice = Atualize o snakes.
problem-no-board = Este jogo não tem "board".
problem-key-missing-advice = Adicione, por exemplo, { $example }
problem-not-a-key = { $key } não é uma chave de { $section }.
problem-not-a-key-of-a-game = { $key } não é uma chave de um jogo.
problem-keys-are = As chaves aqui são { $keys }.
problem-key-belongs = { $key } vai dentro de { $section }.
problem-key-belongs-at-the-top = { $key } vai no nível superior.
problem-given-twice = { $given } aparece duas vezes.
problem-given-twice-advice = Deixe só um.
problem-not-a-choice = { $given } não é uma opção para { $part }.
problem-wrong-kind = { $part } precisa de { $wanted }, não { $given }.
problem-whole-game = Um arquivo de jogo
problem-wanted-only = um número igual a { $number }
problem-wanted-whole-number = um número inteiro
problem-wanted-tolerance = um número a partir de 0, como 0.5
problem-wanted-text = texto entre aspas duplas
problem-wanted-object = um objeto entre {"{ }"}
problem-wanted-list = uma lista como { $example }
problem-wanted-map = pares de chave e valor como { $example }
problem-wanted-square = uma casa, como 12, "finish" ou "finish-2"

problem-did-you-mean = Você quis dizer { $choice }?
problem-choices = As opções aqui são { $choices }.
problem-no-choices = Não há nada para escolher aqui.

problem-formula-unread = Não foi possível ler a fórmula { $formula }, então ela aparece como foi digitada.
problem-formula-unread-advice = Confira o LaTeX a partir de { $place }. Para um cifrão, escreva \$.
problem-formula-too-large =
    Uma fórmula pode ter até { $longest } caracteres, { $commands } comandos e { $deepest } partes uma dentro da outra.
problem-cannot-be-typed = Nenhum estudante conseguiria digitar a resposta { $answer }.
problem-cannot-be-typed-advice = Adicione alternativas à pergunta, ou outra resposta aceita em letras comuns.
problem-wanted-two-languages = dois idiomas, como { $example }
problem-bank-no-folder = Não é possível ler as perguntas de { $name }, porque este jogo foi aberto sem uma pasta.
problem-bank-no-folder-advice =
    Crie a página a partir de um arquivo de jogo que esteja junto das perguntas, ou abra uma página criada assim.
problem-bank-without-questions = { $name } não contém nenhuma lista de perguntas.
