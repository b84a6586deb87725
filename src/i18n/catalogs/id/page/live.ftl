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
