## Presets

preset-title = Serpientes y escaleras
players-default-names = A, B, C, D, E, F, G, H
preset-lesson-title = Serpientes y escaleras: lo que cuenta es dónde caes
preset-chutes-title = Serpientes y escaleras, con probabilidades
preset-main-sequence = Secuencia principal
preset-exact-finish = Llegada exacta
preset-overshoot = Pasarse de la meta
preset-one-connection = Una conexión por jugada

preset-habits-title = Hábitos saludables
preset-habits-intro =
    Los buenos hábitos te hacen subir y los malos te hacen bajar. Lee cada casilla en voz alta y responde las preguntas
    con los demás.
preset-habits-hands-cause = 🧼 Te lavas las manos
preset-habits-hands-effect = ✨ Adiós, microbios
preset-habits-greens-cause = 🥦 Comes verduras
preset-habits-greens-effect = 💪 Creces fuerte
preset-habits-play-cause = ⚽ Juegas al aire libre
preset-habits-play-effect = 💖 Tu corazón se alegra
preset-habits-bed-cause = 🌙 Te acuestas temprano
preset-habits-bed-effect = 🌞 Despiertas con energía
preset-habits-sweets-cause = 🍭 Almuerzas dulces
preset-habits-sweets-effect = 😖 Te duele la barriga
preset-habits-teeth-cause = 🙈 No te lavas los dientes
preset-habits-teeth-effect = 😬 Te duele un diente
preset-habits-screens-cause = 📺 Pantallas hasta tarde
preset-habits-screens-effect = 😴 Bostezas todo el día
preset-habits-drink-question = 💧 ¿Cuál es la mejor bebida?
preset-habits-drink-answer = El agua.
preset-habits-brushing-question = ⏰ ¿Cuánto tiempo te cepillas los dientes?
preset-habits-brushing-answer = Dos minutos, dos veces al día.
preset-habits-sneeze-question = 🤧 ¿Dónde hay que estornudar?
preset-habits-sneeze-answer = En un pañuelo o en el codo.
preset-habits-bike-question = 🚲 ¿Qué te pones para ir en bici?
preset-habits-bike-answer = Un casco.
preset-habits-finish = ¡Salud y alegría!
