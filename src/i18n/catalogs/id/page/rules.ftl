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

rule-live-start-off-board = Pion mulai di tempat awal, tepat di luar papan.
rule-live-start-entry = Pion perlu lemparan { $rolls } untuk keluar dari tempat awal, lalu maju sebanyak lemparan itu.
rule-ask-rounds =
    Setiap babak dimulai dengan satu pertanyaan untuk semua. Yang benar lalu bermain bergiliran seperti biasa, dan
    lemparan tambahan tidak memakai pertanyaan. Ular selalu menggigit.
