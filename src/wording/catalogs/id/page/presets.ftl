## The presets

preset-title = Ular tangga
players-default-names = A, B, C, D, E, F, G, H
preset-lesson-title = Ular tangga: aturan berhenti
preset-chutes-title = Ular tangga, dengan peluangnya
preset-main-sequence = Urutan utama
preset-exact-finish = Pas di finis
preset-overshoot = Melewati finis
preset-one-connection = Satu jalur per langkah

## The preset `habits`

preset-habits-title = Kebiasaan sehat
preset-habits-intro =
    Kebiasaan baik membawamu naik, dan kebiasaan buruk membuatmu merosot. Bacalah setiap kotak dengan nyaring, dan jawab
    pertanyaannya bersama-sama.
preset-habits-hands-cause = 🧼 Kamu cuci tangan
preset-habits-hands-effect = ✨ Kuman hilang
preset-habits-greens-cause = 🥦 Kamu makan sayur
preset-habits-greens-effect = 💪 Badanmu jadi kuat
preset-habits-play-cause = ⚽ Kamu main di luar
preset-habits-play-effect = 💖 Hatimu senang
preset-habits-bed-cause = 🌙 Kamu tidur lebih awal
preset-habits-bed-effect = 🌞 Kamu bangun segar
preset-habits-sweets-cause = 🍭 Makan siangmu permen
preset-habits-sweets-effect = 😖 Perutmu sakit
preset-habits-teeth-cause = 🙈 Kamu tidak sikat gigi
preset-habits-teeth-effect = 😬 Gigimu sakit
preset-habits-screens-cause = 📺 Nonton sampai larut
preset-habits-screens-effect = 😴 Menguap seharian
preset-habits-drink-question = 💧 Apa minuman yang paling baik?
preset-habits-drink-answer = Air putih.
preset-habits-brushing-question = ⏰ Berapa lama kamu menyikat gigi?
preset-habits-brushing-answer = Dua menit, dua kali sehari.
preset-habits-sneeze-question = 🤧 Bersin ditutup dengan apa?
preset-habits-sneeze-answer = Dengan tisu, atau siku bagian dalam.
preset-habits-bike-question = 🚲 Apa yang dipakai saat bersepeda?
preset-habits-bike-answer = Helm.
preset-habits-finish = Sehat dan ceria!
