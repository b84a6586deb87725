## Hints

hint-notation = Schau dir die Punkte und Kommas in deiner Zahl an und versuch es noch einmal.
hint-form = Kannst du das anders schreiben? Lies die Frage und versuch es noch einmal.
hint-unit = Was zählt oder misst deine Zahl? Achte auf die Einheit und versuch es noch einmal.
hint-digits = Schreib die Zahl in Ziffern und versuch es noch einmal.
hint-accents = Achte auf Akzente, Umlaute und besondere Buchstaben und versuch es noch einmal.
hint-spacing = Achte auf Leerzeichen, Apostrophe und andere Zeichen und versuch es noch einmal.
hint-article = Achte auf das kleine Wort davor und versuch es noch einmal.
hint-part = Da fehlt noch etwas. Versuch es noch einmal mit der ganzen Antwort.
hint-more = Das ist mehr als nötig. Versuch es noch einmal, nur mit der Antwort.
