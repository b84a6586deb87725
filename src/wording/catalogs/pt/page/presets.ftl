## Presets

preset-title = Cobras e escadas
players-default-names = A, B, C, D, E, F, G, H
preset-lesson-title = Cobras e escadas: vale a casa onde você cai
preset-chutes-title = Cobras e escadas, com probabilidades
preset-main-sequence = Sequência principal
preset-exact-finish = Chegada exata
preset-overshoot = Passar da chegada
preset-one-connection = Uma ligação por jogada

preset-habits-title = Hábitos saudáveis
preset-habits-intro =
    Os bons hábitos fazem você subir, e os maus fazem escorregar. Leiam cada casa em voz alta e respondam juntos às
    perguntas.
preset-habits-hands-cause = 🧼 Você lava as mãos
preset-habits-hands-effect = ✨ Adeus, micróbios
preset-habits-greens-cause = 🥦 Você come verduras
preset-habits-greens-effect = 💪 Você cresce forte
preset-habits-play-cause = ⚽ Você brinca lá fora
preset-habits-play-effect = 💖 O coração fica feliz
preset-habits-bed-cause = 🌙 Você dorme cedo
preset-habits-bed-effect = 🌞 Você acorda com energia
preset-habits-sweets-cause = 🍭 Só doces no almoço
preset-habits-sweets-effect = 😖 A barriga dói
preset-habits-teeth-cause = 🙈 Você não escova os dentes
preset-habits-teeth-effect = 😬 O dente dói
preset-habits-screens-cause = 📺 TV e tablet até tarde
preset-habits-screens-effect = 😴 Você boceja o dia todo
preset-habits-drink-question = 💧 Qual é a melhor bebida?
preset-habits-drink-answer = Água.
preset-habits-brushing-question = ⏰ Por quanto tempo você escova os dentes?
preset-habits-brushing-answer = Dois minutos, duas vezes por dia.
preset-habits-sneeze-question = 🤧 Onde se deve espirrar?
preset-habits-sneeze-answer = Em um lenço ou no cotovelo.
preset-habits-bike-question = 🚲 O que você usa ao andar de bicicleta?
preset-habits-bike-answer = Um capacete.
preset-habits-finish = Saúde e alegria!
