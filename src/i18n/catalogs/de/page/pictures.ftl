picture-label = Bild
picture-logo-label = Logo
