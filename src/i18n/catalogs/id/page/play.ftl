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

## The live game

live-name = Main bebas
live-setup = lemparan acak
live-origin = Semua lemparan acak.
live-opening = Tekan Lempar untuk melempar dadu. { $next } main pertama.
live-new-game = Permainan baru! Tekan Kembali kalau kamu mau yang tadi.
live-restored = Ini permainan yang tadi.
live-resumed = Ini permainan terakhirmu.
live-trapped = Tidak ada lagi yang bisa mencapai finis, jadi permainan selesai.
live-whose-turn = Giliranmu, { $name }!
live-computer-turn = Komputer melempar untuk { $name }.
live-computer-waits = Tekan Lempar, lalu komputer bermain untuk { $name }.
live-game-over = Permainan selesai.
live-looking-back = Melihat lagi langkah { $move } dari { $all }
live-tape-over = Itu lemparan terakhir.
live-already-won = { $winner } sudah menang! Tekan Main lagi untuk permainan baru.
kept-heading = Permainanmu sebelumnya
more-heading = Langkah dan tautan
button-full-screen = Layar penuh
button-leave-full-screen = Keluar dari layar penuh
button-again = Main lagi
button-resume = Lanjutkan permainan terakhirmu

players-heading = Pemain
players-count = Berapa pemain?
players-name = Nama pemain { $number }
players-computer = Komputer
players-computer-label = Komputer melempar untuk pemain { $number }
players-renamed = Pemain { $number } sekarang bernama { $name }.
players-name-taken = Nama setiap pemain harus berbeda, jadi yang ini tetap { $name }.
players-computer-on = Sekarang komputer melempar untuk { $name }.
players-computer-off = Komputer tidak lagi melempar untuk { $name }.

keep-heading = Simpan permainan ini sebagai skenario
keep-help =
    Untuk membuat pelajaran dari lemparan sejauh ini, tempel teks ini ke bagian "scenarios" dalam file permainan yang
    jumlah pemainnya sama.
keep-label = Permainan ini sebagai skenario
keep-name = Permainan yang layak disimpan

## Words on squares

words-heading = Tulisan di kotak
words-answer = Jawaban:
words-hint = Pilih kotak untuk membaca tulisannya.
button-reveal = Lihat jawaban

question-whose = Pertanyaan untukmu, { $name }!
question-field = Ketik jawabanmu
question-check = Periksa
question-right = Benar
question-wrong = Belum tepat
question-go-on = Selesai
question-response = Jawabanmu:
question-last-try = Tadi jawabanmu hampir benar. Coba sekali lagi.
question-correction = Jawaban yang benar: { $answer }.
question-reopened = Ini pertanyaannya lagi. Tekan Kembali sekali lagi untuk membatalkan lemparan.
question-marks = { $right } dari { $total }
question-marks-label = Jawaban benar
question-list-heading = Pertanyaan
question-missed-heading = Pertanyaan untuk dipelajari lagi ({ $count })
question-missed-with = Jawaban { $name }: { $response }
question-missed-by = Belum tepat: { $name }
question-print = Cetak daftar ini
