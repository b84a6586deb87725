table-line-question = soal, pertanyaan
table-line-answer =
    jawaban, jawab, jawaban benar, jawaban yang benar, kunci, kunci jawaban, kunci jawaban dan pembahasan, lihat
    jawaban, benar
table-line-answer-is = jawaban yang benar adalah
table-line-explanation = penjelasan, pembahasan, alasan
table-line-aside = pilihan, tingkat kesulitan, poin, topik, gambar
table-line-greeting =
    tentu, baik, berikut, semoga, apakah Anda ingin, jika ingin, jika Anda, selamat belajar, selamat mengerjakan
table-line-prompt = jelaskan, ceritakan, sebutkan, berikan
table-line-and = dan, atau
problem-key-two-ways =
    Jawabannya, { $text }, adalah label satu pilihan dan teks pilihan lain. Tulis label beserta teksnya.
problem-key-contradiction = Bagian-bagian jawabannya, { $text }, tidak menunjuk pilihan yang sama.
problem-key-several = Soal ini diberi dua jawaban yang berbeda.
problem-key-list-mismatch = Penomoran daftar jawaban tidak sama dengan penomoran soal.
