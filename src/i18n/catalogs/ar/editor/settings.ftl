## The editor: how long a game takes

editor-length-heading = مدة اللعبة
editor-length =
    { $minutes ->
        [one] نحو دقيقة
        [two] نحو دقيقتين
        [few] نحو { $minutes } دقائق
       *[other] نحو { $minutes } دقيقة
    }
editor-length-short = أقل من دقيقة
editor-length-usual =
    تستغرق معظم الألعاب من { $least } إلى { $most ->
        [few] { $most } دقائق
       *[other] { $most } دقيقة
    }، بمعدل { $seconds ->
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    } للدور.
editor-length-pace =
    هذا بمعدل { $seconds ->
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    } للدور.
editor-length-pace-asking =
    هذا بمعدل { $seconds ->
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    } للدور و{ $question } للسؤال، إذا صحّت { $percent } من كل 100 إجابة.
editor-length-asks = عدد الأسئلة في اللعبة نحو { $count }.
editor-length-endless = قد لا تنتهي أبدًا
editor-length-unknown = أطول من أن تُحسب
editor-minutes = الدقائق المتاحة لك
editor-fit = ضبط اللعبة على هذه المدة
editor-fit-offer = ضبط المدة على لوحة { $rows } في { $columns }
editor-needs-minutes = اكتب مدة اللعبة المطلوبة بالدقائق.
editor-another = توزيع آخر
editor-laid-out = أُعيد توزيع السلالم والثعابين.
editor-counts = عدد السلالم والثعابين
editor-counts-about = للتوزيع التالي. اترك الحقلين فارغين لإبقاء العدد الحالي.
editor-assume = سرعة لعب تلاميذك
editor-assume-turn = مدة الدور بالثواني
editor-assume-question = ثوانٍ إضافية للسؤال
editor-assume-right = الإجابات الصحيحة من كل 100
editor-ladders = السلالم
editor-snakes = الثعابين

## The editor: the game

editor-game-heading = اللوحة واللاعبون
editor-rows = الصفوف
editor-columns = الأعمدة
editor-resize-connections = لن تتسع لوحة تنتهي عند { $finish } لهذه السلالم والثعابين: { $list }.
editor-resize-words = لن تتسع لوحة تنتهي عند { $finish } لكلمات هذه المربعات: { $list }.
editor-resize-actions = لن تتسع لوحة تنتهي عند { $finish } لإجراءات هذه المربعات: { $list }.
editor-resize-offer = توزيع جديد على { $rows } في { $columns }
editor-resized = ما زالت السلالم والثعابين والكلمات على الأرقام نفسها.
editor-players = اللاعبون
editor-player-name = اسم اللاعب { $number }
editor-game-language = لغة اللعبة
editor-intro = مقدمة للاعبين

## The editor: the rules

editor-rules-heading = القواعد
editor-dice = النرد
editor-dice-one = نرد واحد
editor-dice-two = نردان
editor-overshoot = عندما تتجاوز الرمية النهاية
editor-overshoot-stay = تبقى القطعة مكانها
editor-overshoot-bounce = ترتد القطعة
editor-overshoot-win = يفوز اللاعب
editor-roll-again = الرميات التي تمنح رمية أخرى
editor-doubles = الرمية المزدوجة
editor-more-rules = قواعد أخرى
editor-third = الرمية الثالثة على التوالي التي تمنح رمية أخرى
editor-third-play = تُحسب مثل غيرها
editor-third-void = لا تُحسب
editor-third-undo = تلغي الدور كله
editor-third-restart = تعيد القطعة إلى البداية
editor-sides = عدد أوجه النرد
editor-faces = الأعداد على النرد
editor-start = أين تبدأ القطع
editor-start-off-board = خارج اللوحة
editor-start-on-one = على المربع 1
editor-enter-on = الرميات التي تسمح بدخول اللوحة (أي رمية، إن لم تختر شيئًا)
editor-chain = إذا انتهى سلم أو ثعبان حيث يبدأ آخر، تتابع القطعة طريقها
