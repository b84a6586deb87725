### Indonesian. Model-translated, and not checked by native speakers.
### Terms: token pion, square kotak, board papan, roll lemparan, die dadu, double angka kembar, turn giliran,
### move langkah, ladder tangga, snake ular, connection jalur, chain berantai, finish finis, tape urutan lemparan,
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
rules-live-connections-heading = Tangga dan ular
rules-ladder-from = Tangga dari
rules-snake-from = Ular dari
rules-connection-to = Ke

rule-start-heading = Mulai
rule-start-off-board = Pion mulai di luar papan, di 0.
rule-start-on-one = Pion mulai di kotak 1.
rule-start-sharing = Pion boleh berada di kotak yang sama, dan tidak pernah saling memengaruhi.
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
rule-no-bonus-but-squares = Satu giliran adalah satu lemparan, kecuali kotak khusus memberi lemparan tambahan.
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

rule-live-chains-heading = Bersambung
rule-live-chains-on = Kalau tangga atau ular berakhir di awal tangga atau ular lain, pion mengikutinya juga.
rule-live-chains-off =
    Satu langkah memakai paling banyak satu tangga atau ular, meskipun berakhir di awal tangga atau ular lain.

rule-actions-heading = Kotak khusus
rule-steps = Kotak-kotak ini memajukan atau memundurkan pion yang berhenti di sana: { $steps }.
rule-step = { $start }→{ $end }
rule-action-start = Pion yang berhenti di { $squares } kembali ke awal.
rule-action-miss =
    Pemain yang berhenti di { $squares } tidak melempar lagi pada giliran ini, dan kehilangan giliran berikutnya.
rule-action-again = Pemain yang berhenti di { $squares } melempar lagi.
rule-actions-chain-on =
    Pion terus bergerak selama dibawa tangga, ular, dan kotak-kotak ini, dan kotak terakhir juga berlaku.
rule-actions-chain-off =
    Setelah pion dipindahkan oleh tangga, ular, atau salah satu kotak ini, tidak terjadi apa-apa lagi.

rule-ask-heading = Pertanyaan
rule-ask-connections =
    Berhenti di kaki tangga atau kepala ular berarti mendapat pertanyaan. Pion hanya naik kalau jawabannya benar, dan
    hanya turun kalau jawabannya salah.
rule-ask-landings =
    Setiap kali pion berhenti ada pertanyaan, juga di finis. Kalau jawabannya salah, pion kembali ke tempat semula.
    Namun, di kotak yang membawa turun atau mundur, jawaban benar membuat pion aman, dan jawaban salah membuat kotak itu
    berlaku.
rule-ask-own-only = Pertanyaan hanya muncul di kotak yang punya pertanyaan sendiri.
rule-ask-wrong = Jawaban salah mengakhiri giliran.

rule-finish-heading = Finis
rule-finish = Pion pertama yang tiba di { $finish } langsung menang.
rule-overshoot-stay = Finis harus pas: jika lemparan akan melewati finis, pion tetap di tempat.
rule-overshoot-bounce =
    Finis harus pas: jika lemparan melewati finis, pion memantul mundur sebanyak kelebihannya, dan itulah kotak
    tempatnya berhenti.
rule-live-overshoot-bounce =
    Finis harus pas: kalau lemparan terlalu besar, hitung sampai finis lalu mundur, dan pion berhenti di sana.
rule-overshoot-win = Lemparan tidak harus pas: yang melewati finis juga menang.

rule-traps-heading = Jebakan
rule-traps = Pion di { $squares } tidak akan pernah mencapai finis, jadi permainan bisa saja tanpa pemenang.

rule-chance-heading = Unsur acak
rule-chance-fixed = Lemparan sudah ditentukan, tidak acak: semuanya dari satu urutan, jadi hasilnya selalu sama.
rule-chance-both = Dalam main bebas, lemparan acak. Dalam peragaan, lemparan sudah ditentukan oleh urutannya, tidak acak.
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
    { $actor } mendapat { $roll }, berhenti di { $landing }, lalu mengikuti tangga atau ular berturut-turut ke { $to }.
move-bounce = { $actor } mendapat { $roll }, melewati finis, lalu memantul mundur ke { $to }.
move-bounce-climb = { $actor } mendapat { $roll }, memantul mundur ke { $landing }, lalu naik tangga ke { $to }.
move-bounce-slide = { $actor } mendapat { $roll }, memantul mundur ke { $landing }, lalu turun lewat ular ke { $to }.
move-bounce-chain =
    { $actor } mendapat { $roll }, memantul mundur ke { $landing }, lalu mengikuti tangga atau ular berturut-turut ke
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

move-lands = { $actor } mendapat { $roll } dan berhenti di { $landing }.
move-bounce-lands = { $actor } mendapat { $roll }, melewati finis, lalu memantul mundur ke { $landing }.
move-past-finish-lands = { $actor } mendapat { $roll } dan melewati finis, jadi dianggap tiba di { $landing }.
move-right = Jawabannya benar!
move-right-safe = Jawabannya benar, jadi { $actor } tetap aman di { $to }.
move-right-keeps = Jawabannya benar, jadi langkah { $actor } berlaku!
move-then-rest = Siapa pun yang berhenti di kotak ini beristirahat satu giliran.
move-wrong = Jawabannya belum tepat.
move-wrong-returns = Jawabannya belum tepat, jadi { $actor } kembali ke { $to }.
move-wrong-no-climb = Jawabannya belum tepat, jadi { $actor } tetap di kaki tangga.
move-then-climb = { $actor } naik tangga ke { $to }.
move-then-slide = { $actor } turun lewat ular ke { $to }.
move-then-on = Kotak ini memajukan { $actor } ke { $to }.
move-then-back = Kotak ini memundurkan { $actor } ke { $to }.
move-then-start = Kotak ini mengembalikan { $actor } ke awal.
move-then-chain = Satu kotak membawa ke kotak lain, dan akhirnya { $actor } tiba di { $to }.
move-then-miss = { $actor } kehilangan giliran berikutnya.
move-unused-square = Kotak itu sekarang tidak berlaku, karena pion tidak tiba di sana langsung dari lemparan.

turn-skipped = Giliran { $name } kali ini dilewati.
turn-again-square = Kotak ini memberi lemparan tambahan, jadi { $actor } melempar lagi.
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
cell-none-returned = Tidak ada; jawaban salah, jadi kembali
cell-none-no-climb = Tidak ada; jawaban salah, jadi tidak naik
cell-none-safe = Tidak ada; jawaban benar, jadi aman
cell-live-waiting = Tidak ada; belum masuk papan
cell-live-stay = Tidak ada; terlalu jauh, jadi diam
cell-live-void = Tidak ada; ketiga berturut-turut, jadi diam
cell-live-undone = Tidak ada; ketiga berturut-turut, jadi giliran batal
cell-live-restart = Tidak ada; ketiga berturut-turut, jadi kembali ke awal
cell-none-but = Tidak ada; { $actions }
cell-step-on = maju
cell-step-back = mundur
cell-step-start = kembali ke awal
cell-miss = kehilangan giliran
cell-extra = lempar lagi
cell-after-wrong = { $outcome }; setelah jawaban salah
cell-answered-right = { $roll }, jawaban benar
cell-answered-wrong = { $roll }, jawaban salah
cell-bounced = { $tentative }, mundur ke { $landing }
cell-rolls-again = { $roll }, lempar lagi

## Scenarios

scenario-token = { $name } di { $square }
scenario-one-roll = lemparan { $roll }
scenario-few-rolls = lemparan { $rolls }
scenario-many-rolls = { $count } lemparan tetap
scenario-from-start = Urutan lemparan tetap, dimainkan dari awal.
scenario-staged-unreached = Posisi diatur: { $tokens }. Posisi ini tidak dicapai oleh urutan utama.
scenario-staged = Posisi diatur: { $tokens }. Posisi ini disiapkan secara manual.
scenario-opening = Tekan Lempar untuk memainkan urutan lemparan tetap satu per satu; { $next } main pertama.
scenario-staged-opening = Posisi peragaan ini sudah diatur; tekan Lempar untuk memainkannya, mulai dari { $next }.
scenario-tape = Urutan lemparan: { $rolls }.
scenario-tape-empty = Urutan lemparannya kosong.
scenario-end-winner = Posisi akhir: { $tokens }. { $winner } pemenangnya.
scenario-end-no-winner = Posisi akhir: { $tokens }. Berikutnya giliran { $next }. Peragaan selesai tanpa pemenang.
scenario-onward = Sekarang coba “{ $name }”.
scenario-main = Utama
scenario-numbered = Skenario { $number }
