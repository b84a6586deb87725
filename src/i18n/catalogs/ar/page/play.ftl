## The page and its controls

page-source-comment =
    This is a Snakes and Ladders page. If you are looking at its source, download the file and open it in a web
    browser. It needs no connection.
page-without-script = هذه معاينة. للعبة كاملة، يجب فتح هذه الصفحة في متصفح حديث، أو من رابط على الهاتف.

button-roll = رمي
button-back = رجوع
button-forward = تقدّم
button-reset = إعادة
button-link = رابط هذه النقلة
button-rules = القواعد في الأسفل
button-odds = الاحتمالات
button-now = عودة إلى الآن

label-positions = مواقع القطع
label-tape = قائمة الرميات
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
player-missing = خسارة دور
player-winner = فوز
banner-winner = الفوز من نصيب { $winner }!

status-tape-spent = لا رمية متاحة: انتهى العرض بلا فائز.
status-already-won = لا رمية متاحة: الفوز من نصيب { $winner }.
status-taken-back = رجعنا عن النقلة { $move }؛ الآن دور { $next }.
status-nothing-to-take-back = لا رمية نرجع عنها.
status-nothing-to-play-again = لا رمية نعيد لعبها.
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
live-looking-back = نراجع النقلة { $move } من { $all }
live-tape-over = كانت هذه آخر رمية.
live-already-won = الفوز من نصيب { $winner }! نضغط «نلعب من جديد» للعبة جديدة.
kept-heading = الألعاب السابقة
more-heading = النقلات والرابط
button-full-screen = ملء الشاشة
button-leave-full-screen = إنهاء ملء الشاشة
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

question-whose = السؤال لك يا { $name }!
question-field = نكتب الإجابة هنا
question-check = تحقق
question-right = صحيح
question-wrong = ليس تمامًا
question-go-on = تم
question-response = إجابتك:
question-last-try = كانت إجابتك قريبة في المرة الماضية. بقيت محاولة واحدة.
question-correction = الإجابة الصحيحة: { $answer }.
question-reopened = ها هو السؤال من جديد. نضغط «رجوع» مرة أخرى لإلغاء الرمية.
question-marks = { $right } من { $total }
question-marks-label = الإجابات الصحيحة
question-list-heading = الأسئلة
question-missed-heading = أسئلة للمراجعة ({ $count })
question-missed-with = إجابة { $name }: { $response }
question-missed-by = إجابة غير صحيحة من { $name }
question-print = طباعة هذه القائمة
