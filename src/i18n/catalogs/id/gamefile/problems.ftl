## What is wrong with a game

problem-board-rows = Papan terdiri atas 1 sampai { $most } baris, bukan { $given }.
problem-board-columns = Papan terdiri atas 1 sampai { $most } kolom, bukan { $given }.
problem-board-size-assumed = Ukuran papan tidak disebutkan, jadi dianggap 10 kali 10.
problem-board-size-assumed-advice = Tambahkan "rows" dan "columns" untuk memilih ukuran lain.
problem-board-one-side = Papan hanya menyebut salah satu dari "rows" dan "columns".
problem-board-one-side-advice = Sebutkan keduanya, atau hapus keduanya untuk 10 kali 10.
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
problem-ladder-goes-down-advice = Masukkan ke daftar ular, atau tukar ujungnya.
problem-snake-goes-up-advice = Masukkan ke daftar tangga, atau tukar ujungnya.
problem-ends-unclear = Tangga atau ular memerlukan tepat satu awal dan satu akhir.
problem-ends-unclear-advice = Tulis sebagai pasangan, seperti [3, 11], atau dengan "from" dan "to".
problem-snake-on-finish = Ular { $from } ke { $to } berawal di finis.
problem-snake-on-finish-advice = Pion yang tiba di sana sudah menang: pindahkan kepala ular ke kotak yang lebih awal.
problem-snake-ends-off-board = Ular { $from } ke { $to } berakhir di luar papan, padahal pion mulai di 1.
problem-snake-ends-off-board-advice = Akhiri ular itu di 1, atau biarkan pion mulai di luar papan.
problem-shared-start = Dua jalur berawal di { $square }.
problem-start-twice = Kotak awal { $square } disebut dua kali.
problem-shared-start-advice =
    Satu kotak hanya bisa menjadi awal satu tangga atau ular: pindahkan atau hapus salah satunya.
problem-chain-loop = Dengan jalur berantai, pion akan berputar di { $squares } selamanya.
problem-chain-too-long =
    Satu rantai berisi paling banyak { $most } tangga, ular, dan lompatan, tetapi yang ini lebih panjang: { $squares }.
problem-chain-advice = Pindahkan salah satu ujung ini, atau matikan jalur berantai.
problem-words-off-board = Kotak { $square } berisi tulisan, tetapi papan hanya dari 1 sampai { $finish }.
problem-words-off-board-advice = Pindahkan atau hapus tulisan itu, atau tambah baris atau kolom.
problem-words-differ = Kotak { $square } diberi dua tulisan yang berbeda.
problem-words-too-long = Tulisan di kotak { $square } paling banyak { $most } karakter, bukan { $count }.
problem-answer-too-long = Jawaban di kotak { $square } paling banyak { $most } karakter, bukan { $count }.
problem-answer-without-question = Kotak { $square } berisi jawaban, tetapi tidak ada pertanyaannya.
problem-answer-without-question-advice = Isi tulisan kotak itu, atau hapus jawabannya.
problem-not-an-action = { $given } bukan aksi.
problem-not-an-action-advice =
    Tulis jumlah kotak, seperti 2 untuk maju atau -3 untuk mundur; atau "start", "miss-turn", atau "roll-again".
problem-action-on-connection = Kotak { $square } punya aksi, tetapi tangga atau ular berawal di sana.
problem-action-on-connection-advice = Satu kotak hanya punya satu fungsi: pindahkan atau hapus salah satunya.
problem-action-on-finish = Finis, yaitu { $square }, tidak boleh punya aksi.
problem-action-on-finish-advice = Pion yang tiba di sana sudah menang: taruh aksinya di kotak yang lebih awal.
problem-action-off-board = Kotak { $square } punya aksi, tetapi papan hanya dari 1 sampai { $finish }.
problem-action-off-board-advice = Pindahkan atau hapus aksi itu, atau tambah baris atau kolom.
problem-step-goes-nowhere = Lompatan di kotak { $square } berakhir di tempat awalnya.
problem-step-goes-nowhere-advice = Arahkan ke kotak lain, atau hapus.
problem-step-past-finish =
    Lompatan di kotak { $square } keluar dari papan: { $target } melewati finis, yaitu { $finish }.
problem-step-past-finish-advice = Lompatan maju terjauh dari sana adalah { $most }.
problem-step-before-start =
    Lompatan di kotak { $square } keluar dari papan: { $target } ada sebelum awal, yaitu { $start }.
problem-step-before-start-advice = Lompatan mundur terjauh dari sana adalah { $most }.
problem-endless-turn =
    Pion yang tiba di kotak { $square } akan terus melempar, dan gilirannya tidak akan pernah berakhir.
problem-endless-turn-advice =
    Hapus salah satu kotak yang memberi lemparan tambahan, atau pakai dadu bersisi lebih banyak.
problem-deck-too-large = Tumpukan berisi paling banyak { $most } pertanyaan, bukan { $given }.
problem-deck-too-large-advice = Bagilah ke beberapa permainan.
problem-card-without-text = Pertanyaan { $number } tidak ada teksnya.
problem-card-without-text-advice = Tulis pertanyaannya, atau hapus.
problem-card-too-long = Pertanyaan { $number } boleh berisi { $most } karakter, bukan { $count }.
problem-card-answer-too-long = Jawaban pertanyaan { $number } boleh berisi { $most } karakter, bukan { $count }.
problem-choices-without-answer = Pertanyaan { $question } punya pilihan, tetapi tidak punya jawaban.
problem-also-without-answer =
    Pertanyaan { $question } punya jawaban lain yang diterima, tetapi tidak punya jawaban utama.
problem-without-answer-advice = Tuliskan yang benar sebagai jawabannya.
problem-choice-count = Pertanyaan { $question } boleh punya { $least } sampai { $most } pilihan, bukan { $given }.
problem-choice-twice = Pertanyaan { $question } memuat pilihan { $choice } dua kali.
problem-answer-not-a-choice = Jawaban { $answer } tidak ada di antara pilihan untuk { $question }.
problem-explanation-too-long = Penjelasan paling banyak { $most } karakter, bukan { $count }.
problem-idle-tolerance =
    "within" tidak berpengaruh pada pertanyaan { $question }.
    Jawabannya harus berupa bilangan, tanpa pilihan dan tanpa "exact".
problem-nothing-to-ask = Aturannya mengajukan pertanyaan, tetapi tidak ada yang bisa ditanyakan.
problem-nothing-to-ask-advice =
    Tambahkan pertanyaan, atau beri jawaban pada tulisan sebuah kotak; atau matikan pertanyaan.
problem-squares-in-rounds =
    Dalam permainan per babak, semua pertanyaan diambil dari daftar pertanyaan, jadi pertanyaan di kotak tidak diajukan.
problem-nowhere-to-ask =
    Aturannya hanya bertanya di kaki tangga atau kepala ular, dan tidak satu pun punya pertanyaan, jadi tidak ada yang
    bisa ditanyakan.
problem-deck-never-asked = Permainan ini punya tumpukan kartu, tetapi aturannya tidak pernah mengajukan pertanyaan.
problem-deck-short =
    Pertanyaan akan berulang: satu pertandingan rata-rata mengajukan sekitar { $asked }, sedangkan permainan ini punya
    { $questions }.
problem-deck-short-advice = Tambahkan pertanyaan, atau pakai papan yang lebih kecil atau lebih sedikit pemain.
problem-ask-everywhere-advice = Untuk memakai pertanyaannya, ajukan setiap kali pion berhenti.
problem-player-count = Permainan diikuti 1 sampai { $most } pemain, bukan { $given }.
problem-name-empty = Pemain perlu nama.
problem-name-too-long = Nama pemain terdiri atas 1 sampai { $most } karakter, bukan { $given }.
problem-name-twice = Nama { $name } dipakai dua kali.
problem-name-twice-advice = Beri setiap pemain nama yang berbeda.
problem-no-such-player = Tidak ada pemain bernama { $name }.
problem-players-are = Pemainnya adalah { $players }.
problem-no-such-player-advice = Ubah skenario yang menyebut pemain ini, atau tambahkan lagi pemainnya.
problem-die-faces = Dadu memiliki 1 sampai { $most } sisi, bukan { $given }.
problem-face-range = Sisi dadu berangka 1 sampai { $most }, bukan { $given }.
problem-doubles-with-one-die = Angka kembar tidak mungkin muncul dengan satu dadu.
problem-doubles-with-one-die-advice = Pilih aturan lain untuk melempar lagi, atau bermainlah dengan dua dadu.
problem-roll-again-impossible = Lemparan { $roll } tidak mungkin muncul, jadi tidak bisa memberi lemparan tambahan.
problem-enter-impossible =
    Lemparan { $roll } tidak mungkin muncul, jadi pion tidak bisa masuk ke papan dengan angka itu.
problem-impossible-roll-advice = Ubah aturan ini, atau dadunya.
problem-possible-rolls = Lemparan yang mungkin adalah { $rolls }.
problem-every-roll-again = Setiap lemparan memberi lemparan tambahan, jadi giliran tidak akan pernah berganti.
problem-every-roll-again-advice = Sisakan sedikitnya satu lemparan yang mengakhiri giliran.
problem-enter-from-one = Pion mulai di 1, jadi tidak perlu lemparan untuk masuk ke papan.
problem-enter-from-one-advice = Izinkan masuk dengan lemparan apa pun, atau biarkan pion mulai di luar papan.
problem-bounce-off-board = Lemparan { $roll } bisa memantulkan pion ke luar papan yang finisnya { $finish }.
problem-bounce-off-board-advice =
    Gunakan papan yang lebih besar atau dadu berangka lebih kecil, atau pilih aturan lain untuk melewati finis.
problem-scenario-count = Permainan berisi paling banyak { $most } skenario, bukan { $given }.
problem-no-rolls = Skenario ini tidak punya "rolls".
problem-id-twice = ID { $id } dipakai dua kali.
problem-id-twice-advice = Beri tiap skenario ID sendiri; tanpa itu, ID-nya main, scenario-2, dan seterusnya.
problem-bad-id = { $id } tidak bisa menjadi ID skenario.
problem-bad-id-advice = ID terdiri atas 1 sampai { $most } huruf kecil, angka, dan "-"; teks bebas ditulis di "name".
problem-id-live-advice = ID "live" dipakai permainan dengan dadu acak: pilih yang lain.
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
problem-cards-ungraded = Pertanyaan berikut tidak punya jawaban benar, sehingga tidak dihitung dalam nilai: { $numbers }.
problem-size-advice = Persingkat teks yang paling panjang, atau kurangi skenario.
problem-too-large-to-mail =
    Halaman ini berukuran { $megabytes } MB, dan mungkin terlalu besar untuk email: banyak server membatasi hingga
    { $most } MB.
problem-too-large-to-mail-advice = Kirim tautannya, atau persingkat teks dan skenarionya.
problem-file-empty = File ini kosong.
problem-page-without-game =
    Poster, lembar kerja, gambar, atau halaman yang disimpan sebagai teks tidak memuat permainannya: buka “Halaman untuk
    bermain” atau “File permainan”.
problem-page-not-html = { $name } bukan halaman HTML.
problem-page-past-limit = { $name } lebih besar dari { $most } MiB, batas untuk halaman.
problem-page-not-ours = { $name } bukan halaman buatan snakes: { $why }.
problem-page-cut-off = tidak ada permainan di dalamnya, atau terpotong
problem-page-elements = elemennya terlalu banyak
problem-page-attributes = salah satu tagnya punya terlalu banyak atribut
problem-page-depth = elemennya bersarang terlalu dalam
problem-page-names = jenis elemen, atribut, atau kelasnya terlalu banyak

problem-format-newer = File ini berformat { $given }, tetapi snakes versi ini membaca format { $known }.
problem-format-newer-advice = Perbarui snakes.
problem-no-board = Permainan ini tidak punya "board".
problem-key-missing-advice = Tambahkan, misalnya { $example }
problem-not-a-key = { $key } bukan kunci dalam { $section }.
problem-not-a-key-of-a-game = { $key } bukan kunci dalam permainan.
problem-keys-are = Kunci di sini adalah { $keys }.
problem-key-belongs = { $key } seharusnya di dalam { $section }.
problem-key-belongs-at-the-top = { $key } seharusnya di tingkat teratas.
problem-given-twice = { $given } disebut dua kali.
problem-given-twice-advice = Sisakan satu saja.
problem-not-a-choice = { $given } bukan pilihan untuk { $part }.
problem-wrong-kind = { $part } memerlukan { $wanted }, bukan { $given }.
problem-whole-game = File permainan
problem-wanted-only = angka { $number }
problem-wanted-whole-number = bilangan bulat
problem-wanted-tolerance = bilangan 0 atau lebih, misalnya 0.5
problem-wanted-text = teks dalam tanda petik ganda
problem-wanted-object = objek dalam {"{ }"}
problem-wanted-list = daftar seperti { $example }
problem-wanted-map = pasangan kunci dan nilai seperti { $example }
problem-wanted-square = kotak, seperti 12, "finish", atau "finish-2"

problem-did-you-mean = Apakah maksud Anda { $choice }?
problem-choices = Pilihannya di sini adalah { $choices }.
problem-no-choices = Tidak ada yang bisa dipilih di sini.

problem-formula-unread = Rumus { $formula } tidak dapat dibaca, jadi ditampilkan seperti yang diketik.
problem-formula-unread-advice = Periksa LaTeX-nya mulai dari { $place }. Untuk tanda dolar, tulis \$.
problem-formula-too-large =
    Rumus boleh berisi paling banyak { $longest } karakter, { $commands } perintah, dan { $deepest } tingkat bagian
    bersarang.
problem-cannot-be-typed = Siswa tidak mungkin mengetik jawaban { $answer }.
problem-cannot-be-typed-advice = Beri pertanyaan itu pilihan, atau jawaban lain yang diterima dalam huruf biasa.
problem-wanted-two-languages = dua bahasa, seperti { $example }
problem-bank-no-folder = Pertanyaan dalam { $name } tidak dapat dibaca, karena permainan ini tidak disertai folder.
problem-bank-no-folder-advice =
    Buat halaman dari file permainan yang ada di folder yang sama, atau buka halaman yang dibuat dari file itu.
problem-bank-without-questions = { $name } tidak berisi daftar pertanyaan.
