picture-label = Gambar
picture-logo-label = Logo
