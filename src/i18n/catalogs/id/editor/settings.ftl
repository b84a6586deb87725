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
