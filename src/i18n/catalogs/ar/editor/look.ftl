editor-picture-add = إضافة صورة
editor-picture-change = تغيير الصورة
editor-picture-take = التقاط صورة
editor-picture-remove = حذف الصورة
editor-picture-alone = صورة
editor-pictures-add = إضافة صور
editor-pictures-about = إذا أضفت عدة صور معًا ملأت المربعات بالترتيب. يمكنك أيضًا إفلاتها أو لصقها.
editor-pictures-clear = حذف صور كل المربعات
editor-drop-squares = أفلِت الصورة على مربع. عدة صور تملأ المربعات بالترتيب.
editor-drop-cards = تُضاف الصورة إلى السؤال المفتوح، وتصير بقية الصور أسئلة جديدة.
editor-pictures-preparing = جارٍ تجهيز الصورة { $number } من { $count }…
editor-picture-placed = الصورة الآن في المربع { $square }.
editor-pictures-placed = الصور الآن في هذه المربعات: { $list }.
editor-pictures-no-square = لم يبقَ مربع لهذه الصور: { $list }. اختر مربعًا أقرب إلى البداية، أو كبّر اللوحة.
editor-picture-asked = الصورة الآن في السؤال { $number }.
editor-pictures-asked = الصور الآن في هذه الأسئلة: { $list }.
editor-picture-removed = حُذفت الصورة.
editor-pictures-cleared = لم تعد في المربعات صور.

editor-picture-damaged =
    { $name } تالف، أو ليس صورة يستطيع هذا المتصفح قراءتها. احفظه من جديد بصيغة JPEG أو PNG ثم أضفه.
editor-picture-heic =
    { $name } صورة بصيغة HEIC، ولا يستطيع هذا المتصفح قراءتها. احفظها بصيغة JPEG أو التقط لها لقطة شاشة ثم أضفها.
editor-picture-svg = { $name } رسم بصيغة SVG، ولا يمكن وضعه في لعبة. احفظه بصيغة PNG أو التقط له لقطة شاشة ثم أضفه.
editor-picture-too-large = { $name } صورة أكبر من أن تُقرأ. احفظ منها نسخة أصغر أو التقط لها لقطة شاشة ثم أضفها.
editor-pictures-more-unread = عدد الملفات الأخرى التي تعذرت قراءتها: { $count }.
editor-picture-enclosed = ملف صورة بداخله
editor-pictures-beside = يحتاج إلى هذه الصور، ولا يستطيع المحرر جلبها بنفسه: { $list }.
editor-pictures-beside-advice =
    ضعها مع ملف اللعبة في مجلد واحد، ولكل منها اسم مختلف، ثم افتحها كلها معًا. أو افتح صفحة أُنشئت منه.
editor-pictures-lost =
    فقد هذا المتصفح صورًا من هذه المسودة، فهي معروضة من دونها (عدد الناقص: { $count }). أضفها من جديد، أو افتح صفحتك
    المحفوظة.
editor-kept-without-pictures =
    لم يُحفظ العمل بعد، ولا يستطيع هذا المتصفح الاحتفاظ بالصور في مسودة. الصفحة المحفوظة هي نسختك الأصلية.
editor-link-pictures = هذه اللعبة بصورها أكبر من أن يحملها رابط. أرسل الصفحة المحفوظة بدلًا منه، أو انشرها على الإنترنت.

editor-look-heading = المظهر
editor-theme = الطابع
editor-theme-plain = بسيط
editor-theme-jungle = الغابة
editor-theme-space = الفضاء
editor-theme-ink = حبر
editor-colors = ألوانك الخاصة للمربعات
editor-color = اللون { $number }
editor-color-add = إضافة لون
editor-color-remove = حذف اللون { $number }
editor-colors-of-theme = استخدام ألوان الطابع
editor-logo-add = إضافة شعار
editor-logo-change = تغيير الشعار
editor-logo-remove = حذف الشعار
