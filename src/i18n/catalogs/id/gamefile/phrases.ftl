problem-not-a-language = { $given } bukan kode bahasa, seperti es untuk Spanyol, de untuk Jerman, atau pt-BR.
problem-languages-are = Bahasa yang tersedia adalah { $languages }.
problem-no-catalog = Tidak ada terjemahan untuk bahasa { $language }.
problem-no-catalog-advice = Untuk bahasa lain, tambahkan "phrases" ke permainan.
problem-phrase-gaps =
    Tidak ada terjemahan untuk bahasa { $language }, jadi bahasa Inggris mengisi kekurangan di "phrases": { $gaps }.
problem-phrases-advice = Perintah `snakes phrases` menampilkan daftar pesan.
problem-phrase-id-too-long = ID pesan berisi paling banyak { $most } karakter.
problem-phrase-unknown = Tidak ada pesan { $id }, jadi frasa ini tidak dipakai.
problem-phrase-idle = Tidak ada halaman yang memakai pesan { $id }, jadi frasa ini tidak berpengaruh.
problem-phrases-idle =
    Frasa yang tidak berpengaruh, karena pesannya tidak dipakai halaman mana pun: { $count }. Yang pertama { $id }.
problem-phrase-broken = Frasa { $id } bukan pola Fluent: { $why }
problem-phrase-broken-advice = Kurung kurawal Anda sendiri ditulis { $brace }
problem-phrase-runaway = Frasa { $id } akan membengkak tanpa kendali.
problem-phrase-runaway-advice =
    Batasi sampai { $longest } karakter, dengan sedikit kurung kurawal, dan tiap variabel paling banyak { $repeats }
    kali.
problem-phrase-refers = Frasa { $id } merujuk ke { $name }, padahal frasa harus berdiri sendiri.
problem-phrase-unknown-variable = Frasa { $id } memuat variabel tak dikenal { $name }, jadi frasa ini tidak dipakai.
problem-phrase-variables = Yang dapat dipakai: { $variables }.
problem-phrase-no-variables = Pesan ini tidak punya variabel.
