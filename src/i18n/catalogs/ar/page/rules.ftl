### Arabic (simple Modern Standard). Model-translated, and not checked by native speakers.
### Terms: token قطعة, square مربع, board لوحة, roll رمية, die نرد, double رمية مزدوجة, turn دور, move نقلة,
### ladder سلم, snake ثعبان, connection وصلة, chain تسلسل, finish النهاية, tape قائمة الرميات, scenario سيناريو,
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
rules-live-connections-heading = السلالم والثعابين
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
rule-no-bonus-but-squares = الدور رمية واحدة، إلا إذا منح مربع خاص رمية أخرى.
rule-again-doubles = الرمية المزدوجة تمنح رمية أخرى، حتى لو لم تستطع القطعة التحرك.
rule-again-rolls = رمية { $rolls } تمنح رمية أخرى، حتى لو لم تستطع القطعة التحرك.
rule-third-play = لا حد لتكرار هذه الرميات على التوالي.
rule-third-void = ثالث رمية كهذه على التوالي لا تُحسب: تبقى القطعة مكانها، وينتقل الدور.
rule-third-undo = ثالث رمية كهذه على التوالي تلغي الدور: تعود القطعة إلى حيث بدأته، وينتقل الدور.
rule-third-restart = ثالث رمية كهذه على التوالي تعيد القطعة إلى البداية، وينتقل الدور.

rule-landing-heading = الوقوف
rule-landing =
    المهم مربع الوقوف وحده: تصعد القطعة من أسفل السلم وتنزل من رأس الثعبان، والمرور بهما لا أثر له. ولا حركة بالعكس:
    أعلى السلم وذيل الثعبان لا ينقلان القطعة.

rule-chains-heading = التسلسل
rule-chains-on = الوصلات تتسلسل: إذا انتهت وصلة حيث تبدأ أخرى، تتابع القطعة طريقها.
rule-chains-off = لا تسلسل: في النقلة سلم أو ثعبان واحد على الأكثر، حتى لو انتهى حيث يبدأ آخر.

rule-live-chains-heading = واحد بعد آخر
rule-live-chains-on = إذا انتهى سلم أو ثعبان حيث يبدأ آخر، تصعد القطعة أو تنزل معه أيضًا.
rule-live-chains-off = في النقلة سلم أو ثعبان واحد على الأكثر، حتى لو انتهى حيث يبدأ آخر.

rule-actions-heading = المربعات الخاصة
rule-steps = هذه المربعات تُقدّم القطعة التي تقف عليها أو تُرجعها: { $steps }.
rule-step = { $start }←{ $end }
rule-action-start = القطعة التي تقف على { $squares } تعود إلى البداية.
rule-action-miss = الوقوف على { $squares } يُنهي الرمي في هذا الدور، ويُضيّع الدور التالي.
rule-action-again = الوقوف على { $squares } يمنح رمية أخرى.
rule-actions-chain-on = تواصل القطعة ما دامت السلالم والثعابين وهذه المربعات تنقلها، ويُطبَّق ما في المربع الأخير أيضًا.
rule-actions-chain-off = لا يحدث شيء آخر في المربع الذي ينقل القطعةَ إليه سلم أو ثعبان أو أحد هذه المربعات.

rule-ask-heading = الأسئلة
rule-ask-connections =
    عند الوقوف أسفل سلم أو على رأس ثعبان يُطرح سؤال. لا تصعد القطعة إلا بعد إجابة صحيحة، ولا تنزل إلا بعد إجابة خاطئة.
rule-ask-landings =
    عند كل وقوف يُطرح سؤال، وعند النهاية أيضًا. بعد الإجابة الخاطئة تعود القطعة إلى حيث كانت. أما على مربع يُنزل القطعة
    أو يُرجعها، فالإجابة الصحيحة تحميها، والخاطئة تجعلها تنزل أو ترجع.
rule-ask-own-only = لا يُطرح سؤال إلا في المربعات التي لها سؤال خاص بها.
rule-ask-wrong = الإجابة الخاطئة تُنهي الدور.

rule-finish-heading = النهاية
rule-finish = أول قطعة تصل إلى { $finish } تفوز فورًا.
rule-overshoot-stay = يجب بلوغ النهاية بالضبط: إذا كانت الرمية تتجاوز النهاية، تبقى القطعة مكانها.
rule-overshoot-bounce =
    يجب بلوغ النهاية بالضبط: إذا كانت الرمية تتجاوز النهاية، ترتد القطعة بقدر الزيادة، وذلك هو مربع الوقوف.
rule-live-overshoot-bounce =
    يجب بلوغ النهاية بالضبط: إذا كانت الرمية أكبر من اللازم، نعدّ حتى النهاية ثم إلى الخلف، وتقف القطعة هناك.
rule-overshoot-win = لا يُشترط بلوغ النهاية بالضبط: الرمية التي تتجاوز النهاية تفوز أيضًا.

rule-traps-heading = المصائد
rule-traps = القطعة على { $squares } لن تصل إلى النهاية أبدًا، فقد تبقى اللعبة بلا فائز.

rule-chance-heading = الحظ
rule-chance-fixed = الرميات ثابتة لا عشوائية: تأتي من قائمة محددة، فتتكرر اللعبة نفسها كل مرة.
rule-chance-both = رميات اللعبة الحرة عشوائية. أما رميات العرض فثابتة لا عشوائية: تأتي من قائمة رمياته.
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
move-chain =
    رمية { $actor } هي { $roll }، فوقفت القطعة على { $landing } ونقلتها السلالم أو الثعابين واحدًا بعد آخر إلى { $to }.
move-bounce = رمية { $actor } هي { $roll }، فتجاوزت القطعة النهاية وارتدت إلى { $to }.
move-bounce-climb = رمية { $actor } هي { $roll }، فارتدت القطعة إلى { $landing } وصعدت السلم إلى { $to }.
move-bounce-slide = رمية { $actor } هي { $roll }، فارتدت القطعة إلى { $landing } ونزلت مع الثعبان إلى { $to }.
move-bounce-chain =
    رمية { $actor } هي { $roll }، فارتدت القطعة إلى { $landing } ونقلتها السلالم أو الثعابين واحدًا بعد آخر إلى { $to }.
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

move-lands = رمية { $actor } هي { $roll }، فوقفت القطعة على { $landing }.
move-bounce-lands = رمية { $actor } هي { $roll }، فتجاوزت القطعة النهاية وارتدت إلى { $landing }.
move-past-finish-lands = رمية { $actor } هي { $roll }، فتجاوزت القطعة النهاية، وهذا يُحسب وصولًا إلى { $landing }.
move-right = الإجابة صحيحة!
move-right-safe = الإجابة صحيحة، فتبقى قطعة { $actor } بأمان على { $to }.
move-right-keeps = الإجابة صحيحة، فتُحسب نقلة { $actor }!
move-then-rest = كل من يقف على هذا المربع يستريح دورًا واحدًا.
move-wrong = ليست هذه هي الإجابة.
move-wrong-returns = ليست هذه هي الإجابة، فتعود قطعة { $actor } إلى { $to }.
move-wrong-no-climb = ليست هذه هي الإجابة، فتبقى قطعة { $actor } أسفل السلم.
move-then-climb = تصعد قطعة { $actor } السلم إلى { $to }.
move-then-slide = تنزل قطعة { $actor } مع الثعبان إلى { $to }.
move-then-on = هذا المربع يُقدّم قطعة { $actor } إلى { $to }.
move-then-back = هذا المربع يُرجع قطعة { $actor } إلى { $to }.
move-then-start = هذا المربع يُرجع قطعة { $actor } إلى البداية.
move-then-chain = مربع يقود إلى آخر، فتصل قطعة { $actor } إلى { $to }.
move-then-miss = سيضيع دور { $actor } التالي.
move-unused-square = لا أثر لذلك المربع الآن، لأن القطعة لم تقف عليه بالرمية.

turn-skipped = يضيع دور { $name } هذه المرة.
turn-again-square = هذا المربع يمنح رمية أخرى، فيستمر دور { $actor }.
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
cell-none-returned = لا شيء؛ إجابة خاطئة، فرجوع
cell-none-no-climb = لا شيء؛ إجابة خاطئة، فلا صعود
cell-none-safe = لا شيء؛ إجابة صحيحة، فنجاة
cell-live-waiting = لا شيء؛ لم تدخل القطعة اللوحة بعد
cell-live-stay = لا شيء؛ الرمية كبيرة، فلا حركة
cell-live-void = لا شيء؛ الثالثة على التوالي، فلا حركة
cell-live-undone = لا شيء؛ الثالثة على التوالي تلغي الدور
cell-live-restart = لا شيء؛ الثالثة على التوالي، فعودة إلى البداية
cell-none-but = لا شيء؛ { $actions }
cell-step-on = تقدّم
cell-step-back = رجوع
cell-step-start = عودة إلى البداية
cell-miss = ضياع دور
cell-extra = رمية أخرى
cell-after-wrong = { $outcome }؛ بعد إجابة خاطئة
cell-answered-right = { $roll }، إجابة صحيحة
cell-answered-wrong = { $roll }، إجابة خاطئة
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
scenario-from-start = قائمة رميات ثابتة، تُلعب من البداية.
scenario-staged-unreached = وضع مُعَدّ: { $tokens }. لا تصل قائمة الرميات الرئيسية إلى هذا الوضع.
scenario-staged = وضع مُعَدّ: { $tokens }. هذا الوضع مرتب يدويًا.
scenario-opening = نضغط «رمي» لنلعب قائمة الرميات الثابتة، رمية بعد رمية؛ نبدأ بدور { $next }.
scenario-staged-opening = هذا العرض يبدأ من وضع مُعَدّ؛ نضغط «رمي» لنلعبه، ونبدأ بدور { $next }.
scenario-tape = قائمة الرميات: { $rolls }.
scenario-tape-empty = قائمة الرميات فارغة.
scenario-end-winner = في الختام: { $tokens }. الفوز من نصيب { $winner }.
scenario-end-no-winner = في الختام: { $tokens }. الآن دور { $next }. انتهى العرض بلا فائز.
scenario-onward = لنجرب الآن «{ $name }».
scenario-main = الرئيسي
scenario-numbered = السيناريو { $number }
