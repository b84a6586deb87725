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
