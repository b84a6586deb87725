## Presets

preset-title = Serpents et échelles
players-default-names = A, B, C, D, E, F, G, H
preset-lesson-title = Serpents et échelles : la règle de la case d’arrêt
preset-chutes-title = Serpents et échelles, avec les probabilités
preset-main-sequence = Séquence principale
preset-exact-finish = Arriver pile
preset-overshoot = Dépasser l’arrivée
preset-one-connection = Une liaison par coup

preset-habits-title = Des habitudes saines
preset-habits-intro =
    Les bonnes habitudes te font monter, les mauvaises te font glisser. Lis chaque case à voix haute et réponds
    aux questions avec les autres.
preset-habits-hands-cause = 🧼 Tu te laves les mains
preset-habits-hands-effect = ✨ Adieu, les microbes
preset-habits-greens-cause = 🥦 Tu manges des légumes
preset-habits-greens-effect = 💪 Tu prends des forces
preset-habits-play-cause = ⚽ Tu joues dehors
preset-habits-play-effect = 💖 Ton cœur est content
preset-habits-bed-cause = 🌙 Tu te couches tôt
preset-habits-bed-effect = 🌞 Tu te lèves en forme
preset-habits-sweets-cause = 🍭 Des bonbons à midi
preset-habits-sweets-effect = 😖 Tu as mal au ventre
preset-habits-teeth-cause = 🙈 Dents pas brossées
preset-habits-teeth-effect = 😬 Tu as mal aux dents
preset-habits-screens-cause = 📺 Des écrans tard le soir
preset-habits-screens-effect = 😴 Tu bâilles sans arrêt
preset-habits-drink-question = 💧 Quelle est la meilleure boisson ?
preset-habits-drink-answer = L’eau.
preset-habits-brushing-question = ⏰ Combien de temps te brosses-tu les dents ?
preset-habits-brushing-answer = Deux minutes, deux fois par jour.
preset-habits-sneeze-question = 🤧 Où faut-il éternuer ?
preset-habits-sneeze-answer = Dans un mouchoir ou dans ton coude.
preset-habits-bike-question = 🚲 Que portes-tu à vélo ?
preset-habits-bike-answer = Un casque.
preset-habits-finish = Joie et santé !
