problem-not-a-language = { $given } não é um código de idioma, como es para espanhol, de para alemão ou pt-BR.
problem-languages-are = Os idiomas são { $languages }.
problem-no-catalog = Não há tradução para o idioma { $language }.
problem-no-catalog-advice = Para outro, adicione "phrases" ao jogo.
problem-phrase-gaps =
    Não há tradução para o idioma { $language }, então o inglês preenche o que falta em "phrases": { $gaps }.
problem-phrases-advice = O comando `snakes phrases` lista as mensagens.
problem-phrase-id-too-long = O id de uma mensagem tem no máximo { $most } caracteres.
problem-phrase-unknown = Não existe a mensagem { $id }, então esta frase não é usada.
problem-phrase-idle = Nenhuma página usa a mensagem { $id }, então esta frase não tem efeito.
problem-phrases-idle = Frases sem efeito, porque nenhuma página usa as suas mensagens: { $count }. A primeira é { $id }.
problem-phrase-broken = A frase { $id } não é um padrão Fluent: { $why }
problem-phrase-broken-advice = Uma chave sua se escreve { $brace }
problem-phrase-runaway = A frase { $id } cresceria sem controle.
problem-phrase-runaway-advice =
    Limite-a a { $longest } caracteres, com poucas chaves e nenhuma variável mais de { $repeats } vezes.
problem-phrase-refers = A frase { $id } remete a { $name }, mas uma frase deve valer por si.
problem-phrase-unknown-variable = A frase { $id } tem a variável desconhecida { $name }, então não é usada.
problem-phrase-variables = Ela pode usar { $variables }.
problem-phrase-no-variables = Esta mensagem não tem variáveis.
