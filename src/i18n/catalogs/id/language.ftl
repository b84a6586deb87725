### Indonesian. Model-translated, and not checked by native speakers.
### Terms: token pion, square kotak, board papan, roll lemparan, die dadu, double angka kembar, turn giliran,
### move langkah, ladder tangga, snake ular, connection jalur, chain berantai, finish finis, tape urutan lemparan,
### scenario skenario, demonstration peragaan, live game main bebas, match pertandingan, layout susunan.
### A player is "kamu", and the teacher in the editor is "Anda".

## Numbers and lists

language-name = Bahasa Indonesia
number-thousand = 1.000
number-long = 1.234.567,89
list-separator = ,{" "}
list-long-separator = ;{" "}
list-and = { $others } dan { $last }
list-or = { $others } atau { $last }
list-range = { $first } sampai { $last }
