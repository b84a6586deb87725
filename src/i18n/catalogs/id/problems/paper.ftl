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
