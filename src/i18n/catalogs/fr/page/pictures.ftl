picture-label = Image
picture-logo-label = Logo
