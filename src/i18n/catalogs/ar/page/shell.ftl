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

plain-keys = نتقدم ونرجع بمفتاحي السهم للأسفل والسهم للأعلى.
plain-cut = تتوقف هذه المعاينة عند النقلة { $move }. الباقي في الجدول أدناه.
plain-real-die =
    لنلعب الآن، نأخذ { $dice ->
        [one] نردًا حقيقيًا
       *[other] نردين حقيقيين
    } وقطعة لكل لاعب، ونتبع القواعد أدناه.

page-editor-opens-it = لتعديل هذه اللعبة، يُفتح هذا الملف في محرر snakes.
