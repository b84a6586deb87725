## The editor: trying and saving

editor-preview = Halaman seperti yang akan dilihat pemain
editor-preview-about = Ini halaman yang sebenarnya. Bermain di sini tidak mengubah apa pun.
editor-back = Kembali ke papan
editor-share-heading = Simpan dan bagikan
editor-kept-saved =
    Tidak ada yang baru untuk disimpan. Halaman tersimpan adalah salinan utama Anda: buka di sini untuk mengubahnya
    lagi.
editor-kept-draft =
    Belum disimpan. Peramban ini menyimpan draf untuk sementara, tetapi halaman tersimpan adalah salinan utama Anda.
editor-kept-nowhere =
    Belum disimpan, dan peramban ini tidak dapat menyimpan draf. Halaman tersimpan adalah salinan utama Anda.
editor-saved = Cari { $name } di folder unduhan Anda.
editor-saved-whole = Cari { $name } di folder unduhan Anda. Itu salinan utama Anda: buka di sini untuk mengubahnya lagi.
editor-saved-instead =
    Halaman tidak dapat dibuat, jadi pekerjaan Anda disimpan sebagai file permainan { $name }, yang bisa dibuka di sini.
editor-export-page = Halaman untuk bermain
editor-export-page-about = Kirim sebagai lampiran. Untuk iPhone atau iPad, unggah ke internet dan kirim tautannya.
editor-export-poster = Poster
editor-export-poster-about = Buka lalu cetak, atau cetak ke PDF untuk dikirim.
editor-export-worksheet = Lembar kerja
editor-export-worksheet-about = Skenario untuk diisi, dengan kunci jawaban. Silakan cetak.
editor-export-cards = Kartu pertanyaan
editor-export-cards-about = Pertanyaan untuk digunting, dengan jawaban terpisah. Silakan cetak.
editor-export-scorm = Paket SCORM
editor-export-scorm-about =
    Unggah ke platform pembelajaran Anda, tanpa mengekstraknya. Di sana, atur nilai maksimum ke 100, dan pakai nilai
    percobaan pertama.
editor-export-svg = Gambar vektor (SVG)
editor-export-svg-about = Papannya saja, tajam di ukuran apa pun, untuk dokumen.
editor-export-game = File permainan
editor-export-game-about = Permainan dalam bentuk teks biasa, untuk dikirim ke pembuat lain.
editor-export-more = Jenis file lainnya
editor-export-iframe = Kode untuk situs web
editor-export-iframe-about = Tempel teksnya ke situs Anda, dan unggah halamannya di lokasi yang sama.
editor-export-matrix = Matriks transisi
editor-export-matrix-about = Peluang satu giliran dalam bentuk tabel, untuk spreadsheet atau program.

editor-sheets = Ukuran poster
editor-sheets-one = Satu lembar
editor-sheets-tiled = { $rows } kali { $columns } lembar
editor-export-png = Gambar (PNG)
editor-export-png-about = Papannya saja, untuk slide atau pesan.

editor-link-make = Tautan untuk bermain
editor-link-make-about = Bisa dibuka di peramban, tanpa mengunduh file.
editor-link-about =
    Tautan ini memuat seluruh permainan, dan tidak ada yang disimpan di internet. Setelah ada perubahan, buat tautan
    baru.
editor-link-copy = Salin tautan
editor-link-try = Coba tautan
editor-link-copied = Tautan sudah disalin. Tempelkan ke dalam pesan.
editor-link-copy-yourself = Peramban ini tidak menyalin tautan. Tautannya sudah dipilih, agar bisa Anda salin sendiri.
editor-link-local =
    Editor ini ada di perangkat Anda sendiri, jadi tautannya tidak berfungsi bagi orang lain. Buat tautan di editor yang
    ada di internet, atau kirim halaman yang disimpan.
editor-link-long =
    Tautan ini terlalu panjang untuk sebagian aplikasi pesan dan bisa terpotong (karakter: { $length }). Coba dulu
    sebelum dibagikan, atau kirim halaman yang disimpan.
editor-link-impossible = Permainan ini terlalu besar untuk tautan. Kirim saja halaman yang disimpan.
editor-send = Bagikan
editor-send-failed = Peramban ini tidak dapat membagikannya. Tekan Bagikan lagi, atau simpan halamannya lalu kirim.

editor-link-edit = Buka permainan ini di editor
editor-link-make-own = Buat permainan sendiri
editor-link-cut-short = Tautan ini terpotong atau rusak, jadi permainan tidak bisa dibuka.
editor-link-cut-short-advice = Salin seluruh tautan ke peramban, atau minta permainannya dikirim lagi sebagai file.
editor-link-too-large = Isi tautan ini melebihi batas sebuah permainan, jadi tidak dibuka.
editor-link-refused = Permainan dalam tautan ini tidak bisa dimainkan.

editor-export-homework = Pekerjaan rumah (PR)
editor-export-homework-about = Satu file untuk semua siswa. Setiap siswa mengirim kembali hasil singkat kepada Anda.
editor-homework-link = Tautan PR
editor-results = Hasil kelas
editor-results-about = Tempel kiriman siswa, dan lihat siapa yang perlu bantuan.
editor-results-paste = Tempel atau seret semua kiriman ke sini. Tidak masalah jika ada teks lain.
editor-results-files = Pilih file
editor-results-read = Hasil yang terbaca: { $count }.
editor-results-none = Tidak ada hasil di dalamnya. Hasil berupa deretan huruf panjang yang diawali “snakesresult”.
editor-results-empty-file = { $name } tidak berisi hasil.
editor-results-damaged = Hasil milik { $name } terpotong atau rusak. Mintalah dikirim lagi.
editor-results-of-another = Hasil milik { $name } berasal dari permainan lain.
editor-results-newer = Ada hasil yang dibuat dengan versi lebih baru. Buka di editor terbaru.
editor-results-too-many = Satu permainan memuat paling banyak { $most } hasil, jadi tidak ada yang ditambahkan.
editor-results-too-large = Ukurannya lebih dari { $megabytes } MB sekaligus, jadi tidak dibaca.
editor-results-unkept = Peramban ini tidak dapat menyimpan semua hasil. Simpan tabelnya sebelum Anda menutupnya.
editor-results-others =
    Hasil untuk pertanyaan ini yang Anda tempel dengan judul lain, atau untuk tumpukan lain: { $count }.
editor-results-show-others = Tampilkan juga di sini
editor-results-csv = Simpan tabel (CSV)
editor-results-delete = Hapus hasil
editor-results-deleted = Hasil sudah dihapus.
editor-results-pupils = Siswa, mulai dari yang jawaban benarnya paling sedikit
editor-results-questions = Pertanyaan, mulai dari yang paling sering salah dijawab
editor-results-name = Nama
editor-results-right = Benar
editor-results-answered = Dijawab
editor-results-score = { $right } dari { $total }
editor-results-attempt = { $name } (percobaan { $number })
editor-results-question = Pertanyaan { $number }: { $text }
editor-results-missed = Salah: { $missed } dari { $asked } siswa
editor-results-answer = Jawaban: { $answer }
editor-results-accept = Terima
editor-results-accepted =
    “{ $response }” kini dianggap benar, dan semua siswa dinilai ulang. Simpan permainan agar perubahan ini tidak
    hilang.
editor-results-more = Jawaban lain ({ $count })
