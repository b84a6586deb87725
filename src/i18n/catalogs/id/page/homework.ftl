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

homework-name = Nama lengkapmu
homework-begin = Mulai
homework-same-name = Kalau kamu sudah pernah mulai, ketik nama yang sama untuk melanjutkan.
homework-needs-name = Ketik namamu dulu.
homework-unkept =
    Peramban ini tidak bisa menyimpan pekerjaanmu. Sebelum menutup halaman, buka “Kumpulkan” dan salin hasilmu.
homework-other-device = Aku mulai di perangkat lain
homework-brought = Tempel hasilmu dari “Kumpulkan” di sini, lalu tekan Mulai.
homework-result-damaged = Hasil itu tidak lengkap. Salin semuanya, lalu tempel lagi.
homework-result-of-another = Hasil itu dari PR yang lain.
homework-grade = Kamu sudah selesai! Nilaimu { $grade } dari 100. Sekarang kumpulkan.
homework-hand-in = Kumpulkan
homework-hand-in-help = Kirim hasil ini kepada gurumu. Kamu boleh mengirimnya kapan saja, dan mengirim lagi nanti.
homework-copy = Salin
homework-share = Bagikan
homework-save = Simpan file
homework-copied = Sudah disalin. Sekarang tempel ke pesan untuk gurumu.
homework-copy-yourself = Salin huruf-huruf di dalam kotak, lalu tempel ke pesan untuk gurumu.
homework-sign-out = Keluar, ganti siswa
