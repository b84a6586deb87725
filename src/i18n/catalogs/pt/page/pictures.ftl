picture-label = Imagem
picture-logo-label = Logotipo
