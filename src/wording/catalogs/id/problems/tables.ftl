## Words understood in a table

table-from = dari, awal, mulai, kepala, mulut, asal, mulai dari, mulai di, kotak awal, kotak asal
table-to = ke, akhir, ekor, tujuan, sampai, menuju, pindah ke, berakhir di, kotak akhir, kotak tujuan
table-bottom = bawah, kaki, dasar, ujung bawah
table-top = atas, puncak, ujung atas
table-square = kotak, petak, sel, posisi, nomor kotak, nomor petak
table-text = teks, tulisan, kata, kata-kata, pertanyaan, soal, pesan, sebab, teks awal, tulisan awal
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

table-question = pertanyaan, soal, teks soal, teks pertanyaan, istilah, kata, kosakata
table-choice = pilihan, opsi, pilihan jawaban, opsi jawaban
table-right =
    jawaban benar, jawaban yang benar, pilihan benar, opsi benar, huruf benar, nomor benar, teks benar, kunci, kunci
    jawaban, definisi, arti, makna, terjemahan
table-wrong = jawaban salah, jawaban yang salah, pilihan salah, pengecoh
table-also = juga diterima, juga benar, jawaban lain, jawaban alternatif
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
table-step = jalan, pindah, lompat, ke, kotak, petak, langkah

table-true = Benar
table-false = Salah

problem-sheet-other-form =
    Jenis berkas ini tidak dapat dibaca. Masukkan papan ke spreadsheet, lalu simpan sebagai .xlsx atau .ods tanpa kata
    sandi.
problem-sheet-too-large = Ini terlalu besar untuk dibaca. Salin sel papannya saja ke spreadsheet baru.

## Reading a sheet

problem-sheet-read = Tangga: { $ladders }. Ular: { $snakes }. Kotak bertulisan: { $worded }.
problem-sheet-unread-columns = Kolom yang tidak dibaca: { $columns }.
problem-sheet-size-assumed =
    Ukuran tidak disebutkan, jadi papannya { $side } kali { $side }. Anda dapat mengubah baris dan kolomnya.
problem-sheet-encoding =
    Beberapa huruf mungkin salah terbaca. Jika { $text } bukan yang Anda tulis, simpan lembarnya sebagai .xlsx lalu
    buka.

problem-sheet-ends-on-zero =
    Ini berakhir di 0, jadi ini ular yang kembali ke awal. Untuk kotak tanpa ular, kosongkan sel akhirnya.
problem-sheet-unread = Ini tidak dibaca: { $text }.
problem-sheet-no-board =
    Tidak ada baris yang berisi nomor kotak. Beri setiap tangga atau ular satu baris, dengan awal dan akhirnya di dua
    sel.
problem-sheet-not-a-square = { $text } bukan nomor kotak. Tulis angkanya saja.
problem-sheet-no-square = Kotak awalnya belum ada.
problem-sheet-no-end = Kotak akhirnya belum ada.
problem-sheet-no-kind = Tidak disebutkan apakah ini tangga atau ular. Tuliskan itu di setiap baris.
problem-sheet-differ = { $first } dan { $second } diberikan untuk tempat yang sama. Sisakan salah satunya saja.
problem-sheet-reformatted =
    Spreadsheet mengubahnya menjadi tanggal atau angka: { $text }. Ubah format sel menjadi teks, lalu ketik lagi.
problem-sheet-formula =
    Rumus ini tidak menghasilkan nilai. Perbaiki lalu simpan lagi lembarnya, atau ketik nilainya sebagai gantinya.
problem-sheet-open-quote = Di sini tanda petik dibuka, tetapi tidak ditutup.

problem-sheet-unclear =
    Isi setiap kolom tidak jelas. Tulis judul “dari”, “ke” dan “teks” satu kali di atasnya, dan beri setiap tangga atau
    ular barisnya sendiri.
