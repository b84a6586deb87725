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
