## The odds: figures

odds-percent = { $number }%
odds-percent-under = kurang dari { $percent }
odds-percent-over = lebih dari { $percent }
odds-infinite = tak hingga

## The odds: the headlines

odds-heading = Peluang
odds-method = Angka-angka ini dihitung dari aturan, bukan disimulasikan, untuk lemparan acak sejak awal permainan.
odds-turn-is-a-roll = Dengan aturan ini, satu giliran adalah satu lemparan.
odds-turn-can-be-missed =
    Satu giliran adalah semua lemparan seorang pemain sampai dadu berpindah, dan giliran yang dilewati juga dihitung.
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
odds-questions-heading = Pertanyaan
odds-questions = Satu pertandingan rata-rata memuat { $questions } pertanyaan, total untuk semua pemain.
odds-assumed = Semua angka ini mengandaikan { $right } jawaban benar.
odds-time-heading = Lama bermain
odds-time-range = { $least } sampai { $most } menit
odds-time-about = Sekitar { $minutes } menit
odds-time-under = Kurang dari { $minutes } menit
odds-usual-range = Delapan dari sepuluh pertandingan berlangsung { $least } sampai { $most } giliran.
odds-usual-one-length = Satu pertandingan biasanya berlangsung { $turns } giliran.
odds-pace-range = Dengan { $seconds } detik per giliran, itu berarti { $least } sampai { $most } menit.
odds-pace-about = Dengan { $seconds } detik per giliran, itu berarti sekitar { $minutes } menit.
odds-pace-under = Dengan { $seconds } detik per giliran, itu berarti kurang dari { $minutes } menit.
odds-pace-questions = Itu rata-rata, dengan { $seconds } detik untuk setiap pertanyaan.

## The odds: in place of a figure

odds-none-cannot-be-won = Tidak ada angkanya: finis tidak bisa dicapai.
odds-none-can-be-trapped = Tidak ada angkanya: pion bisa terjebak, jadi rata-ratanya tak hingga.
odds-none-endless = Tidak ada angkanya: pion yang terjebak terus kembali selamanya, jadi rata-ratanya tak hingga.
odds-none-half-never-finish = Tidak ada angkanya: permainan yang bisa selesai tidak lebih dari separuh.
odds-none-no-clear-peak = Tidak ada angkanya: banyak durasi yang peluangnya sama, sejauh yang bisa dihitung.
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
odds-slider-likeliest = Selain finis, kotak yang paling mungkin adalah { $square }, dengan peluang { $chance }.
odds-slider-likeliest-tied =
    Selain finis, tidak ada kotak yang lebih mungkin daripada { $square }, dengan peluang { $chance }.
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
