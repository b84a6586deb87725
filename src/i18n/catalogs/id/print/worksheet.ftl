## The worksheet

worksheet-name = Nama
worksheet-date = Tanggal
worksheet-task =
    Mainkan setiap lemparan sesuai aturan, dan isi bagian yang kosong. Di kolom jalur, tulis Naik, Turun, atau Tidak
    ada.
worksheet-task-signs = Kalau tanda di kotak itu berlaku, tulislah akibat tanda itu sebagai gantinya.
worksheet-task-answers = Kalau ada pertanyaan, kolom lemparan menyebutkan hasil jawabannya.
worksheet-copy = Lembar { $number }
worksheet-copy-key = Kunci jawaban lembar { $number }
worksheet-set = Paket { $seed } · Salinan: { $copies }
worksheet-key = Kunci jawaban
