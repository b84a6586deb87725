editor-import-paste = أو الصق قائمة أو أسئلتك أو لوحة، من مستند أو جدول بيانات
editor-import-look = عرض النتيجة
editor-import-example-item-1 = اذكر ثلاث فواكه.
editor-import-example-item-2 = ماذا فعلت اليوم؟
editor-import-example-question-1 = ماذا يصنع النحل؟
editor-import-example-answer-1 = العسل
editor-import-example-question-2 = كم يساوي 7 × 8؟
editor-import-example-ladder = نساعد صديقًا
editor-import-example-snake = نرمي القمامة على الأرض

editor-import-heading = هل هذا ما قصدته؟
editor-import-shape = يُقرأ على أنه
editor-import-list = قائمة
editor-import-questions = أسئلة
editor-import-board = لوحة
editor-import-use = يُستخدم في
editor-import-new = إنشاء لوحة جديدة
editor-import-add-items = إضافة العناصر إلى لوحتي
editor-import-add-from = كتابة العناصر بدءًا من المربع { $square }
editor-import-add-cards = إضافة الأسئلة إلى لوحتي
editor-import-stays = تبقى اللغة واللاعبون والقواعد كما هي.
editor-import-covers = عدد المربعات التي ستُستبدل كلماتها: { $count }.
editor-import-accept = اعتماد
editor-import-more = عدد الصفوف الأخرى: { $count }.

editor-import-number = رقم
editor-import-square = المربع
editor-import-effect = ما يفعله
editor-import-words = الكلمات
editor-import-question = السؤال
editor-import-answer = الإجابة
editor-import-wrong = الخيارات الخاطئة

editor-import-in-deck = بطاقة في الرزمة
editor-import-back = رجوع { $count }
editor-import-forward = تقدّم { $count }
editor-import-to-start = عودة إلى البداية
editor-import-miss-turn = خسارة دور
editor-import-roll-again = رمية أخرى

editor-import-added-items = عدد العناصر التي كُتبت على لوحتك: { $count }.
editor-import-added-cards = عدد الأسئلة الجديدة التي أُضيفت إلى رزمتك: { $count }.
editor-import-no-room =
    عدد عناصر القائمة { $count }، والمكان يتسع لـ { $room } فقط. أنشئ لوحة جديدة، أو زد صفوف لوحتك أولًا.
