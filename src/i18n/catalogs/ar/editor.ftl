## The editor

editor-name = محرر اللوحات
editor-window-title = { $title } – محرر اللوحات
editor-cannot-run =
    لا يمكن تشغيل محرر اللوحات هنا. نزّل هذا الملف، أو اطلب رابطًا إليه، وافتحه في إصدار حديث من Chrome أو Edge أو
    Firefox أو Safari، مع تفعيل JavaScript وWebAssembly.
editor-private = كل شيء يجري على هذا الجهاز. لا يُرسل ما تكتبه أو تفتحه إلى أي مكان.
editor-own-language = لغة هذا المحرر

## The editor: the top buttons

editor-new = جديد
editor-open = فتح
editor-undo = تراجع
editor-redo = إعادة
editor-try = تجربة
editor-print = طباعة
editor-save = حفظ

## The editor: waiting and failing

editor-close = إغلاق
editor-cancel = إلغاء
editor-working = جارٍ الحساب…
editor-stop = إيقاف
editor-stopped = تم الإيقاف. لوحتك كما كانت.
editor-too-slow = طالت العملية كثيرًا فأُوقفت. لوحتك كما كانت، وما زال بإمكانك حفظها.
editor-failed = حدث خطأ داخل المحرر. لوحتك كما كانت، وما زال بإمكانك حفظها.
editor-fix = تصحيح
editor-needs-numbers = اكتب هنا أعدادًا فقط.
editor-needs-whole-number = اكتب هنا عددًا صحيحًا.
editor-needs-number-between = اكتب هنا عددًا صحيحًا من { $least } إلى { $most }.

## The editor: beginning

editor-start-heading = بدء لوحة جديدة
editor-preset-empty-title = لوحة فارغة
editor-preset-empty = ارسم لوحتك بنفسك، أو دع المحرر يُعِدّها لك.
editor-preset-habits = لوحة صغيرة على مربعاتها كلمات وأسئلة.
editor-preset-quiz = ثلاثون سؤالًا. لا تُحسب النقلة إلا بإجابة صحيحة.
editor-preset-speaking = مواضيع للحديث، ومربعات تُقدّم اللاعب أو تُرجعه.
editor-preset-classic = مئة مربع، جاهزة للعب.
editor-preset-chutes = توزيع معروف، مع رسوم بيانية لاحتمالاته.
editor-preset-lesson = درس قصير يعرض القواعد خطوة بخطوة.
editor-paste-about =
    صف واحد لكل سلم أو ثعبان: المربع الذي يبدأ منه، والمربع الذي ينتهي عنده، وكلمات هذين المربعين إن وُجدت.
editor-paste-list = تكفي أيضًا قائمة بسيطة: كلمة في كل سطر، أو سؤال وجوابه في عمودين.
editor-choose-file = فتح صفحة محفوظة أو جدول بيانات…
editor-drop = أفلِت صفحة محفوظة أو ملف لعبة أو جدول بيانات لفتحه.
editor-pasted = النص الملصق
editor-opened = هذه هي اللوحة التي فتحتها. زر «تراجع» يعيد لوحتك السابقة.
editor-list-spread = لم تذكر القائمة أرقام المربعات، فوُزّعت كلماتها على لوحة جديدة. زر «تراجع» يعيد لوحتك السابقة.
editor-open-failed = تعذر فتح { $name }. لوحتك كما كانت.
editor-paste-failed = تعذرت قراءة النص الملصق على أنه لوحة. لوحتك كما كانت.
editor-at-line = السطر { $line }: { $problem }
editor-at-row = الصف { $row }: { $problem }
editor-at-cell = الصف { $row }، العمود { $column }: { $problem }
editor-drafts = مسودات غير محفوظة في هذا المتصفح
editor-draft-undone = كما كانت قبل الضغط على «تراجع»، { $time }
editor-draft-synopsis = { $rows } × { $columns } · الأسئلة: { $questions } · الصور: { $pictures }
editor-draft-discard = حذف
editor-draft-discard-sure = هل تريد حذف المسودة «{ $title }» نهائيًا؟
editor-resumed = هذه هي المسودة التي كنت تعمل عليها. لم تُحفظ بعد.
editor-other-drafts = في هذا المتصفح مسودات أخرى غير محفوظة. تجدها تحت «جديد».

## The editor: the board

editor-title = عنوان اللعبة
editor-board = اللوحة
editor-hint-draw = اسحب من مربع إلى مربع: إلى أعلى لرسم سلم، وإلى أسفل لرسم ثعبان. اسحب أحد الطرفين لنقله.
editor-hint-touch = المس مربعًا لتكتب عليه. لرسم سلم أو ثعبان أو تحريكه، اضغط مطولًا ثم اسحب.
editor-hint-connect = اختر الآن أين ينتهي: في مربع أعلى للسلم، أو أدنى للثعبان.
editor-hint-move = اختر الآن المربع الذي يُنقل إليه هذا الطرف.
editor-hint-keys = مفاتيح الأسهم لاختيار مربع، ومفتاح Enter للكتابة عليه، ومفتاح Delete لحذف سلمه أو ثعبانه.
editor-square-heading = الكلمات والصور
editor-square-none = اختر أي مربع على اللوحة للكتابة عليه، أو لتغيير سلمه أو ثعبانه.
editor-clear-words = مسح كلمات كل المربعات
editor-square = المربع { $square }
editor-square-start = منطقة البداية
editor-square-text = كلمات أو سؤال
editor-square-answer = الإجابة المخفية، إن كان سؤالًا
editor-ladder = سلم من { $from } إلى { $to }
editor-snake = ثعبان من { $from } إلى { $to }
editor-connect = إضافة سلم أو ثعبان من هنا
editor-move-end = نقل هذا الطرف
editor-remove = حذف
editor-removed = تم الحذف: { $connection }.
editor-now-ladder = صار الاتجاه إلى أعلى، فتحوّل الثعبان إلى سلم.
editor-now-snake = صار الاتجاه إلى أسفل، فتحوّل السلم إلى ثعبان.
editor-words-traded = تم تبديل كلمات المربعين { $from } و{ $to }.
editor-words-stay = تبقى كلمات المربع { $square } في مكانها.
editor-off-the-board = سيقع أحد طرفيه خارج اللوحة هناك.
editor-ends-meet = الطرف الآخر هنا. اختر مربعًا آخر.

editor-action = عند الوقوف هنا
editor-action-none = لا يحدث شيء
editor-action-on = تقدّم
editor-action-back = رجوع
editor-action-steps = عدد المربعات
editor-action-start = عودة إلى البداية
editor-action-miss = خسارة دور
editor-action-again = رمية أخرى
editor-action-on-by =
    تقدّم { $count ->
        [one] مربعًا واحدًا
        [two] مربعين
        [few] { $count } مربعات
        [many] { $count } مربعًا
       *[other] { $count } مربع
    }
editor-action-back-by =
    ارجع { $count ->
        [one] مربعًا واحدًا
        [two] مربعين
        [few] { $count } مربعات
        [many] { $count } مربعًا
       *[other] { $count } مربع
    }
editor-action-idle = الكلمات وحدها لا تغيّر النقلة. هل تريد أن ينفّذ هذا المربع ما كُتب عليه؟
editor-action-offer = تطبيق: { $action }
editor-actions-idle = الكلمات وحدها لا تغيّر النقلة. هذه المربعات لا تنفّذ بعدُ ما كُتب عليها: { $list }.
editor-actions-offer = تطبيق المكتوب عليها

editor-show-board = اللوحة
editor-questions = الأسئلة
editor-cards-none = لا أسئلة بعد. إذا أضفت أسئلة، فلن تُحسب نقلة اللاعب إلا بإجابة صحيحة.
editor-cards-bring = هل أسئلتك في مستند أو جدول بيانات؟ الصقها في هذه الصفحة، أو اضغط «فتح».
editor-cards-find = البحث عن سؤال
editor-cards-none-found = لا سؤال فيه هذه الكلمات.
editor-cards-unfinished = هذه الأسئلة ينقصها النص أو الإجابة الصحيحة: { $list }.
editor-card-add = إضافة سؤال
editor-card-new = سؤال جديد
editor-card-text = السؤال
editor-card-answer = الإجابة الصحيحة
editor-card-wrong = الخيارات الخاطئة، واحد في كل سطر
editor-card-also = إجابات أخرى مقبولة، واحدة في كل سطر
editor-square-choices = الخيارات والإجابات الأخرى
editor-card-chosen = يختار اللاعبون من بين الإجابة الصحيحة والخيارات الخاطئة، بعد خلطها.
editor-card-typed = إذا لم تضف خيارات خاطئة، يكتب اللاعبون الإجابة أو يقولونها.
editor-card-judged = إذا لم تحدد إجابة صحيحة، يقيّم التلاميذ ما يقوله اللاعب.
editor-card-chosen-in-order = يختار اللاعبون من بين الإجابة الصحيحة والخيارات الخاطئة، وتبقى على ترتيبك.
editor-card-keeps-order = إبقاء الخيارات على ترتيبي
editor-card-answer-place = موضع الإجابة الصحيحة
editor-card-answer-first = في البداية
editor-card-answer-after = بعد «{ $choice }»
editor-card-exact = قبول الكتابة المطابقة فقط، بالهمزات والحركات وحالة الأحرف
editor-card-within = الفرق المسموح به في العدد
editor-card-explanation = شرح الإجابة، إن أردت
editor-card-accept-halves = قبول { $list } أيضًا، كلٌّ على حدة
editor-card-try = جرّب إجابة كما قد يكتبها لاعب
editor-card-try-right = صحيحة.
editor-card-try-again = قريبة. يحصل اللاعب على محاولة أخرى، مع هذا التلميح:
editor-card-try-wrong = خاطئة.
editor-card-place = الرقم
editor-card-up = نقل لأعلى
editor-card-down = نقل لأسفل
editor-card-removed = حُذف السؤال { $number }: { $text }
editor-ask = متى نسأل؟
editor-ask-landings = على كل مربع
editor-ask-landings-about = الإجابة الخاطئة تلغي النقلة، والصحيحة تُنجي من الثعبان.
editor-ask-connections = عند السلالم والثعابين فقط
editor-ask-connections-about = بالإجابة الصحيحة يصعد اللاعب السلم، أو ينجو من الثعبان.
editor-ask-never = لا نسأل أبدًا
editor-ask-never-about = النرد وحده يقرر.
editor-ask-own = إذا كتبت في مربع سؤالًا وإجابته، يُطرح سؤاله هو.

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

## The editor: lessons

editor-lessons-heading = الدروس
editor-lessons-about = السيناريو رميات ثابتة متتابعة تعرض للتلاميذ فكرة واحدة، بالطريقة نفسها كل مرة.
editor-scenario-add = إضافة سيناريو
editor-scenario-remove = حذف هذا السيناريو
editor-scenario-gone = لم يعد هذا السيناريو موجودًا.
editor-scenario-name = الاسم
editor-scenario-shows = ما يجب أن يعرضه، بالترتيب
editor-scenario-show-more = إضافة شيء يعرضه…
editor-scenario-show-less = حذف: { $event }
editor-scenario-rolls = الرميات، مثل 3 1 4
editor-scenario-pairs = الرميات، مثل 3+1 2+2
editor-scenario-wrong = ضع x بعد الرمية التي يُجاب عن سؤالها خطأً، مثل 4x.
editor-needs-pairs = بنردين، تكون كل رمية عددين، مثل 3+1.
editor-move = رمية { $name } هي { $roll }: من { $from } إلى { $to }.
editor-scenario-more = الملاحظة ومربعات البدء
editor-scenario-note = ملاحظة للتلاميذ
editor-scenario-first = من يرمي أولًا
editor-scenario-start = مربعات البدء (اتركها فارغة للبداية المعتادة)
editor-repair = إصلاح السيناريوهات
editor-unmended-offer =
    { $count ->
        [one] حذف هذا السيناريو
        [two] حذف هذين السيناريوهين
       *[other] حذف هذه السيناريوهات
    }
editor-scenarios-misfit = في السيناريوهات رميات أو مربعات أو لاعبون سيزيلها هذا التغيير.
editor-scenarios-misfit-offer = التغيير مع إصلاح السيناريوهات
editor-page = ما تقدمه الصفحة
editor-page-live = لعبة حرة، برميات عشوائية
editor-page-practice = تدريب: توقع كل نقلة في السيناريو
editor-page-odds = رسوم بيانية لاحتمالات اللوحة

## The editor: trying and saving

editor-preview = الصفحة كما سيراها اللاعبون
editor-preview-about = هذه هي الصفحة الحقيقية. اللعب هنا لا يغير شيئًا.
editor-back = العودة إلى اللوحة
editor-share-heading = الحفظ والمشاركة
editor-kept-saved = لا جديد للحفظ. الصفحة المحفوظة هي نسختك الأصلية: افتحها هنا لتعديلها من جديد.
editor-kept-draft = لم يُحفظ العمل بعد. يحتفظ هذا المتصفح بمسودة مؤقتًا، لكن الصفحة المحفوظة هي نسختك الأصلية.
editor-kept-nowhere = لم يُحفظ العمل بعد، ولا يستطيع هذا المتصفح الاحتفاظ بمسودة. الصفحة المحفوظة هي نسختك الأصلية.
editor-saved = ابحث عن { $name } في التنزيلات.
editor-saved-whole = ابحث عن { $name } في التنزيلات. هذه نسختك الأصلية: افتحها هنا لتعديلها من جديد.
editor-saved-instead = تعذر إنشاء الصفحة، فحُفظ عملك في ملف اللعبة { $name }، ويمكن فتحه هنا.
editor-export-page = صفحة للعب
editor-export-page-about = أرسلها في مرفق. ولأجهزة iPhone أو iPad، انشرها على الإنترنت وأرسل الرابط.
editor-export-poster = ملصق
editor-export-poster-about = افتحه واطبعه، أو اطبعه إلى ملف PDF لإرساله.
editor-export-worksheet = ورقة عمل
editor-export-worksheet-about = السيناريوهات بخانات فارغة لملئها، مع نموذج الإجابة. اطبعها.
editor-export-cards = بطاقات الأسئلة
editor-export-cards-about = الأسئلة للقص، والإجابات منفصلة. اطبعها.
editor-export-scorm = حزمة SCORM
editor-export-scorm-about =
    ارفعها إلى منصتك التعليمية، دون فك ضغطها. وهناك اجعل الدرجة القصوى 100، واحتسب المحاولة الأولى.
editor-export-svg = رسم (SVG)
editor-export-svg-about = اللوحة وحدها، واضحة بأي حجم، لإدراجها في مستند.
editor-export-game = ملف اللعبة
editor-export-game-about = اللعبة في نص عادي، لإرسالها إلى مؤلف آخر.
editor-export-more = أنواع أخرى من الملفات
editor-export-iframe = كود لموقع ويب
editor-export-iframe-about = الصق نصه في موقعك، وارفع الصفحة بجانبه.
editor-export-matrix = مصفوفة الانتقال
editor-export-matrix-about = احتمالات دور واحد في جدول، لاستخدامها في جدول بيانات أو برنامج.
