## The page and its controls

page-source-comment =
    Ini halaman permainan Ular Tangga. Jika yang terlihat adalah kode sumbernya, unduh file ini dan buka di peramban
    web. Tidak perlu koneksi internet.
page-without-script =
    Ini pratinjau. Untuk permainan lengkap, buka halaman ini di peramban web versi baru, atau lewat tautan di ponsel.
button-roll = Lempar
button-back = Kembali
button-forward = Maju
button-reset = Ulang
button-link = Tautan ke langkah ini
button-rules = Aturan di bawah
button-odds = Peluang
button-now = Ke langkah terbaru
label-positions = Posisi
label-tape = Urutan lemparan
label-history = Riwayat
label-choices = Pilihan permainan
label-scrolling-board = Papan yang bisa digulir
label-row = Buka langkah { $move }
legend-from = Kotak asal
legend-tentative = Kotak sementara
legend-final = Kotak akhir
history-hint =
    Setiap lemparan menambah satu baris di sini; pilih baris untuk membuka langkahnya. Tombol panah kiri untuk mundur,
    dan panah kanan untuk maju.
tape-used = { $used } dari { $all } terpakai
player-next = berikutnya
player-missing = kehilangan giliran
player-winner = pemenang
banner-winner = { $winner } menang!
status-tape-spent = Tidak ada lemparan lagi: peragaan selesai tanpa pemenang.
status-already-won = Tidak ada lemparan lagi: { $winner } pemenangnya.
status-taken-back = Langkah { $move } dibatalkan; sekarang giliran { $next }.
status-nothing-to-take-back = Tidak ada lemparan yang bisa dibatalkan.
status-nothing-to-play-again = Tidak ada lemparan yang bisa diulang.
status-looking = Langkah { $move } dari { $all }.
status-bad-link = Tautan itu tidak cocok dengan halaman ini.
status-link-copied = Tautan sudah disalin.
status-link-shown = Tautan siap disalin.
status-link-local = Tautan ini hanya berfungsi di komputer ini.
status-link-part = Tambahkan di akhir alamat halaman ini.

plain-keys = Maju dan mundur dengan tombol panah bawah dan atas.
plain-cut = Pratinjau ini berhenti di langkah { $move }. Sisanya ada di tabel di bawah.
plain-real-die =
    Untuk bermain sekarang, ambil { $dice ->
        [1] satu dadu
       *[other] dua dadu
    } sungguhan dan satu pion untuk tiap pemain, lalu ikuti aturan di bawah.

page-editor-opens-it = Untuk mengubah permainan ini, buka file ini di editor snakes.
