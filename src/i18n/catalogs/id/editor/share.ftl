## The editor: trying and saving

editor-preview = Halaman seperti yang akan dilihat pemain
editor-preview-about = Ini halaman yang sebenarnya. Bermain di sini tidak mengubah apa pun.
editor-back = Kembali ke papan
editor-share-heading = Simpan dan bagikan
editor-kept-saved =
    Tidak ada yang baru untuk disimpan. Halaman tersimpan adalah salinan utama Anda: buka di sini untuk mengubahnya
    lagi.
editor-kept-draft =
    Belum disimpan. Peramban ini menyimpan draf untuk sementara, tetapi halaman tersimpan adalah salinan utama Anda.
editor-kept-nowhere =
    Belum disimpan, dan peramban ini tidak dapat menyimpan draf. Halaman tersimpan adalah salinan utama Anda.
editor-saved = Cari { $name } di folder unduhan Anda.
editor-saved-whole = Cari { $name } di folder unduhan Anda. Itu salinan utama Anda: buka di sini untuk mengubahnya lagi.
editor-saved-instead =
    Halaman tidak dapat dibuat, jadi pekerjaan Anda disimpan sebagai file permainan { $name }, yang bisa dibuka di sini.
editor-export-page = Halaman untuk bermain
editor-export-page-about = Kirim sebagai lampiran. Untuk iPhone atau iPad, unggah ke internet dan kirim tautannya.
editor-export-poster = Poster
editor-export-poster-about = Buka lalu cetak, atau cetak ke PDF untuk dikirim.
editor-export-worksheet = Lembar kerja
editor-export-worksheet-about = Skenario untuk diisi, dengan kunci jawaban. Silakan cetak.
editor-export-cards = Kartu pertanyaan
editor-export-cards-about = Pertanyaan untuk digunting, dengan jawaban terpisah. Silakan cetak.
editor-export-scorm = Paket SCORM
editor-export-scorm-about =
    Unggah ke platform pembelajaran Anda, tanpa mengekstraknya. Di sana, atur nilai maksimum ke 100, dan pakai nilai
    percobaan pertama.
editor-export-svg = Gambar vektor (SVG)
editor-export-svg-about = Papannya saja, tajam di ukuran apa pun, untuk dokumen.
editor-export-game = File permainan
editor-export-game-about = Permainan dalam bentuk teks biasa, untuk dikirim ke pembuat lain.
editor-export-more = Jenis file lainnya
editor-export-iframe = Kode untuk situs web
editor-export-iframe-about = Tempel teksnya ke situs Anda, dan unggah halamannya di lokasi yang sama.
editor-export-matrix = Matriks transisi
editor-export-matrix-about = Peluang satu giliran dalam bentuk tabel, untuk spreadsheet atau program.

editor-sheets = Ukuran poster
editor-sheets-one = Satu lembar
editor-sheets-tiled = { $rows } kali { $columns } lembar
editor-export-png = Gambar (PNG)
editor-export-png-about = Papannya saja, untuk slide atau pesan.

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
