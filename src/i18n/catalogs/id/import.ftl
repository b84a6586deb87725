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
editor-import-stays = Pemain dan aturan Anda tidak berubah.
editor-import-covers = Ini mengganti tulisan di { $count } kotak.
editor-import-accept = Gunakan ini
editor-import-source = Bahan Anda
editor-import-more = Tampilkan lagi (masih ada { $number })
editor-import-marked = Perlu diperiksa: { $number }
editor-import-pictures = Pilih gambarnya…
editor-import-as-one = Tempel sebagai satu teks
editor-import-inherited = Baris-baris ini tidak punya judul kolom, jadi memakai kolom lembar terakhir Anda.
editor-import-column = Isi kolom { $column }
editor-import-has-header = Ada baris judul
editor-import-in-column = Kolom { $column }: { $problem }
editor-import-made = Hasilnya ({ $number })

editor-import-question = Pertanyaan
editor-import-answer = Jawaban benar
editor-import-choice = Pilihan
editor-import-wrong = Pilihan salah
editor-import-also = Juga benar
editor-import-explanation = Penjelasan
editor-import-picture = Berkas gambar
editor-import-unused = Tidak dipakai
editor-import-from = Dari kotak
editor-import-to = Ke kotak
editor-import-bottom = Kotak bawah
editor-import-top = Kotak atas
editor-import-end-words = Teks di ujung
editor-import-kind = Jenis
editor-import-choices = Semua pilihan
editor-import-square = Kotak
editor-import-words = Tulisan
editor-import-effect = Fungsinya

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
