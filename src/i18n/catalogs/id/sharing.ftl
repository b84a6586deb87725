page-editor-opens-it = Untuk mengubah permainan ini, buka file ini di editor snakes.

editor-link-make = Tautan untuk bermain
editor-link-make-about = Bisa dibuka di peramban, tanpa mengunduh file.
editor-link-about =
    Tautan ini memuat seluruh permainan, dan tidak ada yang disimpan di internet. Setelah ada perubahan, buat tautan
    baru.
editor-link-copy = Salin tautan
editor-link-try = Coba tautan
editor-link-copied = Tautan sudah disalin. Tempelkan ke dalam pesan.
editor-link-copy-yourself = Peramban ini tidak menyalin tautan. Tautannya sudah dipilih, agar bisa Anda salin sendiri.
editor-link-local =
    Editor ini ada di perangkat Anda sendiri, jadi tautannya tidak berfungsi bagi orang lain. Buat tautan di editor yang
    ada di internet, atau kirim halaman yang disimpan.
editor-link-long =
    Tautan ini terlalu panjang untuk sebagian aplikasi pesan dan bisa terpotong (karakter: { $length }). Coba dulu
    sebelum dibagikan, atau kirim halaman yang disimpan.
editor-link-impossible = Permainan ini terlalu besar untuk tautan. Kirim saja halaman yang disimpan.
editor-send = Bagikan
editor-send-failed = Peramban ini tidak dapat membagikannya. Tekan Bagikan lagi, atau simpan halamannya lalu kirim.

editor-link-edit = Buka permainan ini di editor
editor-link-make-own = Buat permainan sendiri
editor-link-cut-short = Tautan ini terpotong atau rusak, jadi permainan tidak bisa dibuka.
editor-link-cut-short-advice = Salin seluruh tautan ke peramban, atau minta permainannya dikirim lagi sebagai file.
editor-link-too-large = Isi tautan ini melebihi batas sebuah permainan, jadi tidak dibuka.
editor-link-refused = Permainan dalam tautan ini tidak bisa dimainkan.
