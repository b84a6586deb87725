## The editor: lessons

editor-lessons-heading = Pelajaran
editor-lessons-about =
    Skenario adalah urutan lemparan tetap yang menunjukkan satu hal kepada siswa, selalu dengan cara yang sama.
editor-scenario-add = Tambah skenario
editor-scenario-remove = Hapus skenario ini
editor-scenario-gone = Skenario itu sudah tidak ada.
editor-scenario-name = Nama
editor-scenario-shows = Yang harus ditunjukkan, secara berurutan
editor-scenario-show-more = Tambah hal untuk ditunjukkan…
editor-scenario-show-less = Hapus: { $event }
editor-scenario-rolls = Lemparan, misalnya 3 1 4
editor-scenario-pairs = Lemparan, misalnya 3+1 2+2
editor-scenario-wrong = Beri x setelah lemparan yang pertanyaannya dijawab salah, seperti 4x.
editor-needs-pairs = Dengan dua dadu, setiap lemparan berisi dua angka, misalnya 3+1.
editor-move = { $name } mendapat { $roll }: dari { $from } ke { $to }.
editor-scenario-more = Catatan dan kotak awal
editor-scenario-note = Catatan untuk siswa
editor-scenario-first = Yang melempar pertama
editor-scenario-start = Kotak awal (kosongkan untuk mulai seperti biasa)
editor-repair = Perbaiki skenario
editor-unmended-offer = Hapus { $count } skenario itu
editor-scenarios-misfit = Skenario berisi lemparan, kotak, atau pemain yang akan hilang karena perubahan ini.
editor-scenarios-misfit-offer = Ubah, lalu perbaiki skenario
editor-page = Isi halaman
editor-page-live = Main bebas, dengan lemparan acak
editor-page-practice = Latihan: menebak setiap langkah skenario
editor-page-odds = Grafik peluang papan ini
