picture-label = Gambar
picture-logo-label = Lambang
