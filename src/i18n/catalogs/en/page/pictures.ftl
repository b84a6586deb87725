## What a screen reader says for a picture that has no text of its own.

picture-label = Picture
picture-logo-label = Logo
