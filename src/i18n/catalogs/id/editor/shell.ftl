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
