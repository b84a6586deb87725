## Words on squares

words-heading = Tulisan di kotak
words-answer = Jawaban:
words-hint = Pilih kotak untuk membaca tulisannya.
button-reveal = Lihat jawaban

question-whose = Pertanyaan untukmu, { $name }!
question-field = Ketik jawabanmu
question-check = Periksa
question-right = Benar
question-wrong = Belum tepat
question-go-on = Selesai
question-response = Jawabanmu:
question-last-try = Tadi jawabanmu hampir benar. Coba sekali lagi.
question-correction = Jawaban yang benar: { $answer }.
question-reopened = Ini pertanyaannya lagi. Tekan Kembali sekali lagi untuk membatalkan lemparan.
question-marks = { $right } dari { $total }
question-list-heading = Pertanyaan
question-missed-heading = Pertanyaan untuk dipelajari lagi ({ $count })
question-missed-with = Jawaban { $name }: { $response }
question-missed-by = Belum tepat: { $name }
question-print = Cetak daftar ini

## Hints

hint-notation = Perhatikan titik dan koma pada bilanganmu, lalu coba sekali lagi.
hint-form = Bisakah kamu menulisnya dengan cara lain? Baca soalnya, lalu coba sekali lagi.
hint-unit = Apa yang dihitung atau diukur? Periksa satuannya, lalu coba sekali lagi.
hint-digits = Tulis bilangannya dengan angka, lalu coba sekali lagi.
hint-accents = Perhatikan tanda aksen dan huruf khusus, lalu coba sekali lagi.
hint-spacing = Perhatikan spasi, apostrof, dan tanda lainnya, lalu coba sekali lagi.
hint-article = Perhatikan kata pendek di depannya, lalu coba sekali lagi.
hint-part = Masih ada yang kurang. Coba sekali lagi dengan jawaban lengkap.
hint-more = Ada yang berlebih. Coba sekali lagi, tulis jawabannya saja.

question-wanted-language = Jawab dalam: { $language }
question-letters = Huruf beraksen
round-next = Soal
round-number = Babak { $number }
round-opening = Tekan Soal. Semua tim menjawab, dan yang benar melempar dadu.
round-asking = Setiap tim menulis jawabannya.
round-who = Siapa yang benar?
round-move = Lempar, maju
round-right = Yang benar kali ini: { $names }.
round-nobody = Kali ini belum ada yang benar.
question-time-is-up = Waktu habis!
question-aloud = Jawab lisan, kami yang menilai
