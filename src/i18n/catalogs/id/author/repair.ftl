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
problem-why-no-step = Tidak ada kotak yang memajukan atau memundurkan pion.
problem-why-no-miss = Tidak ada kotak yang membuat pemain kehilangan giliran.
problem-why-no-extra = Tidak ada kotak yang memberi lemparan tambahan.
problem-why-no-questions = Tidak ada kotak yang mengajukan pertanyaan.
problem-why-out-of-reach = Tidak ada pion yang bisa mencapai langkah yang menunjukkannya.
