## Scenarios

scenario-token = { $name } di { $square }
scenario-one-roll = lemparan { $roll }
scenario-few-rolls = lemparan { $rolls }
scenario-many-rolls = { $count } lemparan tetap
scenario-from-start = Urutan lemparan tetap, dimainkan dari awal.
scenario-staged-unreached = Posisi diatur: { $tokens }. Posisi ini tidak dicapai oleh urutan utama.
scenario-staged = Posisi diatur: { $tokens }. Posisi ini disiapkan secara manual.
scenario-opening = Tekan Lempar untuk memainkan urutan lemparan tetap satu per satu; { $next } main pertama.
scenario-staged-opening = Posisi peragaan ini sudah diatur; tekan Lempar untuk memainkannya, mulai dari { $next }.
scenario-tape = Urutan lemparan: { $rolls }.
scenario-tape-empty = Urutan lemparannya kosong.
scenario-end-winner = Posisi akhir: { $tokens }. { $winner } pemenangnya.
scenario-end-no-winner = Posisi akhir: { $tokens }. Berikutnya giliran { $next }. Peragaan selesai tanpa pemenang.
scenario-onward = Sekarang coba “{ $name }”.
scenario-main = Utama
scenario-numbered = Skenario { $number }
