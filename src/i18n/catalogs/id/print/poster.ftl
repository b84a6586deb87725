## The poster

poster-print-hint = Cetak halaman ini, atau simpan sebagai PDF. Papan akan membesar memenuhi kertas yang dipilih.
poster-large-hint = Di kertas A3, lebih banyak tulisan yang muat di kotaknya.
poster-cards-hint = Kartu pertanyaan dicetak terpisah.
poster-rules-heading = Cara bermain
poster-guide-roll = Lempar dan maju
poster-guide-question = Jawab pertanyaan
poster-guide-ladder = Naik tangga
poster-guide-snake = Turun lewat ular
poster-guide-forward = Maju
poster-guide-back = Mundur
poster-guide-start = Kembali ke awal
poster-guide-roll-again = Lempar lagi
poster-guide-miss-turn = Kehilangan giliran
poster-guide-win = Duluan ke { $finish }, menang
poster-sheets-hint =
    Cetak halaman ini dengan ukuran aslinya pada satu sisi kertas A4 atau Letter. Setelah disambung, lebar posternya
    { $width } cm dan tingginya { $height } cm.
poster-sheet-place = Lembar { $number } dari { $count }: baris { $row }, kolom { $column }
poster-sheet-instruction = Gunting mengikuti garis putus-putus. Lalu rekatkan lembar-lembarnya menurut urutan nomornya.
poster-sheet-glue = Rekatkan lembar { $number } di sini
poster-need-heading = Yang diperlukan
poster-need-counters = Setiap pemain perlu satu pion.
poster-need-die = Siapkan juga satu dadu.
poster-need-dice = Siapkan juga dua dadu.
poster-need-die-sides = Siapkan juga satu dadu berangka 1 sampai { $sides }.
poster-need-dice-sides = Siapkan juga dua dadu, masing-masing berangka 1 sampai { $sides }.
poster-need-die-listed = Siapkan juga satu dadu dengan angka-angka ini: { $faces }.
poster-need-dice-listed = Siapkan juga dua dadu, masing-masing dengan angka-angka ini: { $faces }.
poster-need-cards = Siapkan juga kartu pertanyaan.
poster-start-heading = Untuk memulai
poster-start-off-board = Letakkan semua pion di “{ $start }”, tepat sebelum kotak 1.
poster-start-on-one = Letakkan semua pion di kotak 1.
poster-start-order = Pilih siapa yang main pertama, lalu bermainlah bergiliran.
poster-start-entry = Untuk masuk ke papan, kamu harus mendapat { $rolls }. Lalu majulah sebanyak angka itu.
poster-turn-heading = Saat giliranmu
poster-turn-die = Lempar dadu, lalu majulah sebanyak angkanya, mengikuti urutan nomor kotak.
poster-turn-dice = Lempar kedua dadu, jumlahkan angkanya, lalu majulah sebanyak itu, mengikuti urutan nomor kotak.
poster-turn-sharing = Satu kotak boleh diisi beberapa pion.
poster-again-doubles = Kalau angka kedua dadu sama, lempar lagi, meskipun tadi kamu tidak bisa bergerak.
poster-again-rolls = Kalau kamu mendapat { $rolls }, lempar lagi, meskipun tadi kamu tidak bisa bergerak.
poster-third-play = Ini boleh terjadi berapa kali pun berturut-turut.
poster-third-void =
    Tetapi kalau itu terjadi untuk ketiga kalinya dalam satu giliran, jangan bergerak: giliranmu selesai.
poster-third-undo =
    Tetapi kalau itu terjadi untuk ketiga kalinya dalam satu giliran, kembalilah ke tempatmu di awal giliran: giliranmu
    selesai.
poster-third-restart =
    Tetapi kalau itu terjadi untuk ketiga kalinya dalam satu giliran, kembalilah ke awal: giliranmu selesai.
poster-landing-heading = Naik dan turun
poster-landing-ladder = Kalau kamu berhenti di kaki tangga, naiklah ke puncaknya.
poster-landing-snake = Kalau kamu berhenti di kepala ular, turunlah ke ekornya.
poster-chains-on = Kalau dari situ kamu tiba di kaki tangga atau kepala ular lain, ikuti yang itu juga.
poster-chains-off = Kalau dari situ kamu tiba di kaki tangga atau kepala ular lain, tetaplah di sana.
poster-signs-heading = Tanda
poster-sign-forward = Majulah sebanyak angka pada panah.
poster-sign-back = Mundurlah sebanyak angka pada panah.
poster-sign-start = Kembalilah ke awal.
poster-sign-roll-again = Lempar lagi.
poster-sign-miss-turn = Giliranmu berikutnya dilewati.
poster-signs-chain-on = Kalau tanda, tangga, atau ular membawamu ke tanda, tangga, atau ular lain, ikuti juga.
poster-signs-chain-off = Kalau tanda, tangga, atau ular membawamu ke tanda, tangga, atau ular lain, tetaplah di sana.
poster-signs-one-roll = Kalau tanda dan lemparanmu sama-sama memberi lemparan tambahan, kamu hanya melempar sekali lagi.
poster-signs-count-afresh = Setelah tanda lempar lagi, hitung lemparanmu seperti pada giliran baru.
poster-signs-no-roll = Kalau harus kehilangan giliran, kamu tidak melempar lagi, berapa pun lemparanmu.
poster-questions-heading = Pertanyaan
poster-ask-landings = Di mana pun pionmu berhenti setelah dadu dilempar, jawab dulu satu pertanyaan.
poster-ask-own-landings = Kalau lemparan dadu membawamu ke kotak yang ada pertanyaannya, jawab dulu.
poster-ask-connections = Kalau lemparan dadu membawamu ke kaki tangga atau kepala ular, jawab dulu satu pertanyaan.
poster-ask-own-connections =
    Kalau lemparan dadu membawamu ke kaki tangga atau kepala ular, dan di sana ada pertanyaan, jawab dulu.
poster-ask-cards =
    Kocok kartu dan letakkan tertelungkup. Pemain lain mengambil kartu teratas dan membacakannya untukmu. Kalau semua
    sudah terpakai, kocok lagi.
poster-ask-key = Kunci jawaban memuat tiap jawaban menurut nomor kartunya.
poster-ask-judge = Kalau kartu tidak punya jawaban pasti, pemain lain yang menilai jawabanmu.
poster-ask-own-first = Kalau kotak itu punya pertanyaan sendiri, jawab yang itu dan jangan ambil kartu.
poster-ask-own-answers = Jawaban pertanyaan di kotak ada di lembar jawaban.
poster-answering-heading = Benar atau salah
poster-answer-snake = Di kepala ular, jawaban benar menyelamatkanmu: tetaplah di sana. Kalau salah, turunlah.
poster-answer-step-back =
    Di tanda yang menyuruh mundur, jawaban benar menyelamatkanmu: tetaplah di sana. Kalau salah, ikuti tandanya.
poster-answer-ladder = Di kaki tangga, naiklah kalau jawabanmu benar. Kalau salah, tetaplah di kaki tangga.
poster-answer-elsewhere =
    Di tempat lain, melangkahlah seperti biasa kalau jawabanmu benar. Kalau salah, kembalilah ke tempatmu sebelum
    melempar.
poster-answer-anywhere =
    Kalau jawabanmu benar, melangkahlah seperti biasa. Kalau salah, kembalilah ke tempatmu sebelum melempar.
poster-answer-finish = Untuk menang, kamu juga harus menjawab benar di kotak terakhir.
poster-answer-ends-turn = Jawaban salah mengakhiri giliranmu, jadi kamu tidak melempar lagi.
poster-reading-heading = Tulisan
poster-reading-aloud = Saat kamu berhenti di kotak bertulisan, atau naik atau turun ke sana, bacalah dengan nyaring.
poster-reading-signs = Kalau ada gambar balon kata, cari nomor kotaknya di daftar tulisan.
poster-reading-questions =
    Kalau isinya pertanyaan, cobalah menjawab, lalu periksa lembar jawaban. Benar atau salah, kamu tidak kehilangan
    langkah.
poster-reading-other-questions =
    Pertanyaan di kotak lain hanya untuk seru-seruan: periksa lembar jawaban, tetapi benar atau salah, kamu tidak
    kehilangan langkah.
poster-reading-choices = Kalau pertanyaan di kotak punya pilihan, lihat di daftar tulisan.
poster-winning-heading = Cara menang
poster-winning = Pemain pertama yang tiba di { $finish } menang.
poster-overshoot-stay = Angkanya harus pas: kalau kelebihan, tetaplah di tempat.
poster-overshoot-bounce =
    Angkanya harus pas: kalau kelebihan, hitung maju sampai { $finish } lalu mundur, dan berhentilah saat hitungan
    habis.
poster-overshoot-win = Angkanya tidak harus pas.
poster-traps = Pion di { $squares } tidak akan pernah tiba di sana. Kalau semua terjebak, permainan selesai.
poster-unwinnable = Di papan ini, tidak ada pion yang bisa tiba di sana.
poster-cutouts-heading = Untuk digunting
poster-cutouts-counters = Gunting satu pion untuk setiap pemain.
poster-cutouts-die =
    Untuk membuat dadu, gunting pada garis utuh, lipat pada garis putus-putus, lalu rekatkan lidah lemnya di dalam.
poster-cutouts-cards =
    Kalau tidak punya dadu seperti itu, gunting kartu-kartu ini dan kocok dalam gelas. Sebagai ganti setiap dadu, ambil
    satu kartu tanpa melihat, lalu kembalikan.
poster-list-heading = Daftar tulisan
poster-answers-heading = Jawaban
poster-answers-note = Letakkan lembar ini tertelungkup, atau berikan kepada orang yang tidak ikut bermain.

poster-ask-rounds =
    Mulailah setiap babak dengan satu pertanyaan untuk semua. Tulis jawaban kalian, lalu tunjukkan bersama-sama.
poster-ask-round-cards =
    Kocok kartu dan letakkan tertelungkup. Salah satu dari kalian mengambil kartu teratas dan membacakannya. Kalau semua
    sudah terpakai, kocok lagi.
poster-answer-rounds =
    Kalau jawabanmu benar, mainkan giliranmu di babak ini. Kalau salah, tetaplah di tempat. Tidak ada jawaban yang
    menyelamatkanmu dari ular, dan lemparan tambahan tidak perlu pertanyaan.
