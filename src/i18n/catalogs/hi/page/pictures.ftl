picture-label = चित्र
picture-logo-label = लोगो
