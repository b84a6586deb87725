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

move-wrong-no-turn = Jawabannya belum tepat, jadi { $actor } tetap di { $from }.
cell-none-no-turn = Tidak ada; jawaban salah, jadi tidak melempar
