## Hints

hint-notation = Perhatikan titik dan koma pada bilanganmu, lalu coba sekali lagi.
hint-form = Bisakah kamu menulisnya dengan cara lain? Baca soalnya, lalu coba sekali lagi.
hint-unit = Apa yang dihitung atau diukur? Periksa satuannya, lalu coba sekali lagi.
hint-digits = Tulis bilangannya dengan angka, lalu coba sekali lagi.
hint-accents = Perhatikan tanda aksen dan huruf khusus, lalu coba sekali lagi.
hint-spacing = Perhatikan spasi, apostrof, dan tanda lainnya, lalu coba sekali lagi.
hint-article = Perhatikan kata pendek di depannya, lalu coba sekali lagi.
hint-part = Masih ada yang kurang. Coba sekali lagi dengan jawaban lengkap.
hint-more = Ada yang berlebih. Coba sekali lagi, tulis jawabannya saja.
