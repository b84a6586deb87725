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
