## Hints

hint-notation = Fíjate en los puntos y las comas de tu número y prueba otra vez.
hint-form = ¿Puedes escribirlo de otra forma? Lee la pregunta y prueba otra vez.
hint-unit = ¿Qué cuenta o mide tu número? Revisa la unidad y prueba otra vez.
hint-digits = Escribe el número con cifras y prueba otra vez.
hint-accents = Fíjate en las tildes y las letras especiales y prueba otra vez.
hint-spacing = Fíjate en los espacios, los apóstrofos y otros signos y prueba otra vez.
hint-article = Fíjate en la palabrita que va delante y prueba otra vez.
hint-part = Todavía falta algo. Prueba otra vez con la respuesta completa.
hint-more = Sobra algo. Prueba otra vez, solo con la respuesta.
