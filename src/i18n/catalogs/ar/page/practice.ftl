## Practice

practice-offer = تدريب: توقع نتيجة كل رمية
practice-question = قطعة { $actor } على { $from }، والرمية { $faces }.
practice-question-right = قطعة { $actor } على { $from }، والرمية { $faces }، والإجابة عن السؤال صحيحة.
practice-question-wrong = قطعة { $actor } على { $from }، والرمية { $faces }، والإجابة عن السؤال خاطئة.
practice-field = نكتب مربع الوصول أو نلمسه
practice-opening = نتوقع أين ستنتهي نقلة { $actor }، ثم نضغط «رمي» لنتحقق.
practice-skip = تخطي
practice-afresh = نبدأ من جديد
practice-begun-afresh = مُسحت النتيجة.
practice-guessed = توقعك هو { $guess }؛ نضغط «رمي» لنتحقق.
practice-no-guess = أولًا نكتب رقم مربع أو نلمسه.
practice-not-a-square = هذا ليس من مربعات اللوحة. لنجرب مرة أخرى.
practice-right = صحيح، { $guess }!
practice-miss = ليس { $guess }، فلنعدّ الرمية مرة أخرى من { $from }.
practice-miss-waiting = ليس { $guess }، لأن رمية { $roll } لا تسمح بدخول القطعة.
practice-miss-third = ليس { $guess }، لأن القطعة لا تتقدم بثالث رمية كهذه على التوالي.
practice-miss-stay = ليس { $guess }، لأن الرمية تتجاوز النهاية، ويجب بلوغ النهاية بالضبط.
practice-miss-bounce = ليس { $guess }، لأن الرمية تتجاوز النهاية، فترتد القطعة.
practice-miss-past-finish = ليس { $guess }، لأن الرمية تتجاوز النهاية، وهذا فوز هنا.
practice-miss-passing = ليس { $guess }، لأن المرور بسلم أو ثعبان لا أثر له.
practice-miss-reversed = ليس { $guess }، لأن للسلم والثعبان اتجاهًا واحدًا فقط.
practice-miss-chain = ليس { $guess }، لأن لكل نقلة وصلة واحدة فقط.
practice-miss-ladder = ليس { $guess }، لأن هذا أسفل السلم، ومنه تصعد القطعة.
practice-miss-snake = ليس { $guess }، لأن هذا رأس الثعبان، ومنه تنزل القطعة.
practice-miss-returned = ليس { $guess }، لأن القطعة تعود إلى مكانها بعد الإجابة الخاطئة.
practice-miss-safe = ليس { $guess }، لأن الإجابة الصحيحة تحمي القطعة من الرجوع.
practice-miss-no-climb = ليس { $guess }، لأن القطعة لا تصعد بعد الإجابة الخاطئة.
practice-miss-step-on = ليس { $guess }، لأن ذلك المربع يُقدّم القطعة.
practice-miss-step-back = ليس { $guess }، لأن ذلك المربع يُرجع القطعة.
practice-miss-passing-step = ليس { $guess }، لأن المربع لا يحرك إلا القطعة التي تقف عليه.
practice-miss-one-effect = ليس { $guess }، لأنه لا يحدث شيء آخر في المربع الذي تُنقل إليه القطعة.
practice-seen-before = رأينا هذه النقلة من قبل، فلا تتغير النقاط.
practice-score = الصحيح من أول محاولة: { $right } من { $total }
practice-score-skipped = الصحيح من أول محاولة: { $right } من { $total }؛ المتروك: { $skipped }
practice-ending = كانت هذه آخر رمية. الصحيح من أول محاولة: { $right } من { $all }.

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

plain-keys = نتقدم ونرجع بمفتاحي السهم للأسفل والسهم للأعلى.
plain-cut = تتوقف هذه المعاينة عند النقلة { $move }. الباقي في الجدول أدناه.
plain-real-die =
    لنلعب الآن، نأخذ { $dice ->
        [one] نردًا حقيقيًا
       *[other] نردين حقيقيين
    } وقطعة لكل لاعب، ونتبع القواعد أدناه.
