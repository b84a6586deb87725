editor-picture-add = Tambah gambar
editor-picture-change = Ganti gambar
editor-picture-take = Ambil foto
editor-picture-remove = Hapus gambar
editor-picture-alone = Gambar
editor-pictures-add = Tambah beberapa gambar
editor-pictures-about =
    Beberapa gambar sekaligus mengisi kotak secara berurutan. Anda juga dapat menyeret atau menempelkannya.
editor-pictures-clear = Hapus gambar di semua kotak
editor-drop-squares = Lepaskan gambar di sebuah kotak. Beberapa gambar mengisi kotak secara berurutan.
editor-drop-cards = Satu gambar masuk ke pertanyaan yang terbuka. Gambar lainnya menjadi pertanyaan baru.
editor-pictures-preparing = Menyiapkan gambar { $number } dari { $count }…
editor-picture-placed = Gambar ada di kotak { $square }.
editor-pictures-placed = Gambar ada di kotak-kotak ini: { $list }.
editor-pictures-no-square =
    Tidak ada kotak tersisa untuk gambar ini: { $list }. Pilih kotak yang lebih awal, atau perbesar papan.
editor-picture-asked = Gambar ada di pertanyaan { $number }.
editor-pictures-asked = Gambar ada di pertanyaan-pertanyaan ini: { $list }.
editor-picture-removed = Gambar sudah dihapus.
editor-pictures-cleared = Kotak-kotak kini tidak bergambar.

editor-picture-damaged =
    { $name } rusak, atau bukan gambar yang dapat dibaca peramban ini. Simpan lagi sebagai JPEG atau PNG, lalu
    tambahkan.
editor-picture-heic =
    { $name } adalah foto HEIC, yang tidak dapat dibaca peramban ini. Simpan sebagai JPEG atau buat tangkapan layarnya,
    lalu tambahkan.
editor-picture-svg =
    { $name } adalah gambar SVG, yang tidak dapat dimuat dalam permainan. Simpan sebagai PNG atau buat tangkapan
    layarnya, lalu tambahkan.
editor-picture-too-large =
    { $name } terlalu besar untuk dibaca. Simpan salinan yang lebih kecil atau buat tangkapan layarnya, lalu tambahkan.
editor-pictures-more-unread = File lain yang tidak dapat dibaca: { $count }.
editor-picture-enclosed = Sebuah gambar di dalamnya
editor-pictures-beside = File ini memerlukan gambar berikut, yang tidak dapat diambil sendiri oleh editor: { $list }.
editor-pictures-beside-advice =
    Taruh semuanya dalam satu folder bersama file permainan, masing-masing dengan nama berbeda, lalu buka sekaligus.
    Atau buka halaman yang dibuat darinya.
editor-pictures-lost =
    Peramban ini kehilangan gambar dari draf ini, jadi draf ditampilkan tanpanya (hilang: { $count }). Tambahkan lagi,
    atau buka halaman tersimpan Anda.
editor-kept-without-pictures =
    Belum disimpan, dan peramban ini tidak dapat menyimpan gambar dalam draf. Halaman tersimpan adalah salinan utama
    Anda.
editor-link-pictures =
    Dengan gambarnya, permainan ini terlalu besar untuk tautan. Kirim saja halaman yang disimpan, atau unggah halaman
    itu ke internet.

editor-look-heading = Tampilan
editor-theme = Tema
editor-theme-plain = Polos
editor-theme-jungle = Hutan
editor-theme-space = Angkasa
editor-theme-ink = Tinta
editor-colors = Warna Anda sendiri untuk kotak
editor-color = Warna { $number }
editor-color-add = Tambah warna
editor-color-remove = Hapus warna { $number }
editor-colors-of-theme = Pakai warna tema
editor-logo-add = Tambah logo
editor-logo-change = Ganti logo
editor-logo-remove = Hapus logo
