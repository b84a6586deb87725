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
