### Indonesian. Model-translated, and not checked by native speakers.
### Terms: token pion, square kotak, board papan, roll lemparan, die dadu, double angka kembar, turn giliran,
### move langkah, ladder tangga, snake ular, connection jalur, chain berantai, finish finis, tape pita,
### scenario skenario, demonstration peragaan, live game main bebas, match pertandingan, layout susunan.
### A player is "kamu", and the teacher in the editor is "Anda".

## Numbers and lists

language-name = Bahasa Indonesia
number-thousand = 1.000
number-long = 1.234.567,89
list-separator = ,{" "}
list-long-separator = ;{" "}
list-and = { $others } dan { $last }
list-or = { $others } atau { $last }
list-range = { $first } sampai { $last }

## The rules

rules-heading = Aturan
rules-own = Ini aturan khusus papan ini, bukan aturan dari produsen mana pun.
rules-connections-heading = Jalur
rules-ladder-from = Tangga dari
rules-snake-from = Ular dari
rules-connection-to = Ke

rule-start-heading = Mulai
rule-start-off-board = Pion mulai di luar papan, di 0.
rule-start-on-one = Pion mulai di kotak 1.
rule-start-sharing = Pion boleh berbagi kotak, dan tidak pernah saling memengaruhi.
rule-start-entry = Pion di 0 perlu lemparan { $rolls } untuk masuk, lalu maju sebanyak lemparan itu.

rule-dice-heading = Lemparan yang sah
rule-one-die = Lemparan memakai satu dadu berangka 1 sampai { $sides }.
rule-two-dice = Lemparan adalah jumlah dua dadu, masing-masing berangka 1 sampai { $sides }.
rule-one-die-listed = Lemparan memakai satu dadu dengan sisi-sisi berpeluang sama ini: { $faces }.
rule-two-dice-listed = Lemparan adalah jumlah dua dadu, masing-masing dengan sisi-sisi berpeluang sama ini: { $faces }.
rule-dice-move = Pion maju sebanyak angka itu.

rule-turns-heading = Giliran
rule-no-bonus = Satu giliran adalah satu lemparan. Tidak ada bonus untuk lemparan apa pun.
rule-no-bonus-six = Satu giliran adalah satu lemparan. Tidak ada bonus untuk angka enam atau lemparan lain.
rule-no-bonus-doubles = Satu giliran adalah satu lemparan. Tidak ada bonus untuk angka kembar atau lemparan lain.
rule-again-doubles = Angka kembar memberi lemparan tambahan, meskipun pion tidak bisa bergerak.
rule-again-rolls = Lemparan { $rolls } memberi lemparan tambahan, meskipun pion tidak bisa bergerak.
rule-third-play = Lemparan seperti itu boleh terjadi berturut-turut tanpa batas.
rule-third-void = Yang ketiga berturut-turut tidak dihitung: pion tetap di tempat, dan giliran berganti.
rule-third-undo =
    Yang ketiga berturut-turut membatalkan giliran: pion kembali ke tempatnya di awal giliran, dan giliran berganti.
rule-third-restart = Yang ketiga berturut-turut mengembalikan pion ke awal, dan giliran berganti.

rule-landing-heading = Berhenti
rule-landing =
    Yang dihitung hanya kotak tempat berhenti: pion naik dari kaki tangga dan turun dari kepala ular, tetapi tidak jika
    hanya lewat. Arahnya tidak bisa dibalik: puncak tangga dan ekor ular tidak membawa pion ke mana pun.

rule-chains-heading = Jalur berantai
rule-chains-on = Jalur bisa berantai: jika satu jalur berakhir di awal jalur lain, pion terus berjalan.
rule-chains-off =
    Jalur tidak berantai: satu langkah memakai paling banyak satu tangga atau ular, meskipun berakhir di awal jalur
    lain.

rule-finish-heading = Finis
rule-finish = Pion pertama yang tiba di { $finish } langsung menang.
rule-overshoot-stay = Finis harus pas: jika lemparan akan melewati finis, pion tetap di tempat.
rule-overshoot-bounce =
    Finis harus pas: jika lemparan melewati finis, pion memantul mundur sebanyak kelebihannya, dan itulah kotak
    tempatnya berhenti.
rule-overshoot-win = Lemparan tidak harus pas: yang melewati finis juga menang.

rule-traps-heading = Jebakan
rule-traps = Pion di { $squares } tidak akan pernah mencapai finis, jadi permainan bisa saja tanpa pemenang.

rule-chance-heading = Unsur acak
rule-chance-fixed = Lemparan sudah ditentukan, tidak acak: semuanya dari pita, jadi hasilnya selalu sama.
rule-chance-both = Dalam main bebas, lemparan acak. Dalam peragaan, lemparan sudah ditentukan oleh pitanya, tidak acak.
rule-chance-random = Lemparan diacak oleh peramban, dan semua sisi dadu berpeluang sama.

## One move

roll-of-two-dice = { $roll } ({ $faces })
move-plain = { $actor } mendapat { $roll } dan maju dari { $from } ke { $to }.
move-endpoint =
    { $actor } mendapat { $roll } dan maju dari { $from } ke { $to }. Di sana ada akhir jalur, tetapi tidak ada awal
    jalur.
move-exact = { $actor } mendapat { $roll } dan berhenti pas di { $to }.
move-past-finish = { $actor } mendapat { $roll } dan melewati finis, jadi dianggap tiba di { $to }.
move-stay = { $actor } mendapat { $roll }, tetapi { $tentative } melewati finis, jadi { $actor } tetap di { $from }.
move-climb = { $actor } mendapat { $roll }, berhenti di { $landing }, lalu naik tangga ke { $to }.
move-slide = { $actor } mendapat { $roll }, berhenti di { $landing }, lalu turun lewat ular ke { $to }.
move-chain =
    { $actor } mendapat { $roll }, berhenti di { $landing }, lalu mengikuti tangga atau ular satu demi satu ke { $to }.
move-bounce = { $actor } mendapat { $roll }, melewati finis, lalu memantul mundur ke { $to }.
move-bounce-climb = { $actor } mendapat { $roll }, memantul mundur ke { $landing }, lalu naik tangga ke { $to }.
move-bounce-slide = { $actor } mendapat { $roll }, memantul mundur ke { $landing }, lalu turun lewat ular ke { $to }.
move-bounce-chain =
    { $actor } mendapat { $roll }, memantul mundur ke { $landing }, lalu mengikuti tangga atau ular satu demi satu ke
    { $to }.
move-unused-ladder = Di sana ada kaki tangga, tetapi satu langkah hanya memakai satu tangga atau ular.
move-unused-snake = Di sana ada kepala ular, tetapi satu langkah hanya memakai satu tangga atau ular.
move-waiting = { $actor } mendapat { $roll }, tetapi perlu lemparan { $rolls } untuk masuk ke papan.
move-waiting-other = { $actor } mendapat { $roll }, tetapi perlu angka lain untuk masuk ke papan.
move-third-six = { $actor } mendapat angka enam tiga kali berturut-turut.
move-third-double = { $actor } mendapat angka kembar tiga kali berturut-turut.
move-third-other = { $actor } mendapat { $roll }, angka keberuntungan ketiga berturut-turut.
move-void = Lemparan ini tidak dihitung, jadi { $actor } tetap di { $from }.
move-undone = Gilirannya batal, jadi { $actor } kembali ke { $to }.
move-restart = Jadi, { $actor } kembali ke awal.

turn-passes = Sekarang giliran { $next }.
turn-wins = { $actor } pemenangnya!
turn-again-six = Angka enam memberi lemparan tambahan, jadi { $actor } melempar lagi.
turn-again-double = Angka kembar memberi lemparan tambahan, jadi { $actor } melempar lagi.
turn-again-other = Lemparan { $roll } memberi lemparan tambahan, jadi { $actor } melempar lagi.
turn-no-bonus = Angka enam tidak memberi bonus, jadi sekarang giliran { $next }.
turn-tape-ends = Sekarang giliran { $next }, dan peragaan selesai tanpa pemenang.

## The table of moves

column-turn = Giliran
column-move = Langkah
column-player = Pemain
column-from = Dari
column-roll = Dadu
column-tentative = Kotak sementara
column-connection = Jalur
column-final = Akhir
column-live-tentative = Hitung sampai
column-live-connection = Tangga atau ular
column-live-final = Kini di

cell-climb = Naik { $start }→{ $end }
cell-slide = Turun { $start }→{ $end }
cell-no-chain = { $connection }; tidak berantai
cell-none = Tidak ada
cell-none-endpoint = Tidak ada; akhir jalur bukan awalnya
cell-none-stay = Tidak ada; kelebihan, jadi diam
cell-none-bounce = Tidak ada; memantul
cell-none-past-finish = Tidak ada; melewati finis
cell-none-waiting = Tidak ada; menunggu masuk
cell-none-void = Tidak ada; ketiga berturut-turut, tidak dihitung
cell-none-undone = Tidak ada; ketiga berturut-turut, giliran batal
cell-none-restart = Tidak ada; ketiga berturut-turut, kembali ke awal
cell-bounced = { $tentative }, mundur ke { $landing }
cell-rolls-again = { $roll }, lempar lagi

## Scenarios

scenario-token = { $name } di { $square }
scenario-one-roll = lemparan { $roll }
scenario-few-rolls = lemparan { $rolls }
scenario-many-rolls = { $count } lemparan tetap
scenario-from-start = Pita lemparan tetap, dimainkan dari awal.
scenario-staged-unreached = Posisi diatur: { $tokens }. Posisi ini tidak dicapai oleh pita utama.
scenario-staged = Posisi diatur: { $tokens }. Posisi ini disiapkan secara manual.
scenario-opening = Tekan Lempar untuk memainkan pita lemparan tetap satu per satu; { $next } main pertama.
scenario-staged-opening = Posisi peragaan ini sudah diatur; tekan Lempar untuk memainkannya, mulai dari { $next }.
scenario-tape = Pita: { $rolls }.
scenario-tape-empty = Pitanya kosong.
scenario-end-winner = Posisi akhir: { $tokens }. { $winner } pemenangnya.
scenario-end-no-winner = Posisi akhir: { $tokens }. Berikutnya giliran { $next }. Peragaan selesai tanpa pemenang.
scenario-onward = Sekarang coba “{ $name }”.

## The page and its controls

page-source-comment =
    Ini halaman permainan Ular Tangga. Jika yang terlihat adalah kode sumbernya, unduh file ini dan buka di peramban
    web. Tidak perlu koneksi internet.
page-without-script = Untuk melempar dadu sendiri, buka halaman ini di peramban web versi baru.

button-roll = Lempar
button-back = Kembali
button-reset = Ulang
button-link = Tautan ke langkah ini
button-rules = Aturan di bawah

label-positions = Posisi
label-tape = Pita
label-history = Riwayat
label-choices = Pilihan permainan
label-scrolling-board = Papan, yang bisa digulir
label-row = Buka langkah { $move }

legend-from = Kotak asal
legend-tentative = Kotak sementara
legend-final = Kotak akhir
history-hint =
    Setiap lemparan menambah satu baris di sini; pilih baris untuk membuka langkahnya. Tombol panah kiri untuk mundur,
    dan panah kanan untuk maju.
tape-used = { $used } dari { $all } terpakai
player-next = berikutnya
player-winner = pemenang
banner-winner = { $winner } menang!

status-tape-spent = Tidak ada lemparan lagi: peragaan selesai tanpa pemenang.
status-already-won = Tidak ada lemparan lagi: { $winner } pemenangnya.
status-taken-back = Langkah { $move } dibatalkan; sekarang giliran { $next }.
status-nothing-to-take-back = Tidak ada lemparan yang bisa dibatalkan.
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

## Practice

practice-offer = Latihan: tebak hasil tiap lemparan
practice-question = { $actor } ada di { $from } dan mendapat { $faces }.
practice-field = Ketik atau ketuk kotak akhirnya
practice-guessed = Tebakanmu { $guess }; tekan Lempar untuk memeriksanya.
practice-no-guess = Ketik atau ketuk satu kotak dulu.
practice-not-a-square = Kotak itu tidak ada di papan ini. Coba lagi.
practice-right = Benar, { $guess }!
practice-miss = Bukan { $guess }, jadi hitung lagi lemparannya dari { $from }.
practice-miss-waiting = Bukan { $guess }, karena pion tidak bisa masuk dengan lemparan { $roll }.
practice-miss-third = Bukan { $guess }, karena lemparan ketiga berturut-turut tidak dijalankan.
practice-miss-stay = Bukan { $guess }, karena lemparan itu melewati finis, padahal finis harus pas.
practice-miss-bounce = Bukan { $guess }, karena lemparan itu melewati finis, lalu pion memantul mundur.
practice-miss-past-finish = Bukan { $guess }, karena lemparan itu melewati finis, dan di sini itu berarti menang.
practice-miss-passing = Bukan { $guess }, karena tangga atau ular yang hanya dilewati tidak berpengaruh.
practice-miss-reversed = Bukan { $guess }, karena tangga atau ular hanya berlaku satu arah.
practice-miss-chain = Bukan { $guess }, karena satu langkah hanya memakai satu jalur.
practice-miss-ladder = Bukan { $guess }, karena kamu berhenti di kaki tangga, padahal pion masih harus naik.
practice-miss-snake = Bukan { $guess }, karena kamu berhenti di kepala ular, padahal pion masih harus turun.
practice-seen-before = Kamu sudah melihat langkah ini, jadi skornya tetap.
practice-score = Tebakan pertama: { $right } dari { $total } benar
practice-score-skipped = Tebakan pertama: { $right } dari { $total } benar; dilewati: { $skipped }
practice-ending = Itu lemparan terakhir. Benar pada tebakan pertama: { $right } dari { $all }.

## The worksheet

worksheet-name = Nama
worksheet-date = Tanggal
worksheet-task =
    Mainkan setiap lemparan sesuai aturan, dan isi bagian yang kosong. Di kolom jalur, tulis Naik, Turun, atau Tidak
    ada.
worksheet-key = Kunci jawaban

## The board

board-start = Mulai
board-finish = Finis
board-description = Papan { $rows } kali { $columns } dengan { $ladders } tangga dan { $snakes } ular

## The poster

poster-print-hint = Cetak halaman ini, atau simpan sebagai PDF. Papan akan membesar memenuhi kertas yang dipilih.
poster-large-hint = Di kertas A3, lebih banyak tulisan yang muat di kotaknya.
poster-rules-heading = Cara bermain

poster-need-heading = Yang diperlukan
poster-need-counters = Setiap pemain perlu satu pion.
poster-need-die = Siapkan juga satu dadu.
poster-need-dice = Siapkan juga dua dadu.
poster-need-die-sides = Siapkan juga satu dadu berangka 1 sampai { $sides }.
poster-need-dice-sides = Siapkan juga dua dadu, masing-masing berangka 1 sampai { $sides }.
poster-need-die-listed = Siapkan juga satu dadu dengan angka-angka ini: { $faces }.
poster-need-dice-listed = Siapkan juga dua dadu, masing-masing dengan angka-angka ini: { $faces }.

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

poster-reading-heading = Tulisan
poster-reading-aloud = Saat kamu berhenti di kotak bertulisan, atau naik atau turun ke sana, bacalah dengan nyaring.
poster-reading-signs = Kalau ada gambar balon kata, cari nomor kotaknya di daftar tulisan.
poster-reading-questions =
    Kalau isinya pertanyaan, cobalah menjawab, lalu periksa lembar jawaban. Benar atau salah, kamu tidak kehilangan
    langkah.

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
poster-answers-note = Letakkan lembar ini terbalik, atau berikan kepada orang yang tidak ikut bermain.

## The odds: figures

odds-percent = { $number }%
odds-percent-under = kurang dari { $percent }
odds-percent-over = lebih dari { $percent }
odds-infinite = tak hingga

## The odds: the headlines

odds-heading = Peluang
odds-method = Angka-angka ini dihitung dari aturan, bukan disimulasikan, untuk lemparan acak sejak awal permainan.
odds-turn-is-a-roll = Dengan aturan ini, satu giliran adalah satu lemparan.
odds-turn-has-rolls =
    Satu giliran adalah semua lemparan seorang pemain sampai dadu berpindah, jadi lemparan lebih banyak daripada
    giliran.

odds-finish-heading = Peluang mencapai finis
odds-finish = Satu pion mencapai finis dalam { $chance } dari semua permainan.
odds-trapped = Dalam { $chance } dari semua permainan, pion terjebak selamanya di { $squares }.
odds-trapped-from = Dalam { $chance } dari semua permainan, pion terjebak selamanya di kotak { $square } ke atas.

odds-mean-heading = Rata-rata
odds-mean = Satu pion rata-rata perlu { $turns } giliran untuk mencapai finis.
odds-mean-with-rolls = Satu pion rata-rata perlu { $turns } giliran, atau { $rolls } lemparan, untuk mencapai finis.

odds-median-heading = Median
odds-median = Separuh dari semua permainan satu pion selesai dalam paling banyak { $turns } giliran.
odds-mode = Lama permainan yang paling mungkin adalah { $turns } giliran.

odds-shortest-heading = Permainan tersingkat
odds-shortest = Satu pion perlu sedikitnya { $rolls } lemparan.
odds-shortest-with-example = Satu pion perlu sedikitnya { $rolls } lemparan, misalnya { $example }.

odds-win-heading = Peluang menang
odds-win = { $first } main pertama.
odds-win-share = { $name } memenangi { $chance } dari semua pertandingan.
odds-win-rest = Dalam pertandingan sisanya, semua pion terjebak.

odds-match-heading = Seluruh pertandingan
odds-match = Pertandingan { $players } pemain rata-rata berlangsung { $turns } giliran, total untuk semua pemain.

odds-time-heading = Lama bermain
odds-time-range = { $least } sampai { $most } menit
odds-time-about = Sekitar { $minutes } menit
odds-time-under = Kurang dari { $minutes } menit
odds-usual-range = Delapan dari sepuluh pertandingan berlangsung { $least } sampai { $most } giliran.
odds-usual-one-length = Satu pertandingan biasanya berlangsung { $turns } giliran.
odds-pace-range = Dengan { $seconds } detik per giliran, itu berarti { $least } sampai { $most } menit.
odds-pace-about = Dengan { $seconds } detik per giliran, itu berarti sekitar { $minutes } menit.
odds-pace-under = Dengan { $seconds } detik per giliran, itu berarti kurang dari { $minutes } menit.

## The odds: in place of a figure

odds-none-cannot-be-won = Tidak ada angkanya: finis tidak bisa dicapai.
odds-none-can-be-trapped = Tidak ada angkanya: pion bisa terjebak, jadi rata-ratanya tak hingga.
odds-none-endless = Tidak ada angkanya: pion yang terjebak terus kembali selamanya, jadi rata-ratanya tak hingga.
odds-none-half-never-finish = Tidak ada angkanya: permainan yang bisa selesai tidak lebih dari separuh.
odds-none-no-clear-peak = Tidak ada angkanya: banyak giliran yang peluangnya sama, sejauh yang bisa dihitung.
odds-none-out-of-range = Tidak ada angkanya: bilangannya terlalu besar atau terlalu kecil untuk dihitung hingga 9 digit.
odds-none-too-few-matches-end = Tidak ada angkanya: terlalu banyak pertandingan yang tidak pernah selesai.
odds-none-too-long = Tidak ada angkanya: permainan terlalu lama untuk diikuti giliran demi giliran.
odds-none-too-much-work = Tidak ada angkanya: perhitungan untuk papan ini akan terlalu lama.

## The odds: the chart of lengths

odds-length-heading = Lama permainan satu pion
odds-length-axis = Giliran satu pion sampai finis
odds-length-share = Porsi dari semua permainan yang selesai
odds-length-mean = Rata-rata { $turns }
odds-length-median = Median { $turns }
odds-length-median-shown = Median grafik ini: { $turns }
odds-length-finishing-only = Grafik ini hanya menampilkan permainan yang selesai: { $chance } dari semuanya.
odds-length-bar = Setiap batang mencakup { $turns } giliran.
odds-length-beyond = Peluang mencapai finis setelah giliran ke-{ $turn } adalah { $chance }.
odds-as-table = Angka-angkanya dalam tabel
odds-length-turns = Giliran
odds-length-chance = Peluang
odds-length-total = Sudah selesai

## The odds: the heat map

odds-heat-heading = Tempat pion menghabiskan gilirannya
odds-heat-caption =
    Rata-rata banyaknya giliran yang dimulai satu pion di setiap kotak, per permainan. Tidak ada giliran yang dimulai di
    kotak kosong.
odds-heat-more = banyak
odds-heat-square = Kotak
odds-heat-visits = Giliran yang dimulai di sana
odds-heat-turns-left = Sisa giliran dari sana
odds-slider = Geser untuk mengikuti satu pion, giliran demi giliran
odds-slider-finished = Setelah giliran ke-{ $turn }, peluang pion sudah mencapai finis adalah { $chance }.
odds-slider-off-board = Peluang pion berada di luar papan adalah { $chance }.
odds-slider-caption = Peluang pion berada di setiap kotak, dibulatkan. Pion tidak mungkin berada di kotak kosong.
odds-slider-whole-game = Tampilkan seluruh permainan

## The odds: the connections

odds-uses-heading = Jalur yang paling berpengaruh
odds-uses-caption =
    Rata-rata berapa kali satu pion memakai setiap jalur per permainan, dan berapa kotak ia maju atau mundur karenanya.
odds-most-hit-snake =
    Ular yang paling sering diinjak membentang dari { $from } ke { $to }. Satu pion turun lewat ular itu rata-rata
    { $times } kali per permainan.
odds-most-hit-snake-endless =
    Ular yang paling sering diinjak membentang dari { $from } ke { $to }. Pion yang terjebak turun lewat ular itu
    berulang-ulang.
odds-uses-connection = Jalur
odds-uses-times = Dipakai
odds-uses-gained = Tambahan kotak
odds-uses-ladder = Tangga { $from } ke { $to }
odds-uses-snake = Ular { $from } ke { $to }

## The presets

preset-title = Ular tangga
preset-lesson-title = Ular tangga: aturan berhenti
preset-chutes-title = Ular tangga, dengan peluangnya
preset-main-sequence = Urutan utama
preset-exact-finish = Pas di finis
preset-overshoot = Melewati finis
preset-one-connection = Satu jalur per langkah
scenario-main = Utama
scenario-numbered = Skenario { $number }

## The preset `habits`

preset-habits-title = Kebiasaan sehat
preset-habits-intro =
    Kebiasaan baik membawamu naik, dan kebiasaan buruk membuatmu merosot. Bacalah setiap kotak dengan nyaring, dan jawab
    pertanyaannya bersama-sama.
preset-habits-hands-cause = 🧼 Kamu cuci tangan
preset-habits-hands-effect = ✨ Kuman hilang
preset-habits-greens-cause = 🥦 Kamu makan sayur
preset-habits-greens-effect = 💪 Badanmu jadi kuat
preset-habits-play-cause = ⚽ Kamu main di luar
preset-habits-play-effect = 💖 Hatimu senang
preset-habits-bed-cause = 🌙 Kamu tidur lebih awal
preset-habits-bed-effect = 🌞 Kamu bangun segar
preset-habits-sweets-cause = 🍭 Makan siangmu permen
preset-habits-sweets-effect = 😖 Perutmu sakit
preset-habits-teeth-cause = 🙈 Kamu tidak sikat gigi
preset-habits-teeth-effect = 😬 Gigimu sakit
preset-habits-screens-cause = 📺 Nonton sampai larut
preset-habits-screens-effect = 😴 Menguap seharian
preset-habits-drink-question = 💧 Apa minuman yang paling baik?
preset-habits-drink-answer = Air putih.
preset-habits-brushing-question = ⏰ Berapa lama kamu menyikat gigi?
preset-habits-brushing-answer = Dua menit, dua kali sehari.
preset-habits-sneeze-question = 🤧 Bersin ditutup dengan apa?
preset-habits-sneeze-answer = Dengan tisu, atau siku bagian dalam.
preset-habits-bike-question = 🚲 Apa yang dipakai saat bersepeda?
preset-habits-bike-answer = Helm.
preset-habits-finish = Sehat dan ceria!

## Words understood in a table

table-from = dari, awal, mulai, kepala, mulut, asal, mulai dari, mulai di, kotak awal, kotak asal
table-to = ke, akhir, ekor, tujuan, sampai, menuju, pindah ke, berakhir di, kotak akhir, kotak tujuan
table-bottom = bawah, kaki, dasar, ujung bawah
table-top = atas, puncak, ujung atas
table-square = kotak, petak, sel, posisi, nomor kotak, nomor petak
table-text = teks, tulisan, kata, kata-kata, pertanyaan, soal, pesan, sebab, teks awal, tulisan awal
table-end-text = teks akhir, tulisan akhir, akibat, dampak, hasil
table-answer = jawaban, jawab, kunci jawaban, solusi
table-kind = jenis, tipe

table-ladder = tangga, naik
table-snake = ular, turun, perosotan, seluncuran

table-title = judul
table-rows = baris, jumlah baris
table-columns = kolom, jumlah kolom
table-language = bahasa

## What is wrong with a game

problem-board-rows = Papan terdiri atas 1 sampai { $most } baris, bukan { $given }.
problem-board-columns = Papan terdiri atas 1 sampai { $most } kolom, bukan { $given }.
problem-board-too-small = Papan perlu sedikitnya 2 kotak, bukan 1.

problem-ladder-off-board = Tangga { $from } ke { $to } tidak muat: { $square } ada di luar papan.
problem-snake-off-board = Ular { $from } ke { $to } tidak muat: { $square } ada di luar papan.
problem-off-board-advice = Kotak pertama adalah 1.
problem-ladder-past-finish = Tangga { $from } ke { $to } tidak muat: { $square } melewati finis, yaitu { $finish }.
problem-snake-past-finish = Ular { $from } ke { $to } tidak muat: { $square } melewati finis, yaitu { $finish }.
problem-past-finish-advice = Pilih kotak yang ada di papan, atau tambah baris atau kolom.
problem-ladder-goes-nowhere = Tangga { $from } ke { $to } berawal dan berakhir di kotak yang sama.
problem-snake-goes-nowhere = Ular { $from } ke { $to } berawal dan berakhir di kotak yang sama.
problem-goes-nowhere-advice = Ubah salah satu ujungnya, atau hapus saja.
problem-ladder-goes-down = Tangga { $from } ke { $to } mengarah turun.
problem-snake-goes-up = Ular { $from } ke { $to } mengarah naik.
problem-wrong-way-advice = Tukar kedua ujungnya.
problem-snake-on-finish = Ular { $from } ke { $to } berawal di finis.
problem-snake-on-finish-advice = Pion yang tiba di sana sudah menang: pindahkan kepala ular ke kotak yang lebih awal.
problem-snake-ends-off-board = Ular { $from } ke { $to } berakhir di luar papan, padahal pion mulai di 1.
problem-snake-ends-off-board-advice = Akhiri ular itu di 1, atau biarkan pion mulai di luar papan.
problem-shared-start = Dua jalur berawal di { $square }.
problem-shared-start-advice =
    Satu kotak hanya bisa menjadi awal satu tangga atau ular: pindahkan atau hapus salah satunya.
problem-chain-loop = Dengan jalur berantai, pion akan berputar di { $squares } selamanya.
problem-chain-too-long = Satu rantai berisi paling banyak { $most } jalur, tetapi yang ini lebih panjang: { $squares }.
problem-chain-advice = Pindahkan salah satu ujung ini, atau matikan jalur berantai.

problem-words-off-board = Kotak { $square } berisi tulisan, tetapi papan hanya dari 1 sampai { $finish }.
problem-words-off-board-advice = Pindahkan atau hapus tulisan itu, atau tambah baris atau kolom.
problem-words-differ = Kotak { $square } diberi dua tulisan yang berbeda.
problem-words-too-long = Tulisan di kotak { $square } paling banyak { $most } karakter, bukan { $count }.
problem-answer-too-long = Jawaban di kotak { $square } paling banyak { $most } karakter, bukan { $count }.
problem-answer-without-question = Kotak { $square } berisi jawaban, tetapi tidak ada pertanyaannya.
problem-answer-without-question-advice = Isi tulisan kotak itu, atau hapus jawabannya.

problem-player-count = Permainan diikuti 1 sampai { $most } pemain, bukan { $given }.
problem-name-empty = Pemain perlu nama.
problem-name-too-long = Nama pemain terdiri atas 1 sampai { $most } karakter, bukan { $given }.
problem-name-twice = Nama { $name } dipakai dua kali.
problem-name-twice-advice = Beri setiap pemain nama yang berbeda.
problem-no-such-player = Tidak ada pemain bernama { $name }.
problem-no-such-player-advice = Ubah skenario yang menyebut pemain ini, atau tambahkan lagi pemainnya.

problem-die-faces = Dadu memiliki 1 sampai { $most } sisi, bukan { $given }.
problem-face-range = Sisi dadu berangka 1 sampai { $most }, bukan { $given }.
problem-doubles-with-one-die = Angka kembar tidak mungkin muncul dengan satu dadu.
problem-doubles-with-one-die-advice = Gunakan dua dadu, atau pilih aturan lain untuk lemparan tambahan.
problem-roll-again-impossible = Lemparan { $roll } tidak mungkin muncul, jadi tidak bisa memberi lemparan tambahan.
problem-enter-impossible =
    Lemparan { $roll } tidak mungkin muncul, jadi pion tidak bisa masuk ke papan dengan angka itu.
problem-impossible-roll-advice = Ubah aturan ini, atau dadunya.
problem-every-roll-again = Setiap lemparan memberi lemparan tambahan, jadi giliran tidak akan pernah berganti.
problem-every-roll-again-advice = Sisakan sedikitnya satu lemparan yang mengakhiri giliran.
problem-enter-from-one = Pion mulai di 1, jadi tidak perlu lemparan untuk masuk ke papan.
problem-enter-from-one-advice = Biarkan pion mulai di luar papan, atau izinkan masuk dengan lemparan apa pun.
problem-bounce-off-board = Lemparan { $roll } bisa memantulkan pion ke luar papan yang finisnya { $finish }.
problem-bounce-off-board-advice =
    Gunakan papan yang lebih besar atau dadu berangka lebih kecil, atau pilih aturan lain untuk melewati finis.

problem-scenario-count = Permainan berisi paling banyak { $most } skenario, bukan { $given }.
problem-too-many-rolls = Jumlah lemparan semua skenario melebihi batasnya, yaitu { $most }.
problem-roll-needs-one-face = Dengan satu dadu, satu lemparan berisi satu angka.
problem-roll-needs-two-faces = Dengan dua dadu, satu lemparan berisi dua angka.
problem-face-not-on-die = { $face } tidak ada pada dadu berangka { $faces }.
problem-rolls-advice = Ubah lemparan skenario itu, atau dadunya.
problem-place-off-board = { $square } ada di luar papan, yang finisnya { $finish }.
problem-staged-past-finish = Pion tidak bisa ditempatkan di sana: { $square } melewati finis, yaitu { $finish }.
problem-staged-on-finish = Pion tidak bisa ditempatkan di finis: itu berarti sudah menang.
problem-staged-on-zero = Pion mulai di 1, jadi tidak ada kotak 0.
problem-staged-advice = Pilih kotak dari { $first } sampai { $last }.
problem-practice-without-scenarios =
    Latihan memerlukan skenario, dan permainan ini tidak memilikinya, jadi halamannya tidak akan menawarkan latihan.
problem-worksheet-without-scenarios = Lembar kerja dibuat dari skenario, dan permainan ini tidak memilikinya.
problem-worksheet-without-scenarios-advice = Tambahkan skenario di bagian “Pelajaran”.

problem-game-too-large = File permainan ini akan berukuran { $megabytes } MB, terlalu besar untuk dibuka lagi.
problem-page-too-large = Halaman ini akan berukuran { $megabytes } MB, terlalu besar untuk dibuka lagi.
problem-size-advice = Persingkat teks yang paling panjang, atau kurangi skenario.
problem-too-large-to-mail =
    Halaman ini berukuran { $megabytes } MB, dan mungkin terlalu besar untuk email: banyak server membatasi hingga
    { $most } MB.
problem-too-large-to-mail-advice = Kirim tautannya, atau persingkat teks dan skenarionya.

## Reading a sheet

problem-sheet-read = Tangga: { $ladders }. Ular: { $snakes }. Kotak bertulisan: { $worded }.
problem-sheet-unread-columns = Kolom yang tidak dibaca: { $columns }.
problem-sheet-unread = Ini tidak dibaca: { $text }.
problem-sheet-size-assumed =
    Ukuran tidak disebutkan, jadi papannya { $side } kali { $side }. Anda dapat mengubah baris dan kolomnya.
problem-sheet-encoding =
    Beberapa huruf mungkin salah terbaca. Jika { $text } bukan yang Anda tulis, simpan lembarnya sebagai .xlsx lalu
    buka.
problem-sheet-ends-on-zero =
    Ini berakhir di 0, jadi ini ular yang kembali ke awal. Untuk kotak tanpa ular, kosongkan sel akhirnya.
problem-sheet-no-board =
    Tidak ada baris yang berisi nomor kotak. Beri setiap tangga atau ular satu baris, dengan awal dan akhirnya di dua
    sel.
problem-sheet-unclear =
    Isi setiap kolom tidak jelas. Tulis judul “dari”, “ke” dan “teks” satu kali di atasnya, dan beri setiap tangga atau
    ular barisnya sendiri.
problem-sheet-not-a-square = { $text } bukan nomor kotak. Tulis angkanya saja.
problem-sheet-no-square = Kotak awalnya belum ada.
problem-sheet-no-end = Kotak akhirnya belum ada.
problem-sheet-no-kind = Tidak disebutkan apakah ini tangga atau ular. Tuliskan itu di setiap baris.
problem-sheet-differ = { $first } dan { $second } diberikan untuk tempat yang sama. Sisakan salah satunya saja.
problem-sheet-reformatted =
    Spreadsheet mengubahnya menjadi tanggal atau angka: { $text }. Ubah format sel menjadi teks, lalu ketik lagi.
problem-sheet-formula =
    Rumus ini tidak menghasilkan nilai. Perbaiki lalu simpan lagi lembarnya, atau ketik nilainya sebagai gantinya.
problem-sheet-open-quote = Di sini tanda petik dibuka, tetapi tidak ditutup.
problem-sheet-other-form =
    Jenis berkas ini tidak dapat dibaca. Masukkan papan ke spreadsheet, lalu simpan sebagai .xlsx atau .ods tanpa kata
    sandi.
problem-sheet-too-large = Ini terlalu besar untuk dibaca. Salin sel papannya saja ke spreadsheet baru.
problem-file-empty = Isinya kosong.
problem-page-without-game =
    Tidak ada permainan di dalamnya. Poster, lembar kerja, atau gambar tidak dapat dibuka kembali di sini: buka “Halaman
    untuk bermain” atau “File permainan”.

## What a move can show

problem-event-pass = pion hanya melewati tangga atau ular
problem-event-overshoot = lemparan yang melewati finis
problem-event-exact = finis yang pas
problem-event-climb = pion naik tangga
problem-event-slide = pion turun lewat ular
problem-event-chain = tangga atau ular yang bersambung
problem-event-no-chain = hanya satu tangga atau ular per langkah
problem-event-endpoint = pion berhenti di puncak tangga atau ekor ular
problem-event-waiting = pion menunggu masuk ke papan
problem-event-penalty = hukuman untuk lemparan ketiga berturut-turut
problem-event-share = dua pion di satu kotak
problem-event-six = angka enam tanpa lemparan tambahan
problem-event-again = lemparan tambahan
problem-event-win = kemenangan
problem-event-with-keyword = "{ $keyword }" ({ $name })

## What only playing shows

problem-cannot-be-won = Papan ini tidak bisa dimenangi: finis, yaitu { $finish }, tidak bisa dicapai dari { $squares }.
problem-live-game-cannot-be-won =
    Main bebas di papan ini tidak bisa dimenangi: finis, yaitu { $finish }, tidak bisa dicapai dari { $squares }.
problem-can-be-trapped = Pion bisa terjebak selamanya: finis, yaitu { $finish }, tidak bisa dicapai dari { $squares }.
problem-trapped-advice =
    Cari deretan ular yang tidak bisa dilompati lemparan apa pun, atau finis yang tidak bisa dicapai dengan pas.
problem-trapped-by-overshoot-advice =
    Lemparan terkecil, yaitu { $roll }, melewati finis dari { $square }. Anggap lemparan yang melewati finis sebagai
    kemenangan.
problem-nothing-to-play = Tidak akan ada yang bisa dimainkan di halaman ini: tidak ada skenario maupun main bebas.
problem-nothing-to-play-advice = Tambahkan skenario, atau aktifkan main bebas.
problem-idle-rolls =
    Dalam skenario { $scenario }, { $player } menang pada langkah { $number }, sehingga { $left } lemparan tersisa di
    pita.
problem-idle-rolls-advice = Akhiri pita pada saat menang.
problem-point-lost = Skenario { $scenario } tidak lagi menunjukkan { $events }.
problem-point-without-rolls = Skenario { $scenario } belum berisi lemparan, jadi tidak menunjukkan { $events }.
problem-point-lost-advice = Perbaikan akan menemukan lemparan paling mirip yang menunjukkan hal itu.
problem-claims-stale = Hasil skenario { $scenario } tidak lagi sesuai dengan yang diharapkannya.
problem-claims-stale-advice = Jika perubahan itu disengaja, perbaikan akan memperbaruinya.

## Repairing a scenario

problem-repair-changed = Dalam skenario { $scenario }, lemparan ke-{ $number } sekarang { $new }, bukan { $old }.
problem-repair-added = Dalam skenario { $scenario }, lemparan ke-{ $number } baru ditambahkan, yaitu { $new }.
problem-repair-dropped = Dalam skenario { $scenario }, lemparan ke-{ $number } yang lama, yaitu { $old }, dihapus.
problem-repair-moved = Dalam skenario { $scenario }, { $player } sekarang mulai di { $new }.
problem-repair-new-tape = Dalam skenario { $scenario }, lemparannya sekarang { $rolls }.
problem-repair-refreshed = Yang diharapkan skenario { $scenario } sekarang sesuai dengan hasil lemparannya.
problem-repair-not-nearest =
    Untuk skenario { $scenario }, pencarian berhenti di batasnya, jadi mungkin perubahan yang lebih sedikit pun cukup.
problem-repair-impossible = Skenario { $scenario } tidak bisa menunjukkan { $event }. { $why }
problem-repair-impossible-advice = Ubah papan atau aturannya, atau hapus hal itu dari yang ditunjukkan skenario.
problem-repair-wrong-order =
    Skenario { $scenario } tidak bisa menunjukkan { $event } dalam urutan yang diminta, setelah { $earlier }.
problem-repair-wrong-order-advice = Ubah urutannya, atau bagi ke dalam dua skenario.
problem-repair-gave-up =
    Pencarian berhenti sebelum skenario { $scenario } menunjukkan { $events }, meskipun hal itu mungkin saja bisa.
problem-repair-gave-up-advice =
    Pecah skenario menjadi beberapa yang lebih pendek, atau tempatkan pion lebih dekat ke hal yang ditunjukkan.

problem-why-no-ladder = Tidak ada tangga.
problem-why-no-snake = Tidak ada ular.
problem-why-bare-board = Tidak ada tangga maupun ular.
problem-why-none-meet = Tidak ada tangga atau ular yang berakhir di awal tangga atau ular lain.
problem-why-no-chaining = Dengan aturan ini, satu langkah memakai paling banyak satu tangga atau ular.
problem-why-chaining = Dengan aturan ini, pion terus berjalan dari satu tangga atau ular ke yang berikutnya.
problem-why-one-player = Pemainnya hanya satu.
problem-why-no-six = Tidak ada lemparan satu dadu yang menunjukkan 6.
problem-why-extra-rolls = Dengan aturan ini, sebagian lemparan memberi lemparan tambahan.
problem-why-no-extra-rolls = Dengan aturan ini, tidak ada lemparan yang memberi lemparan tambahan.
problem-why-no-penalty = Dengan aturan ini, lemparan ketiga berturut-turut dimainkan seperti biasa.
problem-why-free-entry = Dengan aturan ini, pion bisa masuk ke papan dengan lemparan apa pun.
problem-why-out-of-reach = Tidak ada pion yang bisa mencapai langkah yang menunjukkannya.

## Laying out a board

problem-design-length = Lama permainan harus lebih dari 0, dan paling banyak { $most } giliran.
problem-design-size =
    Papan bisa disusun dengan 2 sampai { $squares } kotak, dalam paling banyak { $side } baris dan { $side } kolom.
problem-design-too-many = Papan ini memuat paling banyak { $most } tangga dan ular seluruhnya, bukan { $asked }.
problem-design-too-many-advice = Kurangi jumlahnya, atau pilih papan yang lebih besar.
problem-design-too-many-words = Ada { $worded } kotak bertulisan, sedangkan papan ini hanya memiliki { $squares } kotak.
problem-design-too-many-words-advice = Pilih papan yang lebih besar, atau hapus sebagian tulisan.
problem-design-bounce = Lemparan { $roll } bisa memantulkan pion ke luar papan yang berisi { $squares } kotak.
problem-design-bounce-advice = Pilih papan yang lebih besar, dadu berangka lebih kecil, atau aturan finis yang lain.
problem-design-too-much-work = Papan ini terlalu besar untuk disusun dengan dadu ini.
problem-design-too-much-work-advice = Pilih papan yang lebih kecil, atau dadu yang sisinya lebih sedikit.
problem-design-trapped = Dengan aturan ini, pion bisa terjebak selamanya pada semua susunan yang dicoba.
problem-design-trapped-advice =
    Anggap lemparan yang melewati finis sebagai kemenangan, atau gunakan dadu yang bisa menghasilkan 1.
problem-design-fewer =
    Tangga dan ular akan terlalu padat di papan ini, jadi jumlahnya sekarang { $new }, bukan { $old }.
problem-design-turns-out-of-reach =
    Tidak ditemukan susunan yang membuat satu pion perlu { $target } giliran. Yang ditemukan perlu { $least } sampai
    { $most }.
problem-design-minutes-out-of-reach =
    Tidak ditemukan susunan yang membuat permainan berlangsung { $target } menit. Yang ditemukan berlangsung { $least }
    sampai { $most }.
problem-design-shorter-advice = Agar permainan lebih singkat, perkecil papan, tambah tangga, atau kurangi ular.
problem-design-longer-advice = Agar permainan lebih lama, perbesar papan, tambah ular, atau kurangi tangga.
problem-design-finer-advice = Dengan lebih banyak tangga dan ular, lamanya bisa diatur lebih halus.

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
editor-needs-numbers = Tulis angka saja di sini.
editor-needs-whole-number = Tulis bilangan bulat di sini.

## The editor: beginning

editor-start-heading = Mulai papan baru
editor-preset-empty-title = Papan kosong
editor-preset-empty = Buat sendiri, atau biarkan editor menyusunnya.
editor-preset-habits = Papan kecil dengan tulisan dan pertanyaan di kotaknya.
editor-preset-classic = Seratus kotak, siap dimainkan.
editor-preset-chutes = Susunan yang terkenal, dengan grafik peluangnya.
editor-preset-lesson = Pelajaran singkat yang menunjukkan aturan langkah demi langkah.
editor-paste = Atau tempel sel dari spreadsheet
editor-paste-about =
    Satu baris untuk setiap tangga atau ular: kotak awalnya, kotak akhirnya, dan tulisan untuk kedua kotak itu jika ada.
editor-paste-list = Daftar biasa juga bisa: satu kata di tiap baris, atau pertanyaan dan jawabannya dalam dua kolom.
editor-paste-read = Buat papan dari sel ini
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
editor-draft-discard = Buang
editor-draft-discard-sure = Buang draf “{ $title }” untuk selamanya?
editor-resumed = Ini draf yang sedang Anda kerjakan. Draf ini belum disimpan.
editor-other-drafts = Peramban ini memiliki draf lain yang belum disimpan. Daftarnya ada di “Baru”.

## The editor: the board

editor-title = Judul permainan
editor-board = Papan
editor-hint-draw =
    Seret dari kotak ke kotak: ke atas untuk tangga, ke bawah untuk ular. Seret ujungnya untuk memindahkannya.
editor-hint-connect = Sekarang pilih ujung akhirnya: lebih tinggi untuk tangga, lebih rendah untuk ular.
editor-hint-move = Sekarang pilih kotak tujuan untuk ujung ini.
editor-hint-keys = Tombol panah memilih kotak. Enter untuk menulis di sana, dan Delete menghapus tangga atau ularnya.
editor-square-heading = Tulisan di kotak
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
editor-ends-meet = Ujungnya yang lain ada di sini. Pilih kotak lain.

## The editor: how long a game takes

editor-length-heading = Lama permainan
editor-length = Sekitar { $minutes } menit
editor-length-short = Kurang dari semenit
editor-length-usual =
    Kebanyakan permainan berlangsung { $least } sampai { $most } menit, dengan { $seconds } detik per giliran.
editor-length-pace = Itu dengan { $seconds } detik per giliran.
editor-length-endless = Mungkin tidak pernah selesai
editor-length-unknown = Terlalu lama untuk dihitung
editor-minutes = Waktu Anda (menit)
editor-fit = Sesuaikan dengan waktu itu
editor-fit-offer = Lakukan di papan { $rows } kali { $columns }
editor-needs-minutes = Tulis berapa menit permainan harus berlangsung.
editor-another = Susunan lain
editor-counts = Jumlah tangga dan ular
editor-counts-about = Untuk susunan berikutnya. Kosongkan agar jumlahnya tetap seperti sekarang.
editor-ladders = Tangga
editor-snakes = Ular

## The editor: the game

editor-game-heading = Papan dan pemain
editor-rows = Baris
editor-columns = Kolom
editor-resize-connections = Di papan yang berakhir di { $finish }, tangga dan ular ini tidak akan muat: { $list }.
editor-resize-words = Di papan yang berakhir di { $finish }, tulisan di kotak-kotak ini tidak akan muat: { $list }.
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
editor-chain = Jika tangga atau ular berakhir di awal yang lain, pion terus berjalan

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
editor-export-scorm = Paket SCORM
editor-export-scorm-about = Unggah ke platform pembelajaran Anda, tanpa mengekstraknya.
editor-export-svg = Gambar
editor-export-svg-about = Papannya saja, untuk disisipkan ke slide atau dokumen.
editor-export-game = File permainan
editor-export-game-about = Permainan dalam bentuk teks biasa, untuk dikirim ke pembuat lain.
editor-export-more = Jenis file lainnya
editor-export-iframe = Kode untuk situs web
editor-export-iframe-about = Tempel teksnya ke situs Anda, dan unggah halamannya di lokasi yang sama.
editor-export-matrix = Matriks transisi
editor-export-matrix-about = Peluang satu giliran dalam bentuk tabel, untuk spreadsheet atau program.
