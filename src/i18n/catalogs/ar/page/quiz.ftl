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
question-list-heading = الأسئلة
question-missed-heading = أسئلة للمراجعة ({ $count })
question-missed-with = إجابة { $name }: { $response }
question-missed-by = إجابة غير صحيحة من { $name }
question-print = طباعة هذه القائمة

## Hints

hint-notation = لننظر إلى النقاط والفواصل في العدد، ثم نجرب مرة أخرى.
hint-form = هل يمكن كتابة ذلك بطريقة أخرى؟ لنقرأ السؤال، ثم نجرب مرة أخرى.
hint-unit = ماذا يعدّ هذا العدد أو يقيس؟ لنتحقق من الوحدة، ثم نجرب مرة أخرى.
hint-digits = لنكتب العدد بالأرقام، ونجرب مرة أخرى.
hint-accents = لننظر إلى الهمزات والنقاط والعلامات على الحروف، ثم نجرب مرة أخرى.
hint-spacing = لننظر إلى المسافات وعلامات الترقيم، ثم نجرب مرة أخرى.
hint-article = لننتبه إلى الأداة التي تسبق الكلمة، ثم نجرب مرة أخرى.
hint-part = ما زال هناك شيء ناقص. لنجرب مرة أخرى بالإجابة كاملة.
hint-more = هذا أكثر من المطلوب. لنجرب مرة أخرى بالإجابة وحدها.

question-wanted-language = لغة الإجابة: { $language }
question-letters = حروف عليها علامات
round-next = سؤال
round-number = الجولة { $number }
round-opening = نضغط «سؤال». تجيب كل الفرق، ومن يصيب يرمي النرد.
round-asking = يكتب كل فريق إجابته.
round-who = من أصاب؟
round-move = نرمي ونتقدم
round-right = إجابة صحيحة هذه المرة من: { $names }.
round-nobody = لا إجابة صحيحة هذه المرة.
question-time-is-up = انتهى الوقت!
question-aloud = نجيب شفهيًا، ونحكم معًا
