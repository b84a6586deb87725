## The editor: trying and saving

editor-preview = الصفحة كما سيراها اللاعبون
editor-preview-about = هذه هي الصفحة الحقيقية. اللعب هنا لا يغير شيئًا.
editor-back = العودة إلى اللوحة
editor-share-heading = الحفظ والمشاركة
editor-kept-saved = لا جديد للحفظ. الصفحة المحفوظة هي نسختك الأصلية: افتحها هنا لتعديلها من جديد.
editor-kept-draft = لم يُحفظ العمل بعد. يحتفظ هذا المتصفح بمسودة مؤقتًا، لكن الصفحة المحفوظة هي نسختك الأصلية.
editor-kept-nowhere = لم يُحفظ العمل بعد، ولا يستطيع هذا المتصفح الاحتفاظ بمسودة. الصفحة المحفوظة هي نسختك الأصلية.
editor-saved = ابحث عن { $name } في التنزيلات.
editor-saved-whole = ابحث عن { $name } في التنزيلات. هذه نسختك الأصلية: افتحها هنا لتعديلها من جديد.
editor-saved-instead = تعذر إنشاء الصفحة، فحُفظ عملك في ملف اللعبة { $name }، ويمكن فتحه هنا.
editor-export-page = صفحة للعب
editor-export-page-about = أرسلها في مرفق. ولأجهزة iPhone أو iPad، انشرها على الإنترنت وأرسل الرابط.
editor-export-poster = ملصق
editor-export-poster-about = افتحه واطبعه، أو اطبعه إلى ملف PDF لإرساله.
editor-export-worksheet = ورقة عمل
editor-export-worksheet-about = السيناريوهات بخانات فارغة لملئها، مع نموذج الإجابة. اطبعها.
editor-export-cards = بطاقات الأسئلة
editor-export-cards-about = الأسئلة للقص، والإجابات منفصلة. اطبعها.
editor-export-scorm = حزمة SCORM
editor-export-scorm-about =
    ارفعها إلى منصتك التعليمية، دون فك ضغطها. وهناك اجعل الدرجة القصوى 100، واحتسب المحاولة الأولى.
editor-export-svg = رسم (SVG)
editor-export-svg-about = اللوحة وحدها، واضحة بأي حجم، لإدراجها في مستند.
editor-export-game = ملف اللعبة
editor-export-game-about = اللعبة في نص عادي، لإرسالها إلى مؤلف آخر.
editor-export-more = أنواع أخرى من الملفات
editor-export-iframe = كود لموقع ويب
editor-export-iframe-about = الصق نصه في موقعك، وارفع الصفحة بجانبه.
editor-export-matrix = مصفوفة الانتقال
editor-export-matrix-about = احتمالات دور واحد في جدول، لاستخدامها في جدول بيانات أو برنامج.

editor-sheets = حجم الملصق
editor-sheets-one = ورقة واحدة
editor-sheets-tiled = { $rows } في { $columns } من الأوراق
editor-export-png = صورة (PNG)
editor-export-png-about = اللوحة وحدها، لشريحة أو رسالة.

editor-link-make = رابط للعب
editor-link-make-about = يُفتح في المتصفح، دون تنزيل ملف.
editor-link-about = الرابط يحمل اللعبة كلها، ولا يُخزَّن شيء على الإنترنت. بعد أي تعديل، أنشئ رابطًا جديدًا.
editor-link-copy = نسخ الرابط
editor-link-try = تجربة الرابط
editor-link-copied = نُسخ الرابط. الصقه في رسالة.
editor-link-copy-yourself = لم ينسخ هذا المتصفح الرابط. إنه محدد الآن لتنسخه بنفسك.
editor-link-local =
    هذا المحرر على جهازك، فلن يعمل الرابط عند غيرك. أنشئ الرابط في محرر على الإنترنت، أو أرسل الصفحة المحفوظة.
editor-link-long =
    هذا الرابط أطول مما تقبله بعض تطبيقات المراسلة، وقد تقطعه (عدد الأحرف: { $length }). جرّبه قبل إرساله، أو أرسل
    الصفحة المحفوظة.
editor-link-impossible = هذه اللعبة أكبر من أن يحملها رابط. أرسل الصفحة المحفوظة بدلًا منه.
editor-send = مشاركة
editor-send-failed = تعذرت المشاركة في هذا المتصفح. اضغط «مشاركة» مرة أخرى، أو احفظ الصفحة وأرسلها.

editor-link-edit = فتح هذه اللعبة في المحرر
editor-link-make-own = إنشاء لعبة خاصة بك
editor-link-cut-short = هذا الرابط مقطوع أو تالف، فلا يمكن فتح اللعبة.
editor-link-cut-short-advice = يجب نسخ الرابط كاملًا إلى المتصفح، أو طلب إرسال اللعبة من جديد في ملف.
editor-link-too-large = يحمل هذا الرابط أكثر مما يُسمح به للعبة، فلم يُفتح.
editor-link-refused = لا يمكن لعب اللعبة التي في هذا الرابط.

editor-export-homework = واجب منزلي
editor-export-homework-about = ملف واحد لكل تلاميذك، ويرسل إليك كل منهم نتيجة قصيرة.
editor-homework-link = رابط الواجب
editor-results = نتائج الصف
editor-results-about = الصق ما أرسله تلاميذك، لتعرف من يحتاج إلى مساعدة.
editor-results-paste = الصق كل ما وصلك أو اسحبه إلى هنا. لا يضر وجود نص آخر.
editor-results-files = اختيار ملفات
editor-results-read = النتائج المقروءة: { $count }.
editor-results-none = لا نتيجة في هذا النص. النتيجة سلسلة طويلة من الحروف تبدأ بكلمة «snakesresult».
editor-results-empty-file = لا نتيجة في { $name }.
editor-results-damaged = نتيجة { $name } مقطوعة أو تالفة. اطلبها من جديد.
editor-results-of-another = نتيجة { $name } من لعبة أخرى.
editor-results-newer = إحدى النتائج أُنشئت بإصدار أحدث. افتحها في أحدث إصدار من المحرر.
editor-results-too-many = أقصى عدد لنتائج اللعبة الواحدة { $most }، فلم يُضف أي من هذه النتائج.
editor-results-too-large = هذا أكثر من { $megabytes } ميغابايت دفعة واحدة، فلم يُقرأ.
editor-results-unkept = لا يستطيع هذا المتصفح الاحتفاظ بكل النتائج. احفظ الجدول قبل إغلاقه.
editor-results-others = نتائج لهذه الأسئلة لصقتها تحت عنوان آخر، أو لرزمة أخرى: { $count }.
editor-results-show-others = عرضها هنا أيضًا
editor-results-csv = حفظ لجدول بيانات (CSV)
editor-results-delete = حذف النتائج
editor-results-deleted = حُذفت النتائج.
editor-results-pupils = التلاميذ، بدءًا بأقلهم إجابات صحيحة
editor-results-questions = الأسئلة، بدءًا بأكثرها إجابات خاطئة
editor-results-name = الاسم
editor-results-right = الصحيح
editor-results-answered = المُجاب عنه
editor-results-score = { $right } من { $total }
editor-results-attempt = { $name } (المحاولة { $number })
editor-results-question = السؤال { $number }: { $text }
editor-results-missed = أخطأ فيه { $missed } من { $asked }
editor-results-answer = الإجابة: { $answer }
editor-results-accept = قبول
editor-results-accepted = تُحسب «{ $response }» الآن إجابة صحيحة، وأُعيد التصحيح للجميع. احفظ اللعبة ليبقى ذلك.
editor-results-more = إجابات أخرى ({ $count })
