cards-print-hint = Cetak halaman ini pada satu sisi kertas, lalu gunting mengikuti garis putus-putus.
cards-key-heading = Kunci jawaban kartu
cards-choice-letters = A B C D E F
cards-also = Juga benar: { $answers }
