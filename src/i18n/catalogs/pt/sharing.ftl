page-editor-opens-it = Para mudar este jogo, abra este arquivo no editor do snakes.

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
