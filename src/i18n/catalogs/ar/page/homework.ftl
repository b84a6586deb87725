course-grade = درجتك في المقرر { $grade } من 100.
course-grade-so-far = لديك حتى الآن { $grade } من 100.
course-right-so-far = الصحيح حتى الآن: { $right } من { $total }.
course-scenarios-left = المتبقي للعب: { $left } من { $all }، بدءًا من «{ $name }».
course-win-left = لإكمال هذا النشاط، نلعب لعبة حتى نهايتها.
course-questions-left = الأسئلة المتبقية: { $left } من { $all }.
course-take-rest = نجيب عن الباقي دون لعب
course-next-question = السؤال التالي
course-alone = أنا فقط
course-against-computer = أنا والحاسوب
course-pupil = اللاعب
course-rival = الروبوت
course-complete = اكتمل هذا النشاط.
course-review = هذه الزيارة لا تُسجَّل، لأن المقرر فتحها للاطلاع فقط.
course-unreachable =
    عملك لا يُسجَّل، لأن هذه الصفحة لا تستطيع الوصول إلى المقرر. يجب الرجوع إلى المقرر وفتحها منه من جديد.
course-elsewhere =
    لم يعد عملك يُسجَّل هنا، لأن هذه الصفحة فُتحت في علامة تبويب أو نافذة أخرى. يمكن المتابعة هناك، أو الرجوع إلى المقرر
    وفتحها من جديد.
course-failed =
    لم يحفظ المقرر آخر عملك. يجب التحقق من الاتصال والضغط على زر المحاولة. وإن لم ينفع ذلك، فيجب فتح هذه الصفحة من
    المقرر لاحقًا، في هذا المتصفح نفسه.
course-retry = إعادة المحاولة
course-saved = حُفظ عملك.

homework-name = اسمك واسم عائلتك
homework-begin = نبدأ
homework-same-name = إذا كنا قد بدأنا من قبل، نكتب الاسم نفسه لنتابع.
homework-needs-name = نكتب الاسم أولًا.
homework-unkept = لا يستطيع هذا المتصفح حفظ عملك. قبل إغلاق الصفحة، نفتح «تسليم» وننسخ النتيجة.
homework-other-device = بدأتُ على جهاز آخر
homework-brought = نلصق هنا النتيجة المنسوخة من «تسليم»، ثم نضغط «نبدأ».
homework-result-damaged = هذه النتيجة ناقصة. ننسخها كلها، ثم نلصقها من جديد.
homework-result-of-another = هذه النتيجة من واجب آخر.
homework-grade = اكتمل الواجب! درجتك { $grade } من 100. والآن نسلّمه.
homework-hand-in = تسليم
homework-hand-in-help = نرسل هذه النتيجة إلى المعلم أو المعلمة. يمكن إرسالها في أي وقت، ومرة أخرى لاحقًا.
homework-copy = نسخ
homework-share = مشاركة
homework-save = حفظ في ملف
homework-copied = نُسخت النتيجة. والآن نلصقها في رسالة إلى المعلم أو المعلمة.
homework-copy-yourself = ننسخ الحروف التي في الخانة، ونلصقها في رسالة إلى المعلم أو المعلمة.
homework-sign-out = خروج، ليبدأ غيري
