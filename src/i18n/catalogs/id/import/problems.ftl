problem-key-two-ways =
    Jawabannya, { $text }, adalah label satu pilihan dan teks pilihan lain. Tulis label beserta teksnya.
problem-key-contradiction = Bagian-bagian jawabannya, { $text }, tidak menunjuk pilihan yang sama.
problem-key-several = Soal ini diberi dua jawaban yang berbeda.
problem-key-list-mismatch = Penomoran daftar jawaban tidak sama dengan penomoran soal.

problem-sheet-other-form = Format { $name } tidak dapat dibaca.
problem-sheet-forms-advice =
    Yang dapat dibaca adalah file permainan, halaman, teks biasa, CSV, serta .xlsx atau .ods tanpa kata sandi. Tulis
    tiap butir atau pertanyaan di baris sendiri, atau tiap tangga dan ular di satu baris di bawah judul kolom “dari” dan
    “ke”.
problem-not-utf8 = Pengodean file ini bukan UTF-8 atau UTF-16, atau file rusak di sini.
problem-not-utf8-advice = Simpan lagi dengan pengodean UTF-8.
problem-sheet-damaged = { $name } adalah buku kerja atau arsip zip yang rusak atau terpotong.
problem-sheet-save-again-advice = Buka file itu di program spreadsheet, lalu simpan lagi.
problem-sheet-empty = Semua lembar di { $name } kosong.
problem-file-too-large = { $name } lebih besar dari 1 MiB, batas untuk file permainan atau teks.
problem-sheet-too-large = { $name } terlalu besar untuk dibaca. Salin sel permainannya saja ke spreadsheet baru.
problem-limit-workbook = Ukurannya lebih dari { $most } MiB, batas untuk buku kerja.
problem-limit-unpacked = Setelah diekstrak, ukurannya lebih dari { $most } MiB, batas untuk buku kerja.
problem-limit-parts = Bagiannya lebih dari { $most }, batas untuk buku kerja.
problem-limit-elements = Elemen XML-nya lebih dari { $most }, batas untuk buku kerja.
problem-limit-styles = Gaya, fon, dan namanya melebihi batas untuk buku kerja.
problem-limit-cells = Selnya lebih dari { $most } atau teksnya lebih dari 1 MiB, batas untuk tabel.
problem-limit-range =
    Baris { $row }, kolom { $column } melewati batas tabel: { $rows } baris, dan kolom A sampai { $last }.

## Reading a sheet

problem-sheet-read =
    { $name } dibaca sebagai papan, dengan { $ladders } tangga, { $snakes } ular, dan tulisan di { $worded } kotak.
problem-sheet-deck = { $count } pertanyaan tidak berada di kotak mana pun, dan masuk ke tumpukan.
problem-list-read = { $name } dibaca sebagai daftar berisi { $count } butir.
problem-bank-read = { $name } dibaca sebagai pertanyaan, untuk tumpukan berisi { $count } kartu.
problem-sheet-columns = Dari kolom-kolomnya, { $uses }.
problem-column-from = { $column } adalah awal
problem-column-to = { $column } adalah akhir
problem-column-bottom = { $column } adalah ujung bawah
problem-column-top = { $column } adalah ujung atas
problem-column-square = { $column } adalah kotak
problem-column-text = { $column } adalah tulisan
problem-column-end-text = { $column } adalah tulisan akhir
problem-column-answer = { $column } adalah jawaban
problem-column-kind = { $column } adalah jenis
problem-column-action = { $column } adalah aksi
problem-column-question = { $column } adalah pertanyaan
problem-column-also = { $column } adalah jawaban benar lainnya
problem-column-choice = { $column } adalah pilihan
problem-column-explanation = { $column } adalah penjelasan
problem-column-picture = { $column } adalah gambar
problem-sheet-header = { $text } dianggap judul kolom.
problem-sheet-hidden-rows = Baris-baris ini tersembunyi, sehingga tidak dibaca: { $rows }.
problem-sheet-hidden-columns = Kolom-kolom ini tersembunyi, sehingga tidak dibaca: { $columns }.
problem-sheet-passed-over = Lembar { $first } di { $name } dilewati, dan lembar { $sheet } yang dibaca.
problem-sheet-unread-columns = Kolom yang tidak dibaca: { $columns }.
problem-sheet-title = { $text } dianggap judul.
problem-sheet-one-of-several = Lembar { $sheet } di { $name } dibaca, dan lembar lainnya tidak.
problem-sheet-size-assumed = Ukuran papan tidak disebutkan, jadi dianggap { $side } kali { $side }.
problem-sheet-size-advice =
    Untuk ukuran lain, tulis dua baris di atas tabel, seperti “baris, { $side }” dan “kolom, { $side }”.
problem-sheet-code-page = { $name } bukan UTF-8, jadi pengodeannya dianggap { $encoding }.
problem-sheet-encoding =
    Jika { $text } bukan yang Anda tulis, simpan lembarnya sebagai .xlsx atau .ods, lalu buka file itu.

problem-sheet-ends-on-zero =
    Ini berakhir di 0, jadi ini ular yang kembali ke awal. Untuk kotak tanpa ular, kosongkan sel akhirnya.
problem-sheet-unknown-kind = Jenis { $text } bukan tangga atau ular, jadi arahnya yang menentukan.
problem-sheet-unread = Ini tidak dibaca: { $text }.
problem-sheet-unread-advice =
    Baris papan memerlukan nomor kotak. Di atas tabel, yang dibaca adalah judul serta baris ukuran dan bahasa,
    masing-masing dengan nilainya di sel berikutnya.
problem-sheet-stray-cell-advice =
    Beri judul pada kolomnya. Jika ini lanjutan sel sebelumnya, apit tulisan sel itu dengan tanda petik.
problem-sheet-no-board = Tidak ditemukan papan, daftar, atau pertanyaan di { $name }.
problem-sheet-not-a-square = { $text } bukan nomor kotak.
problem-sheet-not-a-square-advice = Tulis angka kotaknya saja, tanpa tanda, titik, atau koma.
problem-sheet-no-square = Kotak awalnya belum ada.
problem-sheet-no-end = Kotak akhirnya belum ada.
problem-sheet-no-kind = Jenisnya tidak disebutkan, jadi bisa naik atau turun.
problem-sheet-no-kind-advice =
    Tulis “tangga” atau “ular” di setiap baris. Sel gabungan hanya berlaku untuk baris pertamanya.
problem-sheet-wrong-way-advice = Tukar kedua angkanya, atau ubah jenisnya.
problem-sheet-differ = { $first } dan { $second } diberikan untuk tempat yang sama. Sisakan salah satunya saja.
problem-sheet-reformatted = Sel ini berubah menjadi tanggal atau waktu: { $text }.
problem-sheet-bare-number = Angka ini dibaca sebagai { $text }, apa pun tampilannya di spreadsheet.
problem-sheet-reformatted-advice = Format sel sebagai teks, lalu ketik lagi.
problem-sheet-formula = Ini rumus yang nilainya tidak tersimpan.
problem-sheet-formula-failed = Rumus ini gagal dengan { $text }. Betulkan, atau ketik nilainya sebagai gantinya.
problem-sheet-not-an-action = { $text } bukan aksi.
problem-sheet-action-advice = Tulis “lewati giliran”, “lempar lagi”, “kembali ke awal”, “mundur 3”, atau “maju 2”.
problem-sheet-sparse = Papan akan sampai kotak { $square }, padahal hanya { $used } kotak yang dipakai.
problem-sheet-sparse-advice = Jika angka-angka ini adalah kotak, beri judul kolom “dari” dan “ke”, atau “kotak”.
problem-sheet-unknown-headers = Judul kolom { $text } tidak dikenal, jadi isi kolomnya hanya ditebak.
problem-sheet-unknown-columns =
    Tidak ada judul kolom yang dikenal, dan kolomnya lebih dari sekadar pertanyaan dan jawabannya.
problem-sheet-counts-or-squares = Angka-angka ini bisa berarti kotak, atau hanya nomor baris.
problem-sheet-list-or-questions = Beberapa baris tampaknya berisi jawaban, jadi ini bisa berupa soal atau daftar.
problem-sheet-nothing-to-play = Tidak ada yang bisa dimainkan di { $name }.
problem-sheet-open-quote = Tanda petik dibuka di sini, tetapi tidak ditutup di akhir selnya.
problem-sheet-open-quote-advice = Akhiri sel dengan tanda petik, dan tulis dua kali setiap tanda petik di dalamnya.
problem-sheet-unclear =
    Tulis judul kolom “dari”, “ke”, “teks”, dan “jawaban” satu kali di atas kolomnya, dan beri tiap tangga, ular, atau
    kotak baris sendiri.
problem-sheet-no-starts = Ini tidak menunjukkan kolom mana yang berisi kotak awal.
problem-sheet-more-numbers = Ada lebih dari dua kolom angka, dan dua mana pun bisa menjadi awal dan akhir.
problem-sheet-answer-or-end = { $text } bisa berupa jawaban, atau kotak tujuan.
problem-sheet-doubtful-end = Kolom { $text } dianggap kotak tujuan.
problem-sheet-runs-across = Baris ini diawali judul kolom, jadi tabelnya mendatar.
problem-sheet-two-lists = Kolom-kolom ini tidak menyebutkan awal dan akhir tiap tangga atau ular.
problem-sheet-two-meanings = Judul kolom { $text } berbeda artinya dalam bahasa yang berbeda.
problem-sheet-same-header = Judul kolom { $second } sama artinya dengan { $first }.

problem-list-too-long = Daftar berisi paling banyak { $most } butir, dan yang ini kelebihan.
problem-list-item-too-long = Butir ini berisi { $count } karakter, sedangkan satu kotak memuat paling banyak { $most }.
problem-list-no-room = Daftar ini berisi { $count } butir, sedangkan papan hanya memuat { $room }.
problem-bank-banner = Baris di atas judul kolom dilewati, mulai dari { $text }.
problem-bank-instructions = Baris ini dianggap petunjuk, dan dilewati.
problem-bank-no-answer = { $text } tidak punya jawaban, jadi kelas yang akan menilainya.
problem-bank-headers-advice =
    Beri judul kolom, seperti “pertanyaan” dan “jawaban”, atau “pertanyaan”, “A”, “B”, “C”, dan “kunci”.
problem-bank-place-or-text = { $text } bisa berupa pilihan yang benar itu sendiri, atau urutannya di antara pilihan.
problem-bank-place-or-text-advice = Namai kolom ini “teks benar” atau “nomor benar”.
problem-bank-zero-or-one =
    { $text } bisa menghitung pilihan dari 0 atau dari 1. Tulis huruf atau teks pilihan yang benar.
problem-left-out = { $text } tidak disertakan.
problem-left-out-no-question = Pertanyaannya tidak ada.
problem-left-out-none-right = Tidak disebutkan jawaban mana yang benar.
problem-left-out-several-right = Pilihan benarnya ada beberapa, sedangkan kartu hanya punya satu.
problem-left-out-not-a-choice = Jawabannya, { $text }, tidak ada di antara pilihannya.
problem-left-out-other-way = Jawabannya, { $text }, tidak ditulis seperti jawaban lain di kolomnya.
problem-left-out-comma =
    Barisnya kelebihan satu sel, { $text }. Apit teks yang berkoma dengan tanda kutip, atau beri judul pada kolom itu.
problem-left-out-choices = Pilihannya lebih dari { $most }.
problem-left-out-kind = Jenisnya tidak dapat ditanyakan permainan ini, seperti menjodohkan atau esai.
problem-left-out-range = Jawabannya harus berupa angka, semuanya dengan toleransi yang sama.
problem-left-out-long = Teks pada kartu paling banyak { $most } karakter.
problem-left-out-media =
    Kartu menampilkan satu gambar PNG, JPEG, GIF, atau WebP bersama soalnya, tanpa gambar lain, suara, atau video.
problem-left-out-wildcard =
    Jawabannya memuat * yang mewakili teks apa saja, sedangkan kartu memerlukan tiap jawaban secara lengkap.
problem-bank-other-feedback =
    Kartu hanya punya satu penjelasan, jadi umpan balik lain untuk tiap jawaban tidak disimpan.
problem-bank-damaged-xml = XML Moodle ini rusak atau terpotong di sini. Ekspor lagi soal-soalnya.

problem-counted-wrong = { $text } seharusnya jumlah baris di bawahnya, yaitu { $found }.
problem-counted-kinds = Daftarnya bukan satu untuk ular dan satu untuk tangga.
problem-counted-advice =
    Tulis jumlahnya, lalu baris sebanyak itu berisi awal dan akhir, kemudian hal yang sama untuk jenis lainnya. Ular
    berawal di kepalanya.
problem-counted-boards =
    Ini menyebut { $boards } papan, padahal permainan hanya punya satu. Simpan satu papan di tiap file.
problem-counted-more = Ini muncul setelah akhir papan dan pemainnya. Hapus ini dan semua di bawahnya.
problem-loose-item = Butir ini memerlukan satu awal dan satu akhir, atau kotak dan tulisannya.
problem-loose-value = { $key } harus diberikan satu kali, sebagai angka atau teks.
