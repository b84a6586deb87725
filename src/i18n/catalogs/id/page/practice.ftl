## Practice

practice-offer = Latihan: tebak hasil tiap lemparan
practice-question = { $actor } ada di { $from } dan mendapat { $faces }.
practice-question-right = { $actor } ada di { $from }, mendapat { $faces }, dan menjawab pertanyaan dengan benar.
practice-question-wrong = { $actor } ada di { $from }, mendapat { $faces }, dan salah menjawab pertanyaan.
practice-field = Ketik atau ketuk kotak akhirnya
practice-opening = Tebak di mana { $actor } mengakhiri langkah ini, lalu tekan Lempar untuk memeriksanya.
practice-skip = Lewati
practice-afresh = Mulai dari nol
practice-begun-afresh = Skor sudah dihapus.
practice-guessed = Tebakanmu { $guess }; tekan Lempar untuk memeriksanya.
practice-no-guess = Ketik atau ketuk satu kotak dulu.
practice-not-a-square = Kotak itu tidak ada di papan ini. Coba lagi.
practice-right = Benar, { $guess }!
practice-miss = Bukan { $guess }, jadi hitung lagi lemparannya dari { $from }.
practice-miss-waiting = Bukan { $guess }, karena pion tidak bisa masuk dengan lemparan { $roll }.
practice-miss-third = Bukan { $guess }, karena lemparan seperti itu yang ketiga kali berturut-turut tidak dijalankan.
practice-miss-stay = Bukan { $guess }, karena lemparan itu melewati finis, padahal finis harus pas.
practice-miss-bounce = Bukan { $guess }, karena lemparan itu melewati finis, lalu pion memantul mundur.
practice-miss-past-finish = Bukan { $guess }, karena lemparan itu melewati finis, dan di sini itu berarti menang.
practice-miss-passing = Bukan { $guess }, karena tangga atau ular yang hanya dilewati tidak berpengaruh.
practice-miss-reversed = Bukan { $guess }, karena tangga atau ular hanya berlaku satu arah.
practice-miss-chain = Bukan { $guess }, karena satu langkah hanya memakai satu jalur.
practice-miss-ladder = Bukan { $guess }, karena kamu berhenti di kaki tangga, padahal pion masih harus naik.
practice-miss-snake = Bukan { $guess }, karena kamu berhenti di kepala ular, padahal pion masih harus turun.
practice-miss-returned = Bukan { $guess }, karena setelah jawaban salah pion kembali ke tempat semula.
practice-miss-safe = Bukan { $guess }, karena jawaban benar membuat pion tidak perlu mundur.
practice-miss-no-climb = Bukan { $guess }, karena setelah jawaban salah pion tidak naik.
practice-miss-step-on = Bukan { $guess }, karena kotak itu memajukan pion lagi.
practice-miss-step-back = Bukan { $guess }, karena kotak itu memundurkan pion.
practice-miss-passing-step = Bukan { $guess }, karena kotak hanya memindahkan pion yang berhenti di sana.
practice-miss-one-effect = Bukan { $guess }, karena di kotak tempat pion dipindahkan tidak terjadi apa-apa lagi.
practice-seen-before = Kamu sudah melihat langkah ini, jadi skornya tetap.
practice-score = Tebakan pertama: { $right } dari { $total } benar
practice-score-skipped = Tebakan pertama: { $right } dari { $total } benar; dilewati: { $skipped }
practice-ending = Itu lemparan terakhir. Benar pada tebakan pertama: { $right } dari { $all }.

course-grade = Nilaimu di kursus ini { $grade } dari 100.
course-grade-so-far = Sejauh ini kamu mendapat { $grade } dari 100 poin.
course-right-so-far = Benar sejauh ini: { $right } dari { $total }.
course-scenarios-left = Belum dimainkan: { $left } dari { $all }, mulai dari “{ $name }”.
course-win-left = Mainkan satu permainan sampai selesai untuk menuntaskan kegiatan ini.
course-questions-left = Pertanyaan yang belum dijawab: { $left } dari { $all }.
course-take-rest = Jawab sisanya tanpa bermain
course-next-question = Pertanyaan berikutnya
course-alone = Aku saja
course-against-computer = Aku dan komputer
course-pupil = Pemain
course-rival = Robot
course-complete = Kamu sudah menuntaskan kegiatan ini.
course-review = Kunjungan ini tidak dicatat, karena kursus membukanya hanya untuk dilihat.
course-unreachable =
    Pekerjaanmu tidak dicatat, karena halaman ini tidak bisa terhubung ke kursus. Kembalilah ke kursus dan buka lagi
    dari sana.
course-elsewhere =
    Pekerjaanmu di sini tidak dicatat lagi, karena kamu membuka halaman ini di tab atau jendela lain. Lanjutkan di sana,
    atau kembalilah ke kursus dan buka lagi.
course-failed =
    Kursus tidak menyimpan pekerjaan terakhirmu. Periksa koneksimu, lalu tekan “Coba lagi”. Kalau tidak berhasil, buka
    lagi nanti dari kursus, di peramban yang sama.
course-retry = Coba lagi
course-saved = Pekerjaanmu sudah tersimpan.

plain-keys = Maju dan mundur dengan tombol panah bawah dan atas.
plain-cut = Pratinjau ini berhenti di langkah { $move }. Sisanya ada di tabel di bawah.
plain-real-die =
    Untuk bermain sekarang, ambil { $dice ->
        [1] satu dadu
       *[other] dua dadu
    } sungguhan dan satu pion untuk tiap pemain, lalu ikuti aturan di bawah.
