## The editor: the board

editor-title = Judul permainan
editor-board = Papan
editor-hint-draw =
    Seret dari kotak ke kotak: ke atas untuk tangga, ke bawah untuk ular. Seret ujungnya untuk memindahkannya.
editor-hint-touch =
    Ketuk kotak untuk menulisinya. Untuk menggambar atau memindahkan tangga atau ular, tekan, tahan, lalu seret.
editor-hint-connect = Sekarang pilih ujung akhirnya: lebih tinggi untuk tangga, lebih rendah untuk ular.
editor-hint-move = Sekarang pilih kotak tujuan untuk ujung ini.
editor-hint-keys = Tombol panah memilih kotak. Enter untuk menulis di sana, dan Delete menghapus tangga atau ularnya.
editor-square-heading = Tulisan dan gambar
editor-square-none = Pilih kotak mana pun di papan untuk menulis di sana, atau mengubah tangga atau ularnya.
editor-clear-words = Hapus tulisan di semua kotak
editor-square = Kotak { $square }
editor-square-start = Tempat mulai
editor-square-text = Tulisan atau pertanyaan
editor-square-answer = Jawaban tersembunyi, jika ada pertanyaan
editor-ladder = Tangga dari { $from } ke { $to }
editor-snake = Ular dari { $from } ke { $to }
editor-connect = Tambah tangga atau ular dari sini
editor-move-end = Pindahkan ujung ini
editor-remove = Hapus
editor-removed = Dihapus: { $connection }.
editor-now-ladder = Sekarang arahnya naik, jadi ular itu menjadi tangga.
editor-now-snake = Sekarang arahnya turun, jadi tangga itu menjadi ular.
editor-words-traded = Tulisan di kotak { $from } dan { $to } bertukar tempat.
editor-words-stay = Tulisan di kotak { $square } tetap di tempatnya.
editor-off-the-board = Di sana salah satu ujungnya akan keluar dari papan.
editor-ends-meet = Ujungnya yang lain ada di sini. Pilih kotak lain.

editor-action = Saat berhenti di sini
editor-action-none = Tidak terjadi apa-apa
editor-action-on = Maju
editor-action-back = Mundur
editor-action-steps = Jumlah kotak
editor-action-start = Kembali ke awal
editor-action-miss = Lewati satu giliran
editor-action-again = Lempar lagi
editor-action-on-by = Maju { $count } kotak
editor-action-back-by = Mundur { $count } kotak
editor-action-idle = Tulisan saja tidak mengubah langkah. Perlukah kotak ini melakukan yang tertulis?
editor-action-offer = Terapkan: { $action }
editor-actions-idle = Tulisan saja tidak mengubah langkah. Kotak-kotak ini belum melakukan yang tertulis: { $list }.
editor-actions-offer = Terapkan semua
