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
