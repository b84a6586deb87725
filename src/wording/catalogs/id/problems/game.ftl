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
    urutan lemparan.
problem-idle-rolls-advice = Akhiri urutan lemparan pada saat menang.
problem-point-lost = Skenario { $scenario } tidak lagi menunjukkan { $events }.
problem-point-without-rolls = Skenario { $scenario } belum berisi lemparan, jadi tidak menunjukkan { $events }.
problem-point-lost-advice = Perbaikan akan menemukan lemparan paling mirip yang menunjukkan hal itu.
problem-claims-stale = Hasil skenario { $scenario } tidak lagi sesuai dengan yang diharapkannya.
problem-claims-stale-advice = Jika perubahan itu disengaja, perbaikan akan memperbaruinya.
