problem-not-json = File ini bukan JSON: file permainan diawali {"{"}
problem-not-json-preamble = File ini bukan JSON: ada sesuatu sebelum pembuka {"{"}
problem-not-json-markup = File ini bukan JSON: tampaknya HTML atau XML.
problem-not-json-advice =
    File permainan adalah JSON dalam teks biasa; editor dan `snakes init` dapat membuatkannya sebagai permulaan.
problem-json-too-deep = Ini bersarang lebih dalam dari batas { $most } tingkat.
problem-json-too-many-values = Nilai di sini lebih banyak daripada permainan mana pun yang masih dalam batas.
problem-json-cut-off = File berakhir terlalu cepat: terpotong, atau kurung tutupnya kurang.
problem-json-open-comment = Komentar ini tidak ditutup: akhiri dengan */
problem-json-open-text = Teks ini tanpa tanda petik penutup: terlupa, atau filenya terpotong.
problem-json-backslash =
    Garis miring terbalik ini tidak mengawali escape yang sah: tulis \\ untuk garis miring terbalik.
problem-json-more = Masih ada isi setelah akhir permainan.
problem-json-more-advice = Hapus, atau cari {"}"} yang berlebih di atasnya.
problem-json-comma = Di sini kurang tanda koma.
problem-json-comma-advice = Atau sebelumnya kurang tanda petik atau kurung.
problem-json-colon = Sebelum ini kurang tanda titik dua.
problem-json-bare-word = Kata ini harus diapit tanda petik ganda.
problem-json-hash = "#" tidak mengawali komentar dalam JSON: gunakan //
problem-json-stray-character = Karakter { $code } tidak seharusnya di sini: hapus, atau ketik ulang.
problem-json-stray = { $given } tidak seharusnya di sini.
problem-json-stray-advice = Cari nilai, koma, atau kurung yang kurang atau berlebih.
problem-json-curly = Tanda petik lengkung bukan tanda petik JSON.
problem-json-curly-advice = Ganti tiap tanda petik lengkung dengan " yang lurus, dan sunting file di editor teks biasa.
