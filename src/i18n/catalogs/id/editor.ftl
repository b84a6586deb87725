## The editor

editor-name = Editor papan
editor-window-title = { $title } – Editor papan
editor-cannot-run =
    Editor papan tidak dapat berjalan di sini. Unduh file ini, atau minta tautannya, lalu buka di Chrome, Edge, Firefox,
    atau Safari versi baru, dengan JavaScript dan WebAssembly diaktifkan.
editor-private = Semuanya berlangsung di perangkat ini. Apa pun yang Anda tulis atau buka tidak dikirim ke mana pun.
editor-own-language = Bahasa editor ini

## The editor: the top buttons

editor-new = Baru
editor-open = Buka
editor-undo = Urungkan
editor-redo = Ulangi
editor-try = Coba
editor-print = Cetak
editor-save = Simpan

## The editor: waiting and failing

editor-close = Tutup
editor-cancel = Batal
editor-working = Sedang menghitung…
editor-stop = Hentikan
editor-stopped = Dihentikan. Papan Anda tidak berubah.
editor-too-slow = Prosesnya terlalu lama, jadi dihentikan. Papan Anda tidak berubah, dan masih bisa disimpan.
editor-failed = Terjadi kesalahan di dalam editor. Papan Anda tidak berubah, dan masih bisa disimpan.
editor-fix = Betulkan
editor-needs-numbers = Tulis angka saja di sini.
editor-needs-whole-number = Tulis bilangan bulat di sini.
editor-needs-number-between = Tulis bilangan bulat dari { $least } sampai { $most } di sini.

## The editor: beginning

editor-start-heading = Mulai papan baru
editor-preset-empty-title = Papan kosong
editor-preset-empty = Buat sendiri, atau biarkan editor menyusunnya.
editor-preset-habits = Papan kecil dengan tulisan dan pertanyaan di kotaknya.
editor-preset-quiz = Tiga puluh pertanyaan. Pion boleh maju jika jawabannya benar.
editor-preset-speaking = Bahan obrolan, dan kotak yang menyuruh maju atau mundur.
editor-preset-classic = Seratus kotak, siap dimainkan.
editor-preset-chutes = Susunan yang terkenal, dengan grafik peluangnya.
editor-preset-lesson = Pelajaran singkat yang menunjukkan aturan langkah demi langkah.
editor-paste-about =
    Satu baris untuk setiap tangga atau ular: kotak awalnya, kotak akhirnya, dan tulisan untuk kedua kotak itu jika ada.
editor-paste-list = Daftar biasa juga bisa: satu kata di tiap baris, atau pertanyaan dan jawabannya dalam dua kolom.
editor-choose-file = Buka halaman tersimpan atau spreadsheet…
editor-drop = Lepaskan halaman tersimpan, file permainan, atau spreadsheet untuk membukanya.
editor-pasted = teks yang ditempel
editor-opened = Ini papan yang Anda buka. “Urungkan” mengembalikan papan sebelumnya.
editor-list-spread =
    Daftar itu tidak memuat nomor kotak, jadi tulisannya disebar di papan baru. “Urungkan” mengembalikan papan
    sebelumnya.
editor-open-failed = { $name } tidak dapat dibuka. Papan Anda tidak berubah.
editor-paste-failed = Teks yang ditempel tidak dapat dibaca sebagai papan. Papan Anda tidak berubah.
editor-at-line = Baris { $line }: { $problem }
editor-at-row = Baris { $row }: { $problem }
editor-at-cell = Baris { $row }, kolom { $column }: { $problem }
editor-drafts = Draf yang belum disimpan di peramban ini
editor-draft-undone = Keadaan sebelum Anda menekan Urungkan, { $time }
editor-draft-synopsis = { $rows } × { $columns } · Pertanyaan: { $questions } · Gambar: { $pictures }
editor-draft-discard = Buang
editor-draft-discard-sure = Buang draf “{ $title }” untuk selamanya?
editor-resumed = Ini draf yang sedang Anda kerjakan. Draf ini belum disimpan.
editor-other-drafts = Peramban ini memiliki draf lain yang belum disimpan. Daftarnya ada di “Baru”.

## The editor: the board

editor-title = Judul permainan
editor-board = Papan
editor-hint-draw =
    Seret dari kotak ke kotak: ke atas untuk tangga, ke bawah untuk ular. Seret ujungnya untuk memindahkannya.
editor-hint-touch =
    Ketuk kotak untuk menulisinya. Untuk menggambar atau memindahkan tangga atau ular, tekan, tahan, lalu seret.
editor-hint-connect = Sekarang pilih ujung akhirnya: lebih tinggi untuk tangga, lebih rendah untuk ular.
editor-hint-move = Sekarang pilih kotak tujuan untuk ujung ini.
editor-hint-keys = Tombol panah memilih kotak. Enter untuk menulis di sana, dan Delete menghapus tangga atau ularnya.
editor-square-heading = Tulisan dan gambar
editor-square-none = Pilih kotak mana pun di papan untuk menulis di sana, atau mengubah tangga atau ularnya.
editor-clear-words = Hapus tulisan di semua kotak
editor-square = Kotak { $square }
editor-square-start = Tempat mulai
editor-square-text = Tulisan atau pertanyaan
editor-square-answer = Jawaban tersembunyi, jika ada pertanyaan
editor-ladder = Tangga dari { $from } ke { $to }
editor-snake = Ular dari { $from } ke { $to }
editor-connect = Tambah tangga atau ular dari sini
editor-move-end = Pindahkan ujung ini
editor-remove = Hapus
editor-removed = Dihapus: { $connection }.
editor-now-ladder = Sekarang arahnya naik, jadi ular itu menjadi tangga.
editor-now-snake = Sekarang arahnya turun, jadi tangga itu menjadi ular.
editor-words-traded = Tulisan di kotak { $from } dan { $to } bertukar tempat.
editor-words-stay = Tulisan di kotak { $square } tetap di tempatnya.
editor-off-the-board = Di sana salah satu ujungnya akan keluar dari papan.
editor-ends-meet = Ujungnya yang lain ada di sini. Pilih kotak lain.

editor-action = Saat berhenti di sini
editor-action-none = Tidak terjadi apa-apa
editor-action-on = Maju
editor-action-back = Mundur
editor-action-steps = Jumlah kotak
editor-action-start = Kembali ke awal
editor-action-miss = Lewati satu giliran
editor-action-again = Lempar lagi
editor-action-on-by = Maju { $count } kotak
editor-action-back-by = Mundur { $count } kotak
editor-action-idle = Tulisan saja tidak mengubah langkah. Perlukah kotak ini melakukan yang tertulis?
editor-action-offer = Terapkan: { $action }
editor-actions-idle = Tulisan saja tidak mengubah langkah. Kotak-kotak ini belum melakukan yang tertulis: { $list }.
editor-actions-offer = Terapkan semua

editor-show-board = Papan
editor-questions = Pertanyaan
editor-cards-none = Belum ada pertanyaan. Jika Anda menambahkannya, pemain harus menjawab benar agar boleh maju.
editor-cards-bring = Sudah ada di dokumen atau spreadsheet? Tempelkan di halaman ini, atau tekan Buka.
editor-cards-find = Cari pertanyaan
editor-cards-none-found = Tidak ada pertanyaan dengan kata-kata itu.
editor-cards-unfinished = Pertanyaan ini belum ada teks atau jawaban benarnya: { $list }.
editor-card-add = Tambah pertanyaan
editor-card-new = Pertanyaan baru
editor-card-text = Pertanyaan
editor-card-answer = Jawaban benar
editor-card-wrong = Pilihan salah, satu per baris
editor-card-also = Jawaban lain yang diterima, satu per baris
editor-square-choices = Pilihan dan jawaban lain
editor-card-chosen = Pemain memilih di antara jawaban benar dan pilihan salah, yang diacak.
editor-card-typed = Jika pilihan salah tidak diisi, pemain mengetik jawabannya atau mengucapkannya.
editor-card-judged = Jika jawaban benar tidak diisi, teman sekelas yang menilai jawaban pemain.
editor-card-chosen-in-order = Pemain memilih di antara jawaban benar dan pilihan salah, sesuai urutan Anda.
editor-card-keeps-order = Pertahankan urutan pilihan saya
editor-card-answer-place = Letak jawaban benar
editor-card-answer-first = Paling awal
editor-card-answer-after = Setelah “{ $choice }”
editor-card-exact = Hanya terima ejaan yang persis sama, termasuk huruf kapital dan aksen
editor-card-within = Selisih bilangan yang diterima
editor-card-explanation = Penjelasan jawaban, jika perlu
editor-card-accept-halves = Terima juga { $list } secara terpisah
editor-card-try = Coba jawaban seperti yang mungkin diketik pemain
editor-card-try-right = Benar.
editor-card-try-again = Hampir. Pemain boleh mencoba sekali lagi, dengan petunjuk ini:
editor-card-try-wrong = Salah.
editor-card-place = Nomor
editor-card-up = Naikkan
editor-card-down = Turunkan
editor-card-removed = Pertanyaan { $number } dihapus: { $text }
editor-ask = Kapan bertanya?
editor-ask-landings = Di setiap kotak
editor-ask-landings-about = Jawaban salah membatalkan langkah. Jawaban benar menyelamatkan pion dari ular.
editor-ask-connections = Hanya di tangga dan ular
editor-ask-connections-about = Jawaban benar membuat pion naik tangga, atau lolos dari ular.
editor-ask-never = Tidak pernah
editor-ask-never-about = Hanya dadu yang menentukan.
editor-ask-own = Jika kotak berisi pertanyaan dan jawaban, pertanyaan itulah yang diajukan.

## The editor: how long a game takes

editor-length-heading = Lama permainan
editor-length = Sekitar { $minutes } menit
editor-length-short = Kurang dari semenit
editor-length-usual =
    Kebanyakan permainan berlangsung { $least } sampai { $most } menit, dengan { $seconds } detik per giliran.
editor-length-pace = Dihitung dengan { $seconds } detik per giliran.
editor-length-pace-asking =
    Dihitung dengan { $seconds } detik per giliran dan { $question } detik per pertanyaan, jika { $percent } dari 100
    jawaban benar.
editor-length-asks = Dalam satu permainan ada sekitar { $count } pertanyaan.
editor-length-endless = Mungkin tidak pernah selesai
editor-length-unknown = Terlalu lama untuk dihitung
editor-minutes = Waktu Anda (menit)
editor-fit = Sesuaikan dengan waktu itu
editor-fit-offer = Buat di papan { $rows } kali { $columns }
editor-needs-minutes = Tulis berapa menit permainan harus berlangsung.
editor-another = Susunan lain
editor-laid-out = Tangga dan ular sudah disusun ulang.
editor-counts = Jumlah tangga dan ular
editor-counts-about = Untuk susunan berikutnya. Kosongkan agar jumlahnya tetap seperti sekarang.
editor-assume = Kecepatan bermain kelas Anda
editor-assume-turn = Detik per giliran
editor-assume-question = Tambahan detik per pertanyaan
editor-assume-right = Jawaban benar dari 100
editor-ladders = Tangga
editor-snakes = Ular

## The editor: the game

editor-game-heading = Papan dan pemain
editor-rows = Baris
editor-columns = Kolom
editor-resize-connections = Di papan yang berakhir di { $finish }, tangga dan ular ini tidak akan muat: { $list }.
editor-resize-words = Di papan yang berakhir di { $finish }, tulisan di kotak-kotak ini tidak akan muat: { $list }.
editor-resize-actions = Di papan yang berakhir di { $finish }, aksi kotak-kotak ini tidak akan muat: { $list }.
editor-resize-offer = Susun ulang di papan { $rows } kali { $columns }
editor-resized = Tangga, ular, dan tulisan masih berada di nomor yang sama.
editor-players = Pemain
editor-player-name = Nama pemain { $number }
editor-game-language = Bahasa permainan
editor-intro = Pengantar untuk pemain

## The editor: the rules

editor-rules-heading = Aturan
editor-dice = Dadu
editor-dice-one = Satu dadu
editor-dice-two = Dua dadu
editor-overshoot = Jika lemparan melewati finis
editor-overshoot-stay = Pion tetap di tempat
editor-overshoot-bounce = Pion memantul mundur
editor-overshoot-win = Pemain menang
editor-roll-again = Lemparan yang memberi lemparan tambahan
editor-doubles = Angka kembar
editor-more-rules = Aturan lainnya
editor-third = Lemparan ketiga berturut-turut yang memberi lemparan tambahan
editor-third-play = Dihitung seperti biasa
editor-third-void = Tidak dihitung
editor-third-undo = Membatalkan seluruh giliran
editor-third-restart = Mengembalikan pion ke awal
editor-sides = Jumlah sisi dadu
editor-faces = Angka pada dadu
editor-start = Tempat pion mulai
editor-start-off-board = Di luar papan
editor-start-on-one = Di kotak 1
editor-enter-on = Lemparan agar pion masuk ke papan (apa saja, jika tidak ada yang dipilih)
editor-chain = Jika tangga atau ular berakhir di awal tangga atau ular lain, pion terus berjalan

## The editor: lessons

editor-lessons-heading = Pelajaran
editor-lessons-about =
    Skenario adalah urutan lemparan tetap yang menunjukkan satu hal kepada siswa, selalu dengan cara yang sama.
editor-scenario-add = Tambah skenario
editor-scenario-remove = Hapus skenario ini
editor-scenario-gone = Skenario itu sudah tidak ada.
editor-scenario-name = Nama
editor-scenario-shows = Yang harus ditunjukkan, secara berurutan
editor-scenario-show-more = Tambah hal untuk ditunjukkan…
editor-scenario-show-less = Hapus: { $event }
editor-scenario-rolls = Lemparan, misalnya 3 1 4
editor-scenario-pairs = Lemparan, misalnya 3+1 2+2
editor-scenario-wrong = Beri x setelah lemparan yang pertanyaannya dijawab salah, seperti 4x.
editor-needs-pairs = Dengan dua dadu, setiap lemparan berisi dua angka, misalnya 3+1.
editor-move = { $name } mendapat { $roll }: dari { $from } ke { $to }.
editor-scenario-more = Catatan dan kotak awal
editor-scenario-note = Catatan untuk siswa
editor-scenario-first = Yang melempar pertama
editor-scenario-start = Kotak awal (kosongkan untuk mulai seperti biasa)
editor-repair = Perbaiki skenario
editor-unmended-offer = Hapus { $count } skenario itu
editor-scenarios-misfit = Skenario berisi lemparan, kotak, atau pemain yang akan hilang karena perubahan ini.
editor-scenarios-misfit-offer = Ubah, lalu perbaiki skenario
editor-page = Isi halaman
editor-page-live = Main bebas, dengan lemparan acak
editor-page-practice = Latihan: menebak setiap langkah skenario
editor-page-odds = Grafik peluang papan ini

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
