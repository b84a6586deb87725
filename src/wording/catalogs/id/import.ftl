editor-import-paste = Atau tempelkan daftar, pertanyaan, atau papan, dari dokumen atau spreadsheet
editor-import-look = Lihat hasilnya
editor-import-example-item-1 = Sebutkan tiga nama buah.
editor-import-example-item-2 = Apa yang kamu lakukan hari ini?
editor-import-example-question-1 = Apa yang dihasilkan lebah?
editor-import-example-answer-1 = Madu
editor-import-example-question-2 = Berapa 7 × 8?
editor-import-example-ladder = Kamu menolong teman
editor-import-example-snake = Kamu membuang sampah sembarangan

editor-import-heading = Apakah ini yang Anda maksud?
editor-import-shape = Baca sebagai
editor-import-list = Daftar
editor-import-questions = Pertanyaan
editor-import-board = Papan
editor-import-use = Gunakan untuk
editor-import-new = Membuat papan baru
editor-import-add-items = Menambahkan butir ke papan saya
editor-import-add-from = Menulis butir mulai dari kotak { $square }
editor-import-add-cards = Menambahkan pertanyaan ke papan saya
editor-import-stays = Bahasa, pemain, dan aturan Anda tidak berubah.
editor-import-covers = Ini mengganti tulisan di { $count } kotak.
editor-import-accept = Gunakan ini
editor-import-more = Masih ada { $count } baris lagi.

editor-import-number = No.
editor-import-square = Kotak
editor-import-effect = Fungsinya
editor-import-words = Tulisan
editor-import-question = Pertanyaan
editor-import-answer = Jawaban
editor-import-wrong = Pilihan salah

editor-import-in-deck = Kartu di tumpukan
editor-import-back = Mundur { $count }
editor-import-forward = Maju { $count }
editor-import-to-start = Kembali ke awal
editor-import-miss-turn = Lewati satu giliran
editor-import-roll-again = Lempar lagi

editor-import-added-items = { $count } butir sudah ditulis di papan Anda.
editor-import-added-cards = { $count } pertanyaan baru sudah ditambahkan ke tumpukan Anda.
editor-import-no-room =
    Daftar ini berisi { $count } butir, sedangkan tempatnya hanya untuk { $room }. Buat papan baru, atau tambah dulu
    baris papan Anda.
