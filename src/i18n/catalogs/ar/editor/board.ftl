## The editor: the board

editor-title = عنوان اللعبة
editor-board = اللوحة
editor-hint-draw = اسحب من مربع إلى مربع: إلى أعلى لرسم سلم، وإلى أسفل لرسم ثعبان. اسحب أحد الطرفين لنقله.
editor-hint-touch = المس مربعًا لتكتب عليه. لرسم سلم أو ثعبان أو تحريكه، اضغط مطولًا ثم اسحب.
editor-hint-connect = اختر الآن أين ينتهي: في مربع أعلى للسلم، أو أدنى للثعبان.
editor-hint-move = اختر الآن المربع الذي يُنقل إليه هذا الطرف.
editor-hint-keys = مفاتيح الأسهم لاختيار مربع، ومفتاح Enter للكتابة عليه، ومفتاح Delete لحذف سلمه أو ثعبانه.
editor-square-heading = الكلمات والصور
editor-square-none = اختر أي مربع على اللوحة للكتابة عليه، أو لتغيير سلمه أو ثعبانه.
editor-clear-words = مسح كلمات كل المربعات
editor-square = المربع { $square }
editor-square-start = منطقة البداية
editor-square-text = كلمات أو سؤال
editor-square-answer = الإجابة المخفية، إن كان سؤالًا
editor-ladder = سلم من { $from } إلى { $to }
editor-snake = ثعبان من { $from } إلى { $to }
editor-connect = إضافة سلم أو ثعبان من هنا
editor-move-end = نقل هذا الطرف
editor-remove = حذف
editor-removed = تم الحذف: { $connection }.
editor-now-ladder = صار الاتجاه إلى أعلى، فتحوّل الثعبان إلى سلم.
editor-now-snake = صار الاتجاه إلى أسفل، فتحوّل السلم إلى ثعبان.
editor-words-traded = تم تبديل كلمات المربعين { $from } و{ $to }.
editor-words-stay = تبقى كلمات المربع { $square } في مكانها.
editor-off-the-board = سيقع أحد طرفيه خارج اللوحة هناك.
editor-ends-meet = الطرف الآخر هنا. اختر مربعًا آخر.

editor-action = عند الوقوف هنا
editor-action-none = لا يحدث شيء
editor-action-on = تقدّم
editor-action-back = رجوع
editor-action-steps = عدد المربعات
editor-action-start = عودة إلى البداية
editor-action-miss = خسارة دور
editor-action-again = رمية أخرى
editor-action-on-by =
    تقدّم { $count ->
        [one] مربعًا واحدًا
        [two] مربعين
        [few] { $count } مربعات
        [many] { $count } مربعًا
       *[other] { $count } مربع
    }
editor-action-back-by =
    ارجع { $count ->
        [one] مربعًا واحدًا
        [two] مربعين
        [few] { $count } مربعات
        [many] { $count } مربعًا
       *[other] { $count } مربع
    }
editor-action-idle = الكلمات وحدها لا تغيّر النقلة. هل تريد أن ينفّذ هذا المربع ما كُتب عليه؟
editor-action-offer = تطبيق: { $action }
editor-actions-idle = الكلمات وحدها لا تغيّر النقلة. هذه المربعات لا تنفّذ بعدُ ما كُتب عليها: { $list }.
editor-actions-offer = تطبيق المكتوب عليها
