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
problem-event-step = kotak yang memajukan atau memundurkan pion
problem-event-miss = kehilangan giliran
problem-event-extra = kotak yang memberi lemparan tambahan
problem-event-right = jawaban benar
problem-event-wrong = jawaban salah
problem-event = { $name }
problem-event-with-keyword = "{ $keyword }" ({ $name })

## What only playing shows

problem-cannot-be-won = Papan ini tidak bisa dimenangi: finis, yaitu { $finish }, tidak bisa dicapai dari { $squares }.
problem-live-game-cannot-be-won =
    Main bebas di papan ini tidak bisa dimenangi: finis, yaitu { $finish }, tidak bisa dicapai dari { $squares }.
problem-live-game-cannot-be-won-advice = Atau beri halaman ini skenario sebagai ganti main bebas.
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
problem-claims-stale = Hasil skenario { $scenario } tidak lagi sesuai dengan yang diharapkannya: { $differences }.
problem-claims-stale-advice = Jika perubahan itu disengaja, perbarui hasil yang diharapkannya.
problem-claims-stale-too-advice = Perbaikan akan memperbarui ini juga.
problem-claims-keep-point-advice = Agar tujuannya tetap, sebutkan kejadian yang ditunjukkannya, lalu perbaiki.
problem-claims = { $others }; { $last }
problem-claim-move = langkah { $number } membawa { $player } ke { $is }, bukan { $was }
problem-claim-length = jumlah langkahnya { $is }, bukan { $was }
problem-claim-end = { $player } berakhir di { $is }, bukan { $was }
problem-claim-end-after = { $player } berakhir di { $is }, bukan { $was } (langkah { $number })
problem-claim-next = giliran setelah langkah { $number }: { $is } (diharapkan: { $was })
problem-claim-winner = pemenang setelah langkah { $number }: { $is } (diharapkan: { $was })
problem-claim-nobody = tidak ada

problem-few-choices =
    Jawaban yang berbeda terlalu sedikit untuk { $count } pilihan, jadi pertanyaan ini punya lebih sedikit pilihan:
    { $list }.
