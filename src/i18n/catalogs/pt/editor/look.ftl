editor-picture-add = Adicionar uma imagem
editor-picture-change = Trocar a imagem
editor-picture-take = Tirar uma foto
editor-picture-remove = Remover a imagem
editor-picture-alone = Imagem
editor-pictures-add = Adicionar imagens
editor-pictures-about = Se adicionar várias, elas preenchem as casas em ordem. Você também pode arrastá-las ou colá-las.
editor-pictures-clear = Remover as imagens de todas as casas
editor-drop-squares = Solte uma imagem em uma casa. Várias preenchem as casas em ordem.
editor-drop-cards = Uma imagem vai para a pergunta aberta. As outras criam perguntas novas.
editor-pictures-preparing = Preparando a imagem { $number } de { $count }…
editor-picture-placed = A imagem está na casa { $square }.
editor-pictures-placed = As imagens estão nestas casas: { $list }.
editor-pictures-no-square =
    Não sobrou casa para estas imagens: { $list }. Escolha uma casa anterior ou aumente o tabuleiro.
editor-picture-asked = A imagem está na pergunta { $number }.
editor-pictures-asked = As imagens estão nestas perguntas: { $list }.
editor-picture-removed = A imagem foi removida.
editor-pictures-cleared = As casas agora estão sem imagens.

editor-picture-damaged =
    { $name } está danificado ou não é uma imagem que este navegador consiga ler. Salve-o de novo como JPEG ou PNG e
    adicione esse arquivo.
editor-picture-heic =
    { $name } é uma foto HEIC, que este navegador não consegue ler. Salve-a como JPEG ou faça uma captura de tela dela,
    e adicione esse arquivo.
editor-picture-svg =
    { $name } é um desenho SVG, que um jogo não aceita. Salve-o como PNG ou faça uma captura de tela dele, e adicione
    esse arquivo.
editor-picture-too-large =
    { $name } é uma imagem grande demais para ser lida. Salve uma cópia menor ou faça uma captura de tela dela, e
    adicione esse arquivo.
editor-pictures-more-unread = Outros arquivos que não foi possível ler: { $count }.
editor-picture-enclosed = Um arquivo de imagem do jogo
editor-pictures-beside = O jogo precisa destas imagens, que o editor não consegue buscar sozinho: { $list }.
editor-pictures-beside-advice =
    Coloque-as em uma pasta com o arquivo de jogo, cada uma com um nome diferente, e abra tudo de uma vez. Ou abra uma
    página feita a partir dele.
editor-pictures-lost =
    Este navegador perdeu imagens deste rascunho, por isso ele aparece sem elas (faltam: { $count }). Adicione-as de
    novo ou abra a sua página salva.
editor-kept-without-pictures =
    Ainda não foi salvo, e este navegador não consegue guardar as imagens em um rascunho. O seu original é a página
    salva.
editor-link-pictures =
    Com as imagens, este jogo é grande demais para um link. Envie a página salva ou publique-a na internet.

editor-look-heading = Aparência
editor-theme = Tema
editor-theme-plain = Simples
editor-theme-jungle = Selva
editor-theme-space = Espaço
editor-theme-ink = Nanquim
editor-colors = As suas cores para as casas
editor-color = Cor { $number }
editor-color-add = Adicionar uma cor
editor-color-remove = Remover a cor { $number }
editor-colors-of-theme = Usar as cores do tema
editor-logo-add = Adicionar um logotipo
editor-logo-change = Trocar o logotipo
editor-logo-remove = Remover o logotipo
