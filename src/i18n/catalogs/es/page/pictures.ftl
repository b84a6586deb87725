picture-label = Imagen
picture-logo-label = Logotipo
