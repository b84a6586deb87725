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
