table-line-question = soal, pertanyaan
table-line-answer =
    jawaban, jawab, jawaban benar, jawaban yang benar, kunci, kunci jawaban, kunci jawaban dan pembahasan, lihat
    jawaban, benar
table-line-answer-is = jawaban yang benar adalah
table-line-explanation = penjelasan, pembahasan, alasan
table-line-aside = pilihan, tingkat kesulitan, poin, topik, gambar
table-line-greeting =
    tentu, baik, berikut, semoga, apakah Anda ingin, jika ingin, jika Anda, selamat belajar, selamat mengerjakan
table-line-prompt = jelaskan, ceritakan, sebutkan, berikan
table-line-and = dan, atau

## Words understood in a table

table-from = dari, awal, mulai, kepala, mulut, asal, mulai dari, mulai di, kotak awal, kotak asal
table-to = ke, akhir, ekor, tujuan, sampai, menuju, pindah ke, berakhir di, kotak akhir, kotak tujuan
table-bottom = bawah, kaki, dasar, ujung bawah
table-top = atas, puncak, ujung atas
table-square = kotak, petak, sel, posisi, nomor kotak, nomor petak
table-text = teks, tulisan, kata, kata-kata, pertanyaan, soal, pesan, sebab, teks awal, tulisan awal, apa yang terjadi
table-end-text = teks akhir, tulisan akhir, akibat, dampak, hasil
table-answer = jawaban, jawab, kunci jawaban, solusi
table-kind = jenis, tipe
table-action = aksi, tindakan, khusus, kotak khusus
table-ladder = tangga, naik
table-snake = ular, turun, perosotan, seluncuran
table-title = judul
table-rows = baris, jumlah baris
table-columns = kolom, jumlah kolom
table-language = bahasa
table-question = pertanyaan, soal, teks soal, teks pertanyaan, istilah, kata, kosakata, pernyataan
table-choice = pilihan, opsi, pilihan jawaban, opsi jawaban
table-right =
    jawaban benar, jawaban yang benar, pilihan benar, opsi benar, huruf benar, nomor benar, teks benar, kunci,
    kunci jawaban, definisi, arti, makna, terjemahan, benar atau salah
table-wrong = jawaban salah, jawaban yang salah, pilihan salah, pengecoh
table-also = juga diterima, juga benar, jawaban lain, jawaban alternatif
table-explanation-header = penjelasan, pembahasan
table-picture-header = gambar, foto
table-question-kind = jenis soal, tipe soal, bentuk soal, jenis pertanyaan, tipe pertanyaan
table-aside = no, nomor, nomor soal, no soal, waktu, batas waktu, detik, poin, skor, nilai, bobot
table-by-place = nomor, huruf, posisi
table-by-text = teks
table-typed = isian, isian singkat, jawaban singkat
table-unplayable = esai, uraian, jajak pendapat, survei, menggambar, menjodohkan, mencocokkan, mengurutkan
table-instructions = instruksi, petunjuk pengisian, petunjuk penggunaan, cara pakai
table-languages = Indonesia, bahasa Indonesia, Inggris, bahasa Inggris, bahasa Arab, bahasa Jawa
table-miss-turn =
    lewat satu giliran, lewati satu giliran, lewati giliran, lewat giliran, hilang giliran, kehilangan giliran,
    kehilangan satu giliran, berhenti satu putaran, tunggu satu giliran
table-roll-again =
    lempar lagi, lempar dadu lagi, lempar sekali lagi, kocok lagi, kocok dadu lagi, main lagi, jalan lagi, giliran
    tambahan
table-to-start =
    kembali ke awal, kembali ke start, balik ke awal, kembali ke kotak awal, mulai dari awal, ulang dari awal
table-back = mundur, mundurlah, belakang
table-forward = maju, majulah, depan
table-step = jalan, pindah, lompat, kotak, petak, langkah
table-numbers = satu selangkah, dua, tiga, empat, lima, enam, tujuh, delapan, sembilan, sepuluh
table-true = Benar
table-false = Salah
