problem-not-a-language = { $given } no es un código de idioma, como es (español), de (alemán) o pt-BR.
problem-languages-are = Los idiomas son { $languages }.
problem-no-catalog = No hay traducción para el idioma { $language }.
problem-no-catalog-advice = Para otro, añade "phrases" al juego.
problem-phrase-gaps =
    No hay traducción para el idioma { $language }, así que el inglés cubre lo que falta en "phrases": { $gaps }.
problem-phrases-advice = El comando `snakes phrases` muestra los mensajes.
problem-phrase-id-too-long = El id de un mensaje tiene como máximo { $most } caracteres.
problem-phrase-unknown = No existe el mensaje { $id }, así que esta frase no se usa.
problem-phrase-idle = Ninguna página usa el mensaje { $id }, así que esta frase no tiene efecto.
problem-phrases-idle = Frases sin efecto, porque ninguna página usa sus mensajes: { $count }. La primera es { $id }.
problem-phrase-broken = La frase { $id } no es un patrón de Fluent: { $why }
problem-phrase-broken-advice = Una llave propia se escribe { $brace }
problem-phrase-runaway = La frase { $id } crecería sin control.
problem-phrase-runaway-advice =
    Limítala a { $longest } caracteres, con pocas llaves y ninguna variable más de { $repeats } veces.
problem-phrase-refers = La frase { $id } remite a { $name }, pero una frase debe valerse sola.
problem-phrase-unknown-variable = La frase { $id } tiene la variable desconocida { $name }, así que no se usa.
problem-phrase-variables = Puede usar { $variables }.
problem-phrase-no-variables = Este mensaje no tiene variables.
