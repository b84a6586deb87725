## Laying out a board

problem-design-length = Lama permainan harus lebih dari 0, dan paling banyak { $most } giliran.
problem-design-size =
    Papan bisa disusun dengan 2 sampai { $squares } kotak, dalam paling banyak { $side } baris dan { $side } kolom.
problem-design-too-many = Papan ini memuat paling banyak { $most } tangga dan ular seluruhnya, bukan { $asked }.
problem-design-too-many-advice = Kurangi jumlahnya, atau pilih papan yang lebih besar.
problem-design-too-many-words = Ada { $worded } kotak bertulisan atau bergambar, sedangkan papan ini hanya memiliki { $squares } kotak.
problem-design-too-many-words-advice = Pilih papan yang lebih besar, atau hapus sebagian tulisan atau gambar.
problem-design-bounce = Lemparan { $roll } bisa memantulkan pion ke luar papan yang berisi { $squares } kotak.
problem-design-bounce-advice = Pilih papan yang lebih besar, dadu berangka lebih kecil, atau aturan finis yang lain.
problem-design-too-much-work = Papan ini terlalu besar untuk disusun dengan dadu ini.
problem-design-too-much-work-advice = Pilih papan yang lebih kecil, atau dadu yang sisinya lebih sedikit.
problem-design-trapped = Dengan aturan ini, pion bisa terjebak selamanya pada semua susunan yang dicoba.
problem-design-trapped-advice =
    Anggap lemparan yang melewati finis sebagai kemenangan, atau gunakan dadu yang bisa menghasilkan 1.
problem-design-fewer =
    Tangga dan ular akan terlalu padat di papan ini, jadi jumlahnya sekarang { $new }, bukan { $old }.
problem-design-turns-out-of-reach =
    Tidak ditemukan susunan yang membuat satu pion perlu { $target } giliran. Yang ditemukan perlu { $least } sampai
    { $most }.
problem-design-minutes-out-of-reach =
    Tidak ditemukan susunan yang membuat permainan berlangsung { $target } menit. Yang ditemukan berlangsung { $least }
    sampai { $most }.
problem-design-shorter-advice = Agar permainan lebih singkat, perkecil papan, tambah tangga, atau kurangi ular.
problem-design-longer-advice = Agar permainan lebih lama, perbesar papan, tambah ular, atau kurangi tangga.
problem-design-finer-advice = Dengan lebih banyak tangga dan ular, lamanya bisa diatur lebih halus.
problem-design-action-off = Aksi di kotak { $square } tidak muat di papan yang berakhir di { $finish }.
problem-design-action-off-advice = Pilih papan yang lebih besar, atau pindahkan aksi itu.

problem-design-already = Permainan sudah selama itu, jadi tidak ada yang diubah.
problem-design-afresh = Perubahan kecil tidak cukup untuk mencapai waktu itu, jadi tangga dan ular disusun ulang.
problem-design-ladder-moved = Tangga dari { $from } ke { $to } sekarang dari { $start } ke { $end }.
problem-design-snake-moved = Ular dari { $from } ke { $to } sekarang dari { $start } ke { $end }.
problem-design-words-followed = Tulisan di kotak-kotak ini ikut pindah bersama tangga dan ularnya: { $moves }.
problem-design-way = dari { $from } ke { $to }
problem-design-words-displaced = Tulisan ini tidak bisa tetap di kotaknya, dan dipindahkan: { $moves }.
problem-design-words-way = “{ $words }” dari { $from } ke { $to }
problem-design-words-parted = Tulisan ini tidak lagi dihubungkan tangga atau ular: { $pairs }.
problem-design-words-pair = “{ $cause }” di { $from } dan “{ $effect }” di { $to }
problem-design-words-parted-advice =
    Agar tetap berpasangan, pilih papan yang lebih besar, atau lebih banyak tangga dan ular.
