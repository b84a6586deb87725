### Arabic (simple Modern Standard). Model-translated, and not checked by native speakers.
### Terms: token قطعة, square مربع, board لوحة, roll رمية, die نرد, double رمية مزدوجة, turn دور, move نقلة,
### ladder سلم, snake ثعبان, connection وصلة, chain تسلسل, finish النهاية, tape شريط, scenario سيناريو,
### demonstration عرض, staged مُعَدّ, live game لعبة حرة, match مباراة, layout توزيع.
### No sentence depends on a player's gender: the roll, the token or the turn is the subject, and instructions say "we".

## Numbers and lists

language-name = العربية
number-thousand = 1,000
number-long = 1,234,567.89
list-separator = ،{" "}
list-long-separator = ؛{" "}
list-and = { $others } و{ $last }
list-or = { $others } أو { $last }
list-range = { $first } إلى { $last }

## The rules

rules-heading = القواعد
rules-own = هذه قواعد خاصة بهذه اللوحة، وليست قواعد أي شركة.
rules-connections-heading = الوصلات
rules-ladder-from = سلم من
rules-snake-from = ثعبان من
rules-connection-to = إلى

rule-start-heading = البداية
rule-start-off-board = تبدأ القطع خارج اللوحة، عند 0.
rule-start-on-one = تبدأ القطع على المربع 1.
rule-start-sharing = يمكن أن تجتمع في مربع واحد، ولا تؤثر قطعة في أخرى.
rule-start-entry = تحتاج القطعة عند 0 إلى رمية { $rolls } لتدخل، ثم تتحرك بقدر تلك الرمية.

rule-dice-heading = الرميات الممكنة
rule-one-die = الرمية بنرد واحد أوجهه من 1 إلى { $sides }.
rule-two-dice = الرمية مجموع نردين، أوجه كل منهما من 1 إلى { $sides }.
rule-one-die-listed = الرمية بنرد واحد له هذه الأوجه المتساوية الاحتمال: { $faces }.
rule-two-dice-listed = الرمية مجموع نردين، لكل منهما هذه الأوجه المتساوية الاحتمال: { $faces }.
rule-dice-move = تتقدم القطعة بهذا العدد من المربعات.

rule-turns-heading = الأدوار
rule-no-bonus = الدور رمية واحدة. لا مكافأة على أي رمية.
rule-no-bonus-six = الدور رمية واحدة. لا مكافأة على الستة، ولا على أي رمية أخرى.
rule-no-bonus-doubles = الدور رمية واحدة. لا مكافأة على الرمية المزدوجة، ولا على أي رمية أخرى.
rule-again-doubles = الرمية المزدوجة تمنح رمية أخرى، حتى لو لم تستطع القطعة التحرك.
rule-again-rolls = رمية { $rolls } تمنح رمية أخرى، حتى لو لم تستطع القطعة التحرك.
rule-third-play = لا حد لتكرار هذه الرميات على التوالي.
rule-third-void = الثالثة على التوالي لا تُحسب: تبقى القطعة مكانها، وينتقل الدور.
rule-third-undo = الثالثة على التوالي تلغي الدور: تعود القطعة إلى حيث بدأته، وينتقل الدور.
rule-third-restart = الثالثة على التوالي تعيد القطعة إلى البداية، وينتقل الدور.

rule-landing-heading = الوقوف
rule-landing =
    المهم مربع الوقوف وحده: تصعد القطعة من أسفل السلم وتنزل من رأس الثعبان، والمرور بهما لا أثر له. ولا حركة بالعكس:
    أعلى السلم وذيل الثعبان لا ينقلان القطعة.

rule-chains-heading = التسلسل
rule-chains-on = الوصلات تتسلسل: إذا انتهت وصلة حيث تبدأ أخرى، تتابع القطعة طريقها.
rule-chains-off = لا تسلسل: في النقلة سلم أو ثعبان واحد على الأكثر، حتى لو انتهى حيث يبدأ آخر.

rule-finish-heading = النهاية
rule-finish = أول قطعة تصل إلى { $finish } تفوز فورًا.
rule-overshoot-stay = يجب بلوغ النهاية بالضبط: إذا كانت الرمية تتجاوز النهاية، تبقى القطعة مكانها.
rule-overshoot-bounce =
    يجب بلوغ النهاية بالضبط: إذا كانت الرمية تتجاوز النهاية، ترتد القطعة بقدر الزيادة، وذلك هو مربع الوقوف.
rule-overshoot-win = لا يُشترط بلوغ النهاية بالضبط: الرمية التي تتجاوز النهاية تفوز أيضًا.

rule-traps-heading = المصائد
rule-traps = القطعة على { $squares } لن تصل إلى النهاية أبدًا، فقد تبقى اللعبة بلا فائز.

rule-chance-heading = الحظ
rule-chance-fixed = الرميات ثابتة لا عشوائية: تأتي من شريط، فتتكرر اللعبة نفسها كل مرة.
rule-chance-both = رميات اللعبة الحرة عشوائية. أما رميات العرض فثابتة لا عشوائية: تأتي من شريطه.
rule-chance-random = الرميات عشوائية، يسحبها المتصفح دون تفضيل أي وجه.

## One move

roll-of-two-dice = { $roll } ({ $faces })
move-plain = رمية { $actor } هي { $roll }، فانتقلت القطعة من { $from } إلى { $to }.
move-endpoint =
    رمية { $actor } هي { $roll }، فانتقلت القطعة من { $from } إلى { $to }، حيث تنتهي وصلة ولا تبدأ أخرى.
move-exact = رمية { $actor } هي { $roll }، فوقفت القطعة على { $to } بالضبط.
move-past-finish = رمية { $actor } هي { $roll }، فتجاوزت القطعة النهاية، وهذا يُحسب وصولًا إلى { $to }.
move-stay = رمية { $actor } هي { $roll }، لكن { $tentative } بعد النهاية، فتبقى قطعة { $actor } على { $from }.
move-climb = رمية { $actor } هي { $roll }، فوقفت القطعة على { $landing } وصعدت السلم إلى { $to }.
move-slide = رمية { $actor } هي { $roll }، فوقفت القطعة على { $landing } ونزلت مع الثعبان إلى { $to }.
move-chain = رمية { $actor } هي { $roll }، فوقفت القطعة على { $landing } وأخذت سلمًا أو ثعبانًا بعد آخر إلى { $to }.
move-bounce = رمية { $actor } هي { $roll }، فتجاوزت القطعة النهاية وارتدت إلى { $to }.
move-bounce-climb = رمية { $actor } هي { $roll }، فارتدت القطعة إلى { $landing } وصعدت السلم إلى { $to }.
move-bounce-slide = رمية { $actor } هي { $roll }، فارتدت القطعة إلى { $landing } ونزلت مع الثعبان إلى { $to }.
move-bounce-chain =
    رمية { $actor } هي { $roll }، فارتدت القطعة إلى { $landing } وأخذت سلمًا أو ثعبانًا بعد آخر إلى { $to }.
move-unused-ladder = يبدأ هناك سلم، لكن لكل نقلة سلم أو ثعبان واحد فقط.
move-unused-snake = يبدأ هناك ثعبان، لكن لكل نقلة سلم أو ثعبان واحد فقط.
move-waiting = رمية { $actor } هي { $roll }، لكن دخول اللوحة يحتاج إلى رمية { $rolls }.
move-waiting-other = رمية { $actor } هي { $roll }، لكن دخول اللوحة يحتاج إلى رمية مختلفة.
move-third-six = رمية { $actor } هي ستة للمرة الثالثة على التوالي.
move-third-double = رمية { $actor } مزدوجة للمرة الثالثة على التوالي.
move-third-other = رمية { $actor } هي { $roll }، ثالث رقم حظ على التوالي.
move-void = هذه لا تُحسب، فتبقى قطعة { $actor } على { $from }.
move-undone = هذه تلغي الدور، فتعود قطعة { $actor } إلى { $to }.
move-restart = لذلك تعود قطعة { $actor } إلى البداية.

turn-passes = الآن دور { $next }.
turn-wins = الفوز من نصيب { $actor }!
turn-again-six = الستة تمنح رمية أخرى، فيستمر دور { $actor }.
turn-again-double = الرمية المزدوجة تمنح رمية أخرى، فيستمر دور { $actor }.
turn-again-other = رمية { $roll } تمنح رمية أخرى، فيستمر دور { $actor }.
turn-no-bonus = لا مكافأة على الستة، فالآن دور { $next }.
turn-tape-ends = الآن دور { $next }، وقد انتهى العرض بلا فائز.

## The table of moves

column-turn = الدور
column-move = النقلة
column-player = اللاعب
column-from = من
column-roll = الرمية
column-tentative = الوقوف المبدئي
column-connection = الوصلة
column-final = الوصول
column-live-tentative = العد إلى
column-live-connection = سلم أو ثعبان
column-live-final = الآن على

cell-climb = صعود { $start }←{ $end }
cell-slide = نزول { $start }←{ $end }
cell-no-chain = { $connection }؛ لا تسلسل
cell-none = لا شيء
cell-none-endpoint = لا شيء؛ آخر الوصلة ليس أولها
cell-none-stay = لا شيء؛ تجاوز، فلا حركة
cell-none-bounce = لا شيء؛ ارتداد
cell-none-past-finish = لا شيء؛ بعد النهاية
cell-none-waiting = لا شيء؛ انتظار الدخول
cell-none-void = لا شيء؛ الثالثة على التوالي لا تُحسب
cell-none-undone = لا شيء؛ الثالثة على التوالي تلغي الدور
cell-none-restart = لا شيء؛ الثالثة على التوالي تعيد القطعة إلى البداية
cell-bounced = { $tentative }، ارتداد إلى { $landing }
cell-rolls-again = { $roll }، رمية أخرى

## Scenarios

scenario-token = { $name } على { $square }
scenario-one-roll = الرمية { $roll }
scenario-few-rolls = الرميات { $rolls }
scenario-many-rolls =
    { $count ->
        [zero] لا رميات ثابتة
        [one] رمية ثابتة واحدة
        [two] رميتان ثابتتان
        [few] { $count } رميات ثابتة
       *[other] { $count } رمية ثابتة
    }
scenario-from-start = شريط ثابت، يُلعب من البداية.
scenario-staged-unreached = وضع مُعَدّ: { $tokens }. لا يصل الشريط الرئيسي إلى هذا الوضع.
scenario-staged = وضع مُعَدّ: { $tokens }. هذا الوضع مرتب يدويًا.
scenario-opening = نضغط «رمي» لنلعب شريط الرميات الثابتة، رمية بعد رمية؛ نبدأ بدور { $next }.
scenario-staged-opening = هذا العرض يبدأ من وضع مُعَدّ؛ نضغط «رمي» لنلعبه، ونبدأ بدور { $next }.
scenario-tape = الشريط: { $rolls }.
scenario-tape-empty = الشريط فارغ.
scenario-end-winner = في الختام: { $tokens }. الفوز من نصيب { $winner }.
scenario-end-no-winner = في الختام: { $tokens }. الآن دور { $next }. انتهى العرض بلا فائز.
scenario-onward = لنجرب الآن «{ $name }».

## The page and its controls

page-source-comment =
    This is a Snakes and Ladders page. If you are looking at its source, download the file and open it in a web
    browser. It needs no connection.
page-without-script = لرمي النرد بنفسك، يجب فتح هذه الصفحة في متصفح حديث.

button-roll = رمي
button-back = رجوع
button-reset = إعادة
button-link = رابط هذه النقلة
button-rules = القواعد في الأسفل

label-positions = مواقع القطع
label-tape = الشريط
label-history = السجل
label-choices = ماذا نلعب
label-scrolling-board = اللوحة، ويمكن تمريرها
label-row = الانتقال إلى النقلة { $move }

legend-from = مربع الانطلاق
legend-tentative = الوقوف المبدئي
legend-final = مربع الوصول
history-hint = كل رمية تضيف صفًا هنا، واختياره يعرض نقلته. مفتاح السهم الأيسر للرجوع، والأيمن للتقدم.
tape-used = استُخدم { $used } من { $all }
player-next = الدور التالي
player-winner = فوز
banner-winner = الفوز من نصيب { $winner }!

status-tape-spent = لا رمية متاحة: انتهى العرض بلا فائز.
status-already-won = لا رمية متاحة: الفوز من نصيب { $winner }.
status-taken-back = رجعنا عن النقلة { $move }؛ الآن دور { $next }.
status-nothing-to-take-back = لا رمية نرجع عنها.
status-looking = النقلة { $move } من { $all }.
status-bad-link = هذا الرابط لا يناسب هذه الصفحة.
status-link-copied = نُسخ الرابط.
status-link-shown = الرابط جاهز للنسخ.
status-link-local = يعمل على هذا الحاسوب فقط.
status-link-part = يجب إضافته إلى آخر عنوان هذه الصفحة.

## The live game

live-name = لعبة حرة
live-setup = رميات عشوائية
live-origin = كل رمية عشوائية.
live-opening = نضغط «رمي» لنرمي النرد. نبدأ بدور { $next }.
live-new-game = لعبة جديدة! نضغط «رجوع» إذا أردنا اللعبة السابقة.
live-restored = هذه هي اللعبة السابقة.
live-resumed = هذه هي لعبتك الأخيرة.
live-trapped = لا أحد يستطيع بلوغ النهاية الآن، فانتهت اللعبة.
live-whose-turn = دورك يا { $name }!
live-computer-turn = الحاسوب يرمي عن { $name }.
live-computer-waits = نضغط «رمي»، فيلعب الحاسوب عن { $name }.
live-game-over = انتهت اللعبة.
button-again = نلعب من جديد
button-resume = متابعة لعبتك الأخيرة

players-heading = اللاعبون
players-count = كم العدد؟
players-name = اسم اللاعب { $number }
players-computer = الحاسوب
players-computer-label = الحاسوب يرمي عن اللاعب { $number }
players-renamed = اسم اللاعب { $number } الآن { $name }.
players-name-taken = لكل لاعب اسم خاص به، لذلك يبقى هذا الاسم { $name }.
players-computer-on = الآن الحاسوب يرمي عن { $name }.
players-computer-off = لم يعد الحاسوب يرمي عن { $name }.

keep-heading = حفظ هذه اللعبة في سيناريو
keep-help = لصنع درس من الرميات حتى الآن، نلصق هذا داخل "scenarios" في ملف لعبة لها عدد اللاعبين نفسه.
keep-label = هذه اللعبة في سيناريو
keep-name = لعبة تستحق الحفظ

## Words on squares

words-heading = كلمات المربعات
words-answer = الإجابة:
words-hint = نختار مربعًا لنقرأ كلماته.
button-reveal = إظهار الإجابة

## Practice

practice-offer = تدريب: توقع نتيجة كل رمية
practice-question = قطعة { $actor } على { $from }، والرمية { $faces }.
practice-field = نكتب مربع الوصول أو نلمسه
practice-guessed = توقعك هو { $guess }؛ نضغط «رمي» لنتحقق.
practice-no-guess = أولًا نكتب رقم مربع أو نلمسه.
practice-not-a-square = هذا ليس من مربعات اللوحة. لنجرب مرة أخرى.
practice-right = صحيح، { $guess }!
practice-miss = ليس { $guess }، فلنعدّ الرمية مرة أخرى من { $from }.
practice-miss-waiting = ليس { $guess }، لأن رمية { $roll } لا تسمح بدخول القطعة.
practice-miss-third = ليس { $guess }، لأن الثالثة على التوالي لا تتقدم بها القطعة.
practice-miss-stay = ليس { $guess }، لأن الرمية تتجاوز النهاية، ويجب بلوغ النهاية بالضبط.
practice-miss-bounce = ليس { $guess }، لأن الرمية تتجاوز النهاية، فترتد القطعة.
practice-miss-past-finish = ليس { $guess }، لأن الرمية تتجاوز النهاية، وهذا فوز هنا.
practice-miss-passing = ليس { $guess }، لأن المرور بسلم أو ثعبان لا أثر له.
practice-miss-reversed = ليس { $guess }، لأن للسلم والثعبان اتجاهًا واحدًا فقط.
practice-miss-chain = ليس { $guess }، لأن لكل نقلة وصلة واحدة فقط.
practice-miss-ladder = ليس { $guess }، لأن هذا أسفل السلم، ومنه تصعد القطعة.
practice-miss-snake = ليس { $guess }، لأن هذا رأس الثعبان، ومنه تنزل القطعة.
practice-seen-before = رأينا هذه النقلة من قبل، فلا تتغير النقاط.
practice-score = الصحيح من أول محاولة: { $right } من { $total }
practice-score-skipped = الصحيح من أول محاولة: { $right } من { $total }؛ المتروك: { $skipped }
practice-ending = كانت هذه آخر رمية. الصحيح من أول محاولة: { $right } من { $all }.

## The worksheet

worksheet-name = الاسم
worksheet-date = التاريخ
worksheet-task =
    نلعب كل رمية حسب القواعد، ونملأ الخانات الفارغة. في خانة الوصلة نكتب «صعود» أو «نزول» أو «لا شيء».
worksheet-key = نموذج الإجابة

## The board

board-start = البداية
board-finish = النهاية
board-description =
    لوحة { $rows } في { $columns }، { $ladders ->
        [zero] لا سلالم فيها
        [one] فيها سلم واحد
        [two] فيها سلمان
        [few] فيها { $ladders } سلالم
        [many] فيها { $ladders } سلمًا
       *[other] فيها { $ladders } سلم
    } { $snakes ->
        [zero] ولا ثعابين فيها
        [one] وفيها ثعبان واحد
        [two] وفيها ثعبانان
        [few] وفيها { $snakes } ثعابين
        [many] وفيها { $snakes } ثعبانًا
       *[other] وفيها { $snakes } ثعبان
    }

## The poster

poster-print-hint = يمكن طباعة هذه الصفحة أو حفظها بصيغة PDF. تكبر اللوحة لتملأ الورق المختار.
poster-large-hint = على ورق A3 تتسع المربعات لكلمات أكثر.
poster-rules-heading = طريقة اللعب

poster-need-heading = ما نحتاج إليه
poster-need-counters = نحتاج إلى قطعة لكل لاعب.
poster-need-die = ونحتاج إلى نرد واحد.
poster-need-dice = ونحتاج إلى نردين.
poster-need-die-sides = ونحتاج إلى نرد واحد عليه الأعداد من 1 إلى { $sides }.
poster-need-dice-sides = ونحتاج إلى نردين، على كل منهما الأعداد من 1 إلى { $sides }.
poster-need-die-listed = ونحتاج إلى نرد واحد عليه هذه الأعداد: { $faces }.
poster-need-dice-listed = ونحتاج إلى نردين، على كل منهما هذه الأعداد: { $faces }.

poster-start-heading = كيف نبدأ
poster-start-off-board = نضع كل القطع على «{ $start }»، قبل المربع 1 مباشرة.
poster-start-on-one = نضع كل القطع على المربع 1.
poster-start-order = نختار من يبدأ، ثم نلعب بالدور.
poster-start-entry = لدخول اللوحة يجب أن نرمي { $rolls }. ثم نتقدم بهذا العدد من المربعات.

poster-turn-heading = في كل دور
poster-turn-die = نرمي النرد، ونتقدم بالعدد الظاهر من المربعات، حسب ترتيب الأرقام.
poster-turn-dice = نرمي النردين ونجمع العددين، ونتقدم بهذا العدد من المربعات، حسب ترتيب الأرقام.
poster-turn-sharing = يمكن أن تجتمع القطع في مربع واحد.
poster-again-doubles = إذا ظهر العدد نفسه على النردين، نرمي مرة أخرى، حتى لو لم نستطع التحرك.
poster-again-rolls = إذا رمينا { $rolls }، نرمي مرة أخرى، حتى لو لم نستطع التحرك.
poster-third-play = يمكن أن يتكرر ذلك على التوالي بلا حد.
poster-third-void = لكن إذا حدث ذلك للمرة الثالثة في الدور نفسه، لا نتحرك، وينتهي الدور.
poster-third-undo = لكن إذا حدث ذلك للمرة الثالثة في الدور نفسه، نعود إلى حيث بدأناه، وينتهي الدور.
poster-third-restart = لكن إذا حدث ذلك للمرة الثالثة في الدور نفسه، نعود إلى البداية، وينتهي الدور.

poster-landing-heading = صعود ونزول
poster-landing-ladder = إذا وقفنا عند أسفل سلم، نصعد إلى أعلاه.
poster-landing-snake = إذا وقفنا على رأس ثعبان، ننزل إلى ذيله.
poster-chains-on = إذا وصلنا بذلك إلى أسفل سلم آخر أو رأس ثعبان آخر، نصعد أو ننزل معه أيضًا.
poster-chains-off = إذا وصلنا بذلك إلى أسفل سلم آخر أو رأس ثعبان آخر، نبقى هناك.

poster-reading-heading = الكلمات
poster-reading-aloud = إذا وقفنا على مربع فيه كلمات، أو صعدنا أو نزلنا إليه، نقرؤها بصوت عالٍ.
poster-reading-signs = إذا كانت في المربع فقاعة كلام، نبحث عن رقمه في قائمة الكلمات.
poster-reading-questions =
    إذا كانت الكلمات سؤالًا، نحاول الإجابة، ثم نراجع ورقة الإجابات. لا نخسر أي نقلة، سواء أصبنا أم أخطأنا.

poster-winning-heading = الفوز
poster-winning = يفوز أول من يصل إلى { $finish }.
poster-overshoot-stay = نحتاج إلى العدد بالضبط: إذا زادت الرمية، نبقى في مكاننا.
poster-overshoot-bounce =
    نحتاج إلى العدد بالضبط: إذا زادت الرمية، نعدّ حتى { $finish } ثم إلى الخلف، ونقف حيث ينتهي العد.
poster-overshoot-win = لا نحتاج إلى العدد بالضبط.
poster-traps = القطعة على { $squares } لن تصل إلى هناك أبدًا. إذا علقت كل القطع، تنتهي اللعبة.
poster-unwinnable = في هذه اللوحة، لا تستطيع أي قطعة الوصول إلى هناك.

poster-cutouts-heading = للقص
poster-cutouts-counters = نقص قطعة لكل لاعب.
poster-cutouts-die = لصنع النرد، نقص على الخط المتصل، ونطوي على الخطوط المتقطعة، ونلصق الألسنة من الداخل.
poster-cutouts-cards =
    إذا لم يكن عندنا نرد كهذا، نقص هذه البطاقات ونخلطها في كوب. وبدل كل نرد نرميه، نسحب بطاقة دون أن ننظر، ثم نعيدها.

poster-list-heading = قائمة الكلمات
poster-answers-heading = الإجابات
poster-answers-note = نترك هذه الورقة مقلوبة، أو نعطيها لشخص لا يلعب.

## The odds: figures

odds-percent = { $number }{"\u200E%\u200E"}
odds-percent-under = أقل من { $percent }
odds-percent-over = أكثر من { $percent }
odds-infinite = لانهائي

## The odds: the headlines

odds-heading = الاحتمالات
odds-method = هذه الأرقام محسوبة من القواعد، لا بالمحاكاة، لرميات عشوائية من البداية.
odds-turn-is-a-roll = في هذه القواعد، الدور رمية واحدة.
odds-turn-has-rolls = الدور هو كل رميات اللاعب حتى ينتقل النرد إلى غيره، لذلك الرميات أكثر من الأدوار.

odds-finish-heading = احتمال بلوغ النهاية
odds-finish = تبلغ القطعة الواحدة النهاية في { $chance } من الألعاب.
odds-trapped = وفي { $chance } تعلق إلى الأبد، على { $squares }.
odds-trapped-from = وفي { $chance } تعلق إلى الأبد، على مربعات من { $square } فما فوق.

odds-mean-heading = المتوسط
odds-mean = متوسط عدد أدوار القطعة الواحدة حتى النهاية هو { $turns }.
odds-mean-with-rolls = متوسط عدد أدوار القطعة الواحدة حتى النهاية هو { $turns }، ومتوسط عدد رمياتها { $rolls }.

odds-median-heading = الوسيط
odds-median =
    ينتهي نصف ألعاب القطعة الواحدة خلال { $turns ->
        [one] دور واحد
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }.
odds-mode =
    الطول الأكثر احتمالًا هو { $turns ->
        [one] دور واحد
        [two] دوران
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }.

odds-shortest-heading = أقصر لعبة
odds-shortest =
    تحتاج القطعة الواحدة إلى { $rolls ->
        [one] رمية واحدة
        [two] رميتين
        [few] { $rolls } رميات
       *[other] { $rolls } رمية
    } على الأقل.
odds-shortest-with-example =
    تحتاج القطعة الواحدة إلى { $rolls ->
        [one] رمية واحدة
        [two] رميتين
        [few] { $rolls } رميات
       *[other] { $rolls } رمية
    } على الأقل، مثل { $example }.

odds-win-heading = احتمال الفوز
odds-win = نبدأ بدور { $first }.
odds-win-share = تفوز قطعة { $name } في { $chance } من المباريات.
odds-win-rest = وفي الباقي تعلق كل القطع.

odds-match-heading = المباراة كاملة
odds-match = إذا كان عدد اللاعبين { $players }، فمتوسط عدد أدوار المباراة هو { $turns }، بحساب أدوار الجميع.

odds-time-heading = مدة اللعب
odds-time-range =
    من { $least } إلى { $most ->
        [few] { $most } دقائق
       *[other] { $most } دقيقة
    }
odds-time-about =
    { $minutes ->
        [one] نحو دقيقة
        [two] نحو دقيقتين
        [few] نحو { $minutes } دقائق
       *[other] نحو { $minutes } دقيقة
    }
odds-time-under =
    { $minutes ->
        [one] أقل من دقيقة
        [two] أقل من دقيقتين
        [few] أقل من { $minutes } دقائق
       *[other] أقل من { $minutes } دقيقة
    }
odds-usual-range = في ثماني مباريات من كل عشر، يكون عدد الأدوار من { $least } إلى { $most }.
odds-usual-one-length =
    تستغرق المباراة عادةً { $turns ->
        [one] دورًا واحدًا
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }.
odds-pace-range =
    بمعدل { $seconds } ثوانٍ للدور، تكون المدة من { $least } إلى { $most ->
        [few] { $most } دقائق
       *[other] { $most } دقيقة
    }.
odds-pace-about =
    بمعدل { $seconds } ثوانٍ للدور، تكون المدة نحو { $minutes ->
        [one] دقيقة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }.
odds-pace-under =
    بمعدل { $seconds } ثوانٍ للدور، تكون المدة أقل من { $minutes ->
        [one] دقيقة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }.

## The odds: in place of a figure

odds-none-cannot-be-won = لا توجد قيمة: لا يمكن بلوغ النهاية.
odds-none-can-be-trapped = لا توجد قيمة: قد تعلق القطعة، فالمتوسط لانهائي.
odds-none-endless = لا توجد قيمة: القطعة العالقة تظل تعود بلا توقف، فالمتوسط لانهائي.
odds-none-half-never-finish = لا توجد قيمة: لا ينتهي من الألعاب إلا نصفها على الأكثر.
odds-none-no-clear-peak = لا توجد قيمة: أدوار كثيرة متساوية الاحتمال، بقدر ما يمكن حسابه.
odds-none-out-of-range = لا توجد قيمة: يلزم لها أعداد أكبر أو أصغر من أن تُحسب بدقة 9 أرقام.
odds-none-too-few-matches-end = لا توجد قيمة: المباريات التي لا تنتهي أكثر من اللازم.
odds-none-too-long = لا توجد قيمة: الألعاب أطول من أن نتابعها دورًا بعد دور.
odds-none-too-much-work = لا توجد قيمة: حسابها لهذه اللوحة سيطول أكثر من اللازم.

## The odds: the chart of lengths

odds-length-heading = كم تستغرق القطعة الواحدة
odds-length-axis = أدوار القطعة الواحدة حتى النهاية
odds-length-share = النسبة من الألعاب التي تنتهي
odds-length-mean = المتوسط { $turns }
odds-length-median = الوسيط { $turns }
odds-length-median-shown = وسيط هذه الألعاب: { $turns }
odds-length-finishing-only = يعرض الرسم الألعاب التي تنتهي فقط، وهي { $chance } من الكل.
odds-length-bar =
    يمثل كل عمود { $turns ->
        [one] دورًا واحدًا
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }.
odds-length-beyond = احتمال بلوغ النهاية بعد الدور { $turn } هو { $chance }.
odds-as-table = الأرقام في جدول
odds-length-turns = الأدوار
odds-length-chance = الاحتمال
odds-length-total = ما انتهى حتى حينه

## The odds: the heat map

odds-heat-heading = أين تقضي القطعة أدوارها
odds-heat-caption =
    متوسط عدد الأدوار التي تبدؤها القطعة الواحدة من كل مربع، في اللعبة الواحدة. لا يبدأ أي دور من مربع فارغ.
odds-heat-more = أكثر
odds-heat-square = المربع
odds-heat-visits = الأدوار التي تبدأ منه
odds-heat-turns-left = الأدوار الباقية منه
odds-slider = نحرك المؤشر لنتابع قطعة واحدة دورًا بعد دور
odds-slider-finished = بعد الدور { $turn }، احتمال أن تكون قد بلغت النهاية هو { $chance }.
odds-slider-off-board = احتمال أن تكون خارج اللوحة هو { $chance }.
odds-slider-caption = احتمال وجود القطعة على كل مربع، بعد التقريب. لا يمكن أن تكون على مربع فارغ.
odds-slider-whole-game = عرض اللعبة كاملة

## The odds: the connections

odds-uses-heading = الوصلات الأكثر تأثيرًا
odds-uses-caption = متوسط مرات استخدام القطعة الواحدة لكل وصلة في اللعبة، والمربعات التي تكسبها أو تخسرها بذلك.
odds-most-hit-snake =
    أكثر ثعبان تقف عليه القطع يمتد من { $from } إلى { $to }. تنزل معه القطعة الواحدة { $times } مرة في اللعبة في
    المتوسط.
odds-most-hit-snake-endless =
    أكثر ثعبان تقف عليه القطع يمتد من { $from } إلى { $to }. تنزل معه القطعة العالقة مرة بعد مرة.
odds-uses-connection = الوصلة
odds-uses-times = المرات
odds-uses-gained = المربعات المكتسبة
odds-uses-ladder = سلم من { $from } إلى { $to }
odds-uses-snake = ثعبان من { $from } إلى { $to }

## The presets

preset-title = السلم والثعبان
preset-lesson-title = السلم والثعبان: قاعدة الوقوف
preset-chutes-title = السلم والثعبان، مع الاحتمالات
preset-main-sequence = الشريط الرئيسي
preset-exact-finish = بلوغ النهاية بالضبط
preset-overshoot = تجاوز النهاية
preset-one-connection = وصلة واحدة في النقلة
scenario-main = الرئيسي
scenario-numbered = السيناريو { $number }

## The preset `habits`

preset-habits-title = عادات صحية
preset-habits-intro =
    العادات الجيدة تصعد بنا، والعادات السيئة تنزل بنا. نقرأ كل مربع بصوت عالٍ، ونجيب عن الأسئلة معًا.
preset-habits-hands-cause = 🧼 أغسل يديّ
preset-habits-hands-effect = ✨ تختفي الجراثيم
preset-habits-greens-cause = 🥦 آكل الخضار
preset-habits-greens-effect = 💪 يقوى جسمي
preset-habits-play-cause = ⚽ ألعب في الخارج
preset-habits-play-effect = 💖 يفرح قلبي
preset-habits-bed-cause = 🌙 أنام مبكرًا
preset-habits-bed-effect = 🌞 أستيقظ بنشاط
preset-habits-sweets-cause = 🍭 حلوى بدل الغداء
preset-habits-sweets-effect = 😖 يؤلمني بطني
preset-habits-teeth-cause = 🙈 لا أنظف أسناني
preset-habits-teeth-effect = 😬 يؤلمني ضرسي
preset-habits-screens-cause = 📺 أسهر أمام الشاشة
preset-habits-screens-effect = 😴 أتثاءب طوال اليوم
preset-habits-drink-question = 💧 ما أفضل مشروب؟
preset-habits-drink-answer = الماء.
preset-habits-brushing-question = ⏰ كم دقيقة ننظف أسناننا؟
preset-habits-brushing-answer = دقيقتين، مرتين في اليوم.
preset-habits-sneeze-question = 🤧 في أي شيء نعطس؟
preset-habits-sneeze-answer = في منديل، أو في ثنية الكوع.
preset-habits-bike-question = 🚲 ماذا نلبس عند ركوب الدراجة؟
preset-habits-bike-answer = الخوذة.
preset-habits-finish = صحة وسعادة!

## Words understood in a table

table-from = من, بداية, البداية, رأس, الرأس, فم, المصدر, يبدأ من, يبدأ عند, مربع البداية
table-to = إلى, الي, نهاية, النهاية, ذيل, الذيل, الوجهة, الهدف, ينتهي عند, يؤدي إلى, مربع النهاية
table-bottom = أسفل, الأسفل, قاعدة, القاعدة
table-top = أعلى, الأعلى, قمة, القمة
table-square = مربع, المربع, خانة, الخانة, خلية, الخلية, الموقع, رقم المربع, رقم الخانة
table-text = نص, النص, كلمات, الكلمات, سؤال, السؤال, رسالة, الرسالة, سبب, السبب, نص البداية, كلمات البداية
table-end-text = نص النهاية, كلمات النهاية, نتيجة, النتيجة, أثر, الأثر, العاقبة
table-answer = إجابة, الإجابة, الإجابات, جواب, الجواب, حل, الحل
table-kind = نوع, النوع

table-ladder = سلم, السلم, سلالم, السلالم, صعود, فوق
table-snake = ثعبان, الثعبان, ثعابين, الثعابين, حية, الحية, أفعى, الأفعى, نزول, هبوط, تحت

table-title = عنوان, العنوان
table-rows = صفوف, الصفوف, عدد الصفوف
table-columns = أعمدة, الأعمدة, عدد الأعمدة
table-language = لغة, اللغة

## What is wrong with a game

problem-board-rows = عدد صفوف اللوحة من 1 إلى { $most }، وليس { $given }.
problem-board-columns = عدد أعمدة اللوحة من 1 إلى { $most }، وليس { $given }.
problem-board-too-small = تحتاج اللوحة إلى مربعين على الأقل، لا إلى مربع واحد.

problem-ladder-off-board = لا تتسع اللوحة للسلم من { $from } إلى { $to }: المربع { $square } خارجها.
problem-snake-off-board = لا تتسع اللوحة للثعبان من { $from } إلى { $to }: المربع { $square } خارجها.
problem-off-board-advice = أول مربع هو 1.
problem-ladder-past-finish =
    لا تتسع اللوحة للسلم من { $from } إلى { $to }: المربع { $square } بعد النهاية، وهي { $finish }.
problem-snake-past-finish =
    لا تتسع اللوحة للثعبان من { $from } إلى { $to }: المربع { $square } بعد النهاية، وهي { $finish }.
problem-past-finish-advice = اختر مربعًا على اللوحة، أو أضف صفوفًا أو أعمدة.
problem-ladder-goes-nowhere = السلم من { $from } إلى { $to } ينتهي حيث يبدأ.
problem-snake-goes-nowhere = الثعبان من { $from } إلى { $to } ينتهي حيث يبدأ.
problem-goes-nowhere-advice = غيّر أحد طرفيه، أو احذفه.
problem-ladder-goes-down = السلم من { $from } إلى { $to } يتجه إلى أسفل.
problem-snake-goes-up = الثعبان من { $from } إلى { $to } يتجه إلى أعلى.
problem-wrong-way-advice = اعكس طرفيه.
problem-snake-on-finish = الثعبان من { $from } إلى { $to } يبدأ من مربع النهاية.
problem-snake-on-finish-advice = القطعة التي تصل إلى هناك قد فازت: اجعله يبدأ من مربع قبله.
problem-snake-ends-off-board = الثعبان من { $from } إلى { $to } ينتهي خارج اللوحة، لكن القطع تبدأ على 1.
problem-snake-ends-off-board-advice = اجعله ينتهي عند 1، أو اجعل القطع تبدأ خارج اللوحة.
problem-shared-start = تبدأ وصلتان من { $square }.
problem-shared-start-advice = يبدأ من المربع سلم أو ثعبان واحد على الأكثر: انقل أحدهما أو احذفه.
problem-chain-loop = مع تفعيل التسلسل، ستدور القطعة في الحلقة { $squares } إلى الأبد.
problem-chain-too-long = أقصى عدد للوصلات في السلسلة هو { $most }، لكن هذه أطول: { $squares }.
problem-chain-advice = انقل أحد هذه الأطراف، أو أوقف التسلسل.

problem-words-off-board = في المربع { $square } كلمات، لكن اللوحة تمتد من 1 إلى { $finish }.
problem-words-off-board-advice = انقل هذه الكلمات أو احذفها، أو أضف صفوفًا أو أعمدة.
problem-words-differ = أُعطي المربع { $square } كلمات مختلفة مرتين.
problem-words-too-long = أقصى عدد للأحرف في كلمات المربع { $square } هو { $most }، وليس { $count }.
problem-answer-too-long = أقصى عدد للأحرف في إجابة المربع { $square } هو { $most }، وليس { $count }.
problem-answer-without-question = في المربع { $square } إجابة بلا سؤال.
problem-answer-without-question-advice = اكتب نص المربع، أو احذف الإجابة.

problem-player-count = عدد اللاعبين في اللعبة من 1 إلى { $most }، وليس { $given }.
problem-name-empty = يحتاج اللاعب إلى اسم.
problem-name-too-long = عدد أحرف اسم اللاعب من 1 إلى { $most }، وليس { $given }.
problem-name-twice = الاسم { $name } مذكور مرتين.
problem-name-twice-advice = أعطِ كل لاعب اسمًا خاصًا به.
problem-no-such-player = لا يوجد لاعب باسم { $name }.
problem-no-such-player-advice = غيّر السيناريو الذي يذكر هذا اللاعب، أو أضف اللاعب من جديد.

problem-die-faces = عدد أوجه النرد من 1 إلى { $most }، وليس { $given }.
problem-face-range = العدد على الوجه من 1 إلى { $most }، وليس { $given }.
problem-doubles-with-one-die = لا تحدث رمية مزدوجة بنرد واحد.
problem-doubles-with-one-die-advice = العب بنردين، أو اختر قاعدة أخرى للرمية الإضافية.
problem-roll-again-impossible = رمية { $roll } غير ممكنة، فلا يمكن أن تمنح رمية أخرى.
problem-enter-impossible = رمية { $roll } غير ممكنة، فلا يمكن أن تدخل بها أي قطعة اللوحة.
problem-impossible-roll-advice = غيّر هذه القاعدة، أو النرد.
problem-every-roll-again = كل رمية تمنح رمية أخرى، فلن ينتقل الدور أبدًا.
problem-every-roll-again-advice = اترك رمية واحدة على الأقل تنهي الدور.
problem-enter-from-one = تبدأ القطع على 1، فلا تحتاج إلى رمية لدخول اللوحة.
problem-enter-from-one-advice = اجعل القطع تبدأ خارج اللوحة، أو اسمح بالدخول بأي رمية.
problem-bounce-off-board = رمية { $roll } قد ترتد بالقطعة إلى خارج لوحة نهايتها { $finish }.
problem-bounce-off-board-advice = استخدم لوحة أكبر أو نردًا أصغر، أو اختر قاعدة أخرى لتجاوز النهاية.

problem-scenario-count = أقصى عدد للسيناريوهات في اللعبة هو { $most }، وليس { $given }.
problem-too-many-rolls = عدد الرميات في كل السيناريوهات يزيد على الحد، وهو { $most }.
problem-roll-needs-one-face = بنرد واحد، تكون الرمية وجهًا واحدًا.
problem-roll-needs-two-faces = بنردين، تكون الرمية وجهين.
problem-face-not-on-die = العدد { $face } ليس على نرد أوجهه { $faces }.
problem-rolls-advice = غيّر رميات السيناريو، أو النرد.
problem-place-off-board = الموضع { $square } خارج اللوحة، ونهايتها { $finish }.
problem-staged-past-finish = لا يمكن وضع قطعة هناك: المربع { $square } بعد النهاية، وهي { $finish }.
problem-staged-on-finish = لا يمكن وضع قطعة على مربع النهاية، لأنها تكون قد فازت.
problem-staged-on-zero = تبدأ القطع على 1، فلا يوجد مربع 0.
problem-staged-advice = اختر مربعًا من { $first } إلى { $last }.
problem-practice-without-scenarios = التدريب خاص بالسيناريوهات، وليس في هذه اللعبة أي منها، فلن يظهر في صفحتها.
problem-worksheet-without-scenarios = تتكون ورقة العمل من سيناريوهات، وليس في هذه اللعبة أي منها.
problem-worksheet-without-scenarios-advice = أضف سيناريو من «الدروس».

problem-game-too-large = سيبلغ حجم ملف هذه اللعبة { $megabytes } ميغابايت، وهذا أكبر من أن يُفتح من جديد.
problem-page-too-large = سيبلغ حجم هذه الصفحة { $megabytes } ميغابايت، وهذا أكبر من أن يُفتح من جديد.
problem-size-advice = اختصر أطول النصوص، أو قلل السيناريوهات.
problem-too-large-to-mail =
    حجم هذه الصفحة { $megabytes } ميغابايت، وقد يتعذر إرسالها بالبريد: حد كثير من الخوادم { $most } ميغابايت.
problem-too-large-to-mail-advice = أرسل رابطًا إليها، أو اختصر نصوصها وسيناريوهاتها.

## Reading a sheet

problem-sheet-read = السلالم: { $ladders }. الثعابين: { $snakes }. المربعات التي عليها كلمات: { $worded }.
problem-sheet-unread-columns = أعمدة لم تُقرأ: { $columns }.
problem-sheet-unread = لم يُقرأ هذا: { $text }.
problem-sheet-size-assumed = لم يُذكر حجم، فصارت اللوحة { $side } في { $side }. يمكنك تغيير صفوفها وأعمدتها.
problem-sheet-encoding = ربما قُرئت بعض الحروف خطأً. إن لم يكن { $text } ما كتبته، فاحفظ الجدول بصيغة xlsx وافتحه.
problem-sheet-ends-on-zero = النهاية هنا 0، فهو ثعبان يعيد إلى البداية. لمربع بلا ثعبان، اترك النهاية فارغة.
problem-sheet-no-board = لا يوجد صف فيه رقم لأحد المربعات. اجعل لكل سلم أو ثعبان صفًا، واكتب بدايته ونهايته في خليتين.
problem-sheet-unclear =
    ليس واضحًا ما يحويه كل عمود. ضع فوق الأعمدة العناوين «من» و«إلى» و«نص» مرة واحدة، واجعل لكل سلم أو ثعبان صفًا خاصًا
    به.
problem-sheet-not-a-square = { $text } ليس رقمًا لأحد المربعات. اكتب الرقم وحده.
problem-sheet-no-square = لم يُذكر مربع بداية السلم أو الثعبان.
problem-sheet-no-end = لم يُذكر مربع نهاية السلم أو الثعبان.
problem-sheet-no-kind = لم يُذكر هل هذا سلم أم ثعبان. اكتب ذلك في كل صف.
problem-sheet-differ = ورد { $first } و{ $second } للموضع نفسه. أبقِ أحدهما.
problem-sheet-reformatted =
    حوّل برنامج الجداول هذه القيمة إلى تاريخ أو عدد: { $text }. اجعل تنسيق الخلية نصًا، ثم اكتبها من جديد.
problem-sheet-formula = ليس لهذه المعادلة قيمة. أصلحها واحفظ الجدول من جديد، أو اكتب القيمة مكانها.
problem-sheet-open-quote = فُتحت هنا علامة تنصيص ولم تُغلق.
problem-sheet-other-form =
    لا يمكن قراءة هذا النوع من الملفات. ضع اللوحة في جدول بيانات، واحفظه بصيغة xlsx أو ods دون كلمة مرور.
problem-sheet-too-large = هذا أكبر من أن يُقرأ. انسخ خلايا اللوحة وحدها إلى جدول بيانات جديد.
problem-file-empty = لا يوجد فيه شيء.
problem-page-without-game =
    لا توجد فيه لعبة. لا يمكن إعادة فتح الملصق أو ورقة العمل أو الصورة: افتح صفحة اللعب أو ملف اللعبة.

## What a move can show

problem-event-pass = المرور بسلم أو ثعبان
problem-event-overshoot = رمية تتجاوز النهاية
problem-event-exact = بلوغ النهاية بالضبط
problem-event-climb = صعود سلم
problem-event-slide = النزول مع ثعبان
problem-event-chain = الانتقال من سلم أو ثعبان إلى آخر
problem-event-no-chain = الاكتفاء بسلم أو ثعبان واحد في النقلة
problem-event-endpoint = الوقوف على أعلى سلم أو ذيل ثعبان
problem-event-waiting = انتظار دخول اللوحة
problem-event-penalty = عقوبة الثالثة على التوالي
problem-event-share = اجتماع قطعتين في مربع واحد
problem-event-six = ستة بلا رمية إضافية
problem-event-again = رمية إضافية
problem-event-win = الفوز
problem-event-with-keyword = "{ $keyword }" ({ $name })

## What only playing shows

problem-cannot-be-won = لا يمكن الفوز في هذه اللوحة: لا يمكن بلوغ النهاية، وهي { $finish }، من { $squares }.
problem-live-game-cannot-be-won =
    لا يمكن الفوز بلعبة حرة في هذه اللوحة: لا يمكن بلوغ النهاية، وهي { $finish }، من { $squares }.
problem-can-be-trapped = قد تعلق قطعة إلى الأبد: لا يمكن بلوغ النهاية، وهي { $finish }، من { $squares }.
problem-trapped-advice = ابحث عن ثعابين متتالية لا تتخطاها أي رمية، أو نهاية لا تبلغها أي رمية بالضبط.
problem-trapped-by-overshoot-advice =
    أصغر رمية، وهي { $roll }، تتجاوز النهاية من { $square }. اجعل الرمية التي تتجاوز النهاية تفوز.
problem-nothing-to-play = لن يكون في هذه الصفحة ما يُلعب: لا سيناريو ولا لعبة حرة.
problem-nothing-to-play-advice = أضف سيناريو، أو فعّل اللعبة الحرة.
problem-idle-rolls =
    في السيناريو { $scenario }، تفوز قطعة { $player } في النقلة { $number }، فتبقى في الشريط { $left ->
        [one] رمية واحدة
        [two] رميتان
        [few] { $left } رميات
       *[other] { $left } رمية
    }.
problem-idle-rolls-advice = أنهِ الشريط عند الفوز.
problem-point-lost = لم يعد السيناريو { $scenario } يعرض { $events }.
problem-point-without-rolls = ليس في السيناريو { $scenario } رميات بعد، فهو لا يعرض { $events }.
problem-point-lost-advice = أصلِح السيناريو لإيجاد أقرب رميات تعرض ذلك.
problem-claims-stale = لم يعد السيناريو { $scenario } يحقق ما يتوقعه.
problem-claims-stale-advice = إذا كان التغيير مقصودًا، فأصلِح السيناريو لتحديثه.

## Repairing a scenario

problem-repair-changed = في السيناريو { $scenario }، صارت الرمية رقم { $number } تساوي { $new } بدل { $old }.
problem-repair-added = في السيناريو { $scenario }، الرمية رقم { $number } جديدة، وهي { $new }.
problem-repair-dropped = في السيناريو { $scenario }، حُذفت الرمية التي كان رقمها { $number }، وكانت { $old }.
problem-repair-moved = في السيناريو { $scenario }، تبدأ قطعة { $player } الآن على { $new }.
problem-repair-new-tape = في السيناريو { $scenario }، صارت الرميات { $rolls }.
problem-repair-refreshed = صار السيناريو { $scenario } يتوقع ما تحققه رمياته.
problem-repair-not-nearest = في السيناريو { $scenario }، توقف البحث عند حده، فقد تكفي تغييرات أقل.
problem-repair-impossible = لا يمكن للسيناريو { $scenario } أن يعرض { $event }. { $why }
problem-repair-impossible-advice = غيّر اللوحة أو القواعد، أو احذف ذلك مما يعرضه السيناريو.
problem-repair-wrong-order = لا يمكن للسيناريو { $scenario } أن يعرض { $event } بالترتيب المطلوب، بعد { $earlier }.
problem-repair-wrong-order-advice = غيّر ترتيبها، أو وزعها على سيناريوهين.
problem-repair-gave-up = توقف البحث قبل أن يتمكن السيناريو { $scenario } من عرض { $events }، مع أن ذلك قد يكون ممكنًا.
problem-repair-gave-up-advice = قسّم السيناريو إلى سيناريوهات أقصر، أو اجعل قطعه تبدأ أقرب إلى ما يعرضه.

problem-why-no-ladder = لا يوجد سلم.
problem-why-no-snake = لا يوجد ثعبان.
problem-why-bare-board = لا يوجد سلم ولا ثعبان.
problem-why-none-meet = لا ينتهي أي سلم أو ثعبان حيث يبدأ آخر.
problem-why-no-chaining = في هذه القواعد، تأخذ النقلة سلمًا أو ثعبانًا واحدًا على الأكثر.
problem-why-chaining = في هذه القواعد، تتابع القطعة من سلم أو ثعبان إلى الذي يليه.
problem-why-one-player = يوجد لاعب واحد فقط.
problem-why-no-six = لا توجد رمية بنرد واحد يظهر عليه 6.
problem-why-extra-rolls = في هذه القواعد، بعض الرميات تمنح رمية أخرى.
problem-why-no-extra-rolls = في هذه القواعد، لا توجد رمية تمنح رمية أخرى.
problem-why-no-penalty = في هذه القواعد، تُلعب الثالثة على التوالي مثل غيرها.
problem-why-free-entry = في هذه القواعد، تسمح أي رمية بدخول اللوحة.
problem-why-out-of-reach = لا تستطيع أي قطعة الوصول إلى نقلة تعرض ذلك.

## Laying out a board

problem-design-length = يجب أن يكون عدد الأدوار أكبر من 0، وألا يزيد على { $most }.
problem-design-size =
    يمكن إعداد توزيع للوحة عدد مربعاتها من 2 إلى { $squares }، على ألا تزيد صفوفها على { $side } وأعمدتها على { $side }.
problem-design-too-many = أقصى عدد تتسع له هذه اللوحة من السلالم والثعابين معًا هو { $most }، وليس { $asked }.
problem-design-too-many-advice = اطلب عددًا أقل، أو لوحة أكبر.
problem-design-too-many-words = عدد المربعات التي فيها كلمات { $worded }، وعدد مربعات هذه اللوحة { $squares } فقط.
problem-design-too-many-words-advice = اختر لوحة أكبر، أو احذف بعض الكلمات.
problem-design-bounce = رمية { $roll } قد ترتد بالقطعة إلى خارج لوحة عدد مربعاتها { $squares }.
problem-design-bounce-advice = اختر لوحة أكبر، أو نردًا أصغر، أو قاعدة أخرى للنهاية.
problem-design-too-much-work = هذه اللوحة أكبر من أن يُعَدّ لها توزيع مع هذا النرد.
problem-design-too-much-work-advice = اختر لوحة أصغر، أو نردًا أوجهه أقل.
problem-design-trapped = في هذه القواعد، قد تعلق قطعة إلى الأبد في كل توزيع جُرّب.
problem-design-trapped-advice = اجعل الرمية التي تتجاوز النهاية تفوز، أو استخدم نردًا يمكن أن يعطي 1.
problem-design-fewer = كانت السلالم والثعابين ستزحم هذه اللوحة، فصار عددها { $new } بدل { $old }.
problem-design-turns-out-of-reach =
    لم يُعثر على توزيع يكون فيه عدد أدوار القطعة الواحدة { $target }. التوزيعات التي وُجدت تتراوح من { $least } إلى
    { $most }.
problem-design-minutes-out-of-reach =
    لم يُعثر على توزيع تكون فيه مدة اللعبة بالدقائق { $target }. التوزيعات التي وُجدت تتراوح من { $least } إلى
    { $most }.
problem-design-shorter-advice = للعبة أقصر، اختر لوحة أصغر، أو سلالم أكثر، أو ثعابين أقل.
problem-design-longer-advice = للعبة أطول، اختر لوحة أكبر، أو ثعابين أكثر، أو سلالم أقل.
problem-design-finer-advice = زيادة السلالم والثعابين تتيح درجات أدق بين هذه القيم.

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
editor-needs-numbers = اكتب هنا أعدادًا فقط.
editor-needs-whole-number = اكتب هنا عددًا صحيحًا.

## The editor: beginning

editor-start-heading = بدء لوحة جديدة
editor-preset-empty-title = لوحة فارغة
editor-preset-empty = ارسم لوحتك بنفسك، أو دع المحرر يُعِدّها لك.
editor-preset-habits = لوحة صغيرة على مربعاتها كلمات وأسئلة.
editor-preset-classic = مئة مربع، جاهزة للعب.
editor-preset-chutes = توزيع معروف، مع رسوم بيانية لاحتمالاته.
editor-preset-lesson = درس قصير يعرض القواعد خطوة بخطوة.
editor-paste = أو الصق خلايا من جدول بيانات
editor-paste-about = صف لكل سلم أو ثعبان: المربع الذي يبدأ منه، والمربع الذي ينتهي عنده، وكلمات هذين المربعين إن وُجدت.
editor-paste-list = تكفي أيضًا قائمة بسيطة: كلمة في كل سطر، أو سؤال وجوابه في عمودين.
editor-paste-read = إنشاء لوحة من هذه الخلايا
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
editor-draft-discard = حذف
editor-draft-discard-sure = هل تريد حذف المسودة «{ $title }» نهائيًا؟
editor-resumed = هذه هي المسودة التي كنت تعمل عليها. لم تُحفظ بعد.
editor-other-drafts = في هذا المتصفح مسودات أخرى غير محفوظة. تجدها تحت «جديد».

## The editor: the board

editor-title = عنوان اللعبة
editor-board = اللوحة
editor-hint-draw = اسحب من مربع إلى مربع: إلى أعلى لرسم سلم، وإلى أسفل لرسم ثعبان. اسحب أحد الطرفين لنقله.
editor-hint-connect = اختر الآن أين ينتهي: في مربع أعلى للسلم، أو أدنى للثعبان.
editor-hint-move = اختر الآن المربع الذي يُنقل إليه هذا الطرف.
editor-hint-keys = مفاتيح الأسهم لاختيار مربع، ومفتاح Enter للكتابة عليه، ومفتاح Delete لحذف سلمه أو ثعبانه.
editor-square-heading = كلمات المربعات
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
editor-ends-meet = الطرف الآخر هنا. اختر مربعًا آخر.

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
    }، بمعدل { $seconds } ثوانٍ للدور.
editor-length-pace = هذا بمعدل { $seconds } ثوانٍ للدور.
editor-length-endless = قد لا تنتهي أبدًا
editor-length-unknown = أطول من أن تُحسب
editor-minutes = الدقائق المتاحة لك
editor-fit = ضبط اللعبة على هذه المدة
editor-fit-offer = ضبط المدة على لوحة { $rows } في { $columns }
editor-needs-minutes = اكتب مدة اللعبة المطلوبة بالدقائق.
editor-another = توزيع آخر
editor-counts = عدد السلالم والثعابين
editor-counts-about = للتوزيع التالي. اترك الحقلين فارغين لإبقاء العدد الحالي.
editor-ladders = السلالم
editor-snakes = الثعابين

## The editor: the game

editor-game-heading = اللوحة واللاعبون
editor-rows = الصفوف
editor-columns = الأعمدة
editor-resize-connections = لن تتسع لوحة تنتهي عند { $finish } لهذه السلالم والثعابين: { $list }.
editor-resize-words = لن تتسع لوحة تنتهي عند { $finish } لكلمات هذه المربعات: { $list }.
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
editor-needs-pairs = بنردين، تكون كل رمية عددين، مثل 3+1.
editor-move = رمية { $name } هي { $roll }: من { $from } إلى { $to }.
editor-scenario-more = الملاحظة ومربعات البدء
editor-scenario-note = ملاحظة للتلاميذ
editor-scenario-first = من يرمي أولًا
editor-scenario-start = مربعات البدء (فارغة للبداية المعتادة)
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
editor-export-scorm = حزمة SCORM
editor-export-scorm-about = ارفعها إلى منصتك التعليمية، دون فك ضغطها.
editor-export-svg = صورة
editor-export-svg-about = اللوحة وحدها، لإدراجها في شريحة أو مستند.
editor-export-game = ملف اللعبة
editor-export-game-about = اللعبة في نص عادي، لإرسالها إلى مؤلف آخر.
editor-export-more = أنواع أخرى من الملفات
editor-export-iframe = كود لموقع ويب
editor-export-iframe-about = الصق نصه في موقعك، وارفع الصفحة بجانبه.
editor-export-matrix = مصفوفة الانتقال
editor-export-matrix-about = احتمالات دور واحد في جدول، لاستخدامها في جدول بيانات أو برنامج.
