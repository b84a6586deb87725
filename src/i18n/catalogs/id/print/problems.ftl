problem-cards-without-deck = Permainan ini tidak punya tumpukan pertanyaan, jadi tidak ada kartu untuk dicetak.
problem-cards-without-deck-advice = Tambahkan pertanyaan ke permainan. Yang ada di kotaknya tercantum di poster.
problem-copies-count = Satu set lembar kerja ini boleh berisi 1 sampai { $most } lembar, bukan { $asked }.
problem-copies-all =
    Hanya ada { $found } lembar berbeda dengan kejadian yang sama dan jumlah lemparan yang mirip, jadi sebanyak itulah
    yang dibuat, bukan { $asked }.
problem-copies-found =
    Hanya ditemukan { $found } lembar berbeda dengan kejadian yang sama dan jumlah lemparan yang mirip, jadi sebanyak
    itulah yang dibuat, bukan { $asked }.
problem-copies-advice = Skenario dengan lebih banyak lemparan, atau lebih sedikit kejadian, memungkinkan lebih banyak.

problem-sheets-count =
    Poster boleh terdiri atas 1 sampai { $most } baris dan 1 sampai { $most } kolom lembar, bukan { $rows } kali { $columns }.
problem-sheets-wasted =
    Papannya akan sama besar dengan lembar yang lebih sedikit: { $rows } baris kali { $columns } kolom.
problem-words-listed = Tulisan di { $count } kotak tidak muat, jadi dicantumkan di daftar tulisan pada poster.
problem-words-listed-paper-advice = Semuanya muat kalau dicetak di kertas A3, atau di beberapa lembar.
problem-words-listed-sheets-advice = Semuanya muat kalau dicetak di { $rows } kali { $columns } lembar.
problem-words-listed-advice =
    Persingkat tulisannya. Kertas yang lebih besar, atau lebih banyak lembar, juga bisa membantu.
problem-page-is-for-paper =
    { $name } adalah poster, lembar kerja, atau kartu yang dibuat snakes untuk dicetak. File seperti itu tidak memuat
    permainannya.
problem-page-is-for-paper-advice = Gunakan “Halaman untuk bermain”: hanya itu yang memuat permainannya.

problem-homework-without-answers = PR memerlukan mode main bebas yang mengajukan pertanyaan dengan kunci jawaban.
problem-homework-without-answers-advice =
    Isi jawaban tiap pertanyaan, atur agar pertanyaan diajukan, dan aktifkan main bebas.
