## Presets

preset-title = Schlangen und Leitern
players-default-names = A, B, C, D, E, F, G, H
preset-lesson-title = Schlangen und Leitern: Wo du landest, zählt
preset-chutes-title = Schlangen und Leitern, mit den Chancen
preset-main-sequence = Hauptfolge
preset-exact-finish = Genau ins Ziel
preset-overshoot = Über das Ziel hinaus
preset-one-connection = Eine Verbindung pro Wurf

preset-habits-title = Gesunde Gewohnheiten
preset-habits-intro =
    Gute Gewohnheiten bringen dich nach oben, schlechte lassen dich rutschen. Lest jedes Feld laut vor und beantwortet
    die Fragen gemeinsam.
preset-habits-hands-cause = 🧼 Du wäschst dir die Hände
preset-habits-hands-effect = ✨ Die Keime sind weg
preset-habits-greens-cause = 🥦 Du isst Gemüse
preset-habits-greens-effect = 💪 Du wirst stark
preset-habits-play-cause = ⚽ Du spielst draußen
preset-habits-play-effect = 💖 Dein Herz freut sich
preset-habits-bed-cause = 🌙 Du gehst früh ins Bett
preset-habits-bed-effect = 🌞 Du wachst munter auf
preset-habits-sweets-cause = 🍭 Süßes zu Mittag
preset-habits-sweets-effect = 😖 Dein Bauch tut weh
preset-habits-teeth-cause = 🙈 Zähne nicht geputzt
preset-habits-teeth-effect = 😬 Dein Zahn tut weh
preset-habits-screens-cause = 📺 Bis spät am Bildschirm
preset-habits-screens-effect = 😴 Du gähnst den ganzen Tag
preset-habits-drink-question = 💧 Was trinkst du am besten?
preset-habits-drink-answer = Wasser.
preset-habits-brushing-question = ⏰ Wie lange putzt du deine Zähne?
preset-habits-brushing-answer = Zwei Minuten, zweimal am Tag.
preset-habits-sneeze-question = 🤧 Wohin sollst du niesen?
preset-habits-sneeze-answer = In ein Taschentuch oder in die Armbeuge.
preset-habits-bike-question = 🚲 Was trägst du beim Radfahren?
preset-habits-bike-answer = Einen Helm.
preset-habits-finish = Fit und froh!
