problem-key-two-ways = إجابته { $text } هي رمز أحد الخيارات ونص خيار آخر. اكتب الرمز والنص معًا.
problem-key-contradiction = أجزاء إجابته { $text } لا تشير إلى الخيار نفسه.
problem-key-several = أُعطيت له إجابتان مختلفتان.
problem-key-list-mismatch = ترقيم قائمة الإجابات لا يطابق ترقيم الأسئلة.

problem-sheet-other-form = الملف { $name } بصيغة لا تُقرأ.
problem-sheet-forms-advice =
    ما يُقرأ هو ملف اللعبة والصفحة والنص العادي وCSV، وملفات xlsx أو ods دون كلمة مرور. ضع كل عنصر أو سؤال في سطر، أو كل
    سلم وثعبان في صف تحت العنوانين «من» و«إلى».
problem-not-utf8 = ترميز هذا الملف ليس UTF-8 ولا UTF-16، أو أنه تالف هنا.
problem-not-utf8-advice = احفظه من جديد بترميز UTF-8.
problem-sheet-damaged = الملف { $name } مصنف أو أرشيف zip تالف أو مقطوع.
problem-sheet-save-again-advice = افتح الملف في برنامج جداول بيانات، واحفظه من جديد.
problem-sheet-empty = كل أوراق { $name } فارغة الخلايا.
problem-file-too-large = حجم { $name } أكبر من 1 MiB، وهو الحد لملف اللعبة أو النص.
problem-sheet-too-large = الملف { $name } أكبر من أن يُقرأ. انسخ خلايا اللعبة وحدها إلى جدول جديد.
problem-limit-workbook = حجمه أكبر من { $most } MiB، وهو الحد للمصنف.
problem-limit-unpacked = حجمه بعد فك الضغط أكبر من { $most } MiB، وهو الحد للمصنف.
problem-limit-parts = عدد أجزائه أكثر من { $most }، وهو الحد للمصنف.
problem-limit-elements = عدد عناصر XML فيه أكثر من { $most }، وهو الحد للمصنف.
problem-limit-styles = أنماطه وخطوطه وأسماؤه تتجاوز الحد للمصنف.
problem-limit-cells = عدد خلاياه أكثر من { $most }، أو نصه أكبر من 1 MiB، وهما حدّا الجدول.
problem-limit-range =
    الصف { $row }، العمود { $column } يتجاوز حد الجدول: الصفوف حتى { $rows }، والأعمدة من A إلى { $last }.

## Reading a sheet

problem-sheet-read =
    قُرئ { $name } على أنه لوحة. السلالم: { $ladders }. الثعابين: { $snakes }. المربعات التي عليها كلمات: { $worded }.
problem-sheet-deck = عدد الأسئلة التي ليست على أي مربع، فتذهب إلى الرزمة: { $count }.
problem-list-read = قُرئ { $name } على أنه قائمة، وعدد عناصرها { $count }.
problem-bank-read = قُرئ { $name } على أنه أسئلة، وعدد بطاقات الرزمة { $count }.
problem-sheet-columns = الأعمدة: { $uses }.
problem-column-from = { $column } للبداية
problem-column-to = { $column } للنهاية
problem-column-bottom = { $column } للطرف الأسفل
problem-column-top = { $column } للطرف الأعلى
problem-column-square = { $column } للمربع
problem-column-text = { $column } للكلمات
problem-column-end-text = { $column } لكلمات النهاية
problem-column-answer = { $column } للإجابة
problem-column-kind = { $column } للنوع
problem-column-action = { $column } للإجراء
problem-column-question = { $column } للسؤال
problem-column-also = { $column } لإجابة صحيحة أخرى
problem-column-choice = { $column } لأحد الخيارات
problem-column-explanation = { $column } للشرح
problem-column-picture = { $column } للصورة
problem-sheet-header = عُدّ { $text } عناوين للأعمدة.
problem-sheet-hidden-rows = هذه الصفوف مخفية في الورقة، فلا تُقرأ: { $rows }.
problem-sheet-hidden-columns = هذه الأعمدة مخفية في الورقة، فلا تُقرأ: { $columns }.
problem-sheet-passed-over = تُركت الورقة { $first } من { $name }، وقُرئت الورقة { $sheet }.
problem-sheet-unread-columns = أعمدة لم تُقرأ: { $columns }.
problem-sheet-title = عُدّ { $text } عنوانًا للعبة.
problem-sheet-one-of-several = قُرئت الورقة { $sheet } من { $name }، ولم تُقرأ أوراقه الأخرى.
problem-sheet-size-assumed = لم يُذكر حجم اللوحة، فافتُرض أنه { $side } في { $side }.
problem-sheet-size-advice = لحجم آخر، ضع صفين فوق الجدول، مثل «صفوف, { $side }» و«أعمدة, { $side }».
problem-sheet-code-page = ترميز { $name } ليس UTF-8، فافتُرض أنه { $encoding }.
problem-sheet-encoding = إن لم يكن { $text } ما كتبته، فاحفظ الجدول بصيغة xlsx أو ods وافتحه.

problem-sheet-ends-on-zero = النهاية هنا 0، فهو ثعبان يعيد إلى البداية. لمربع بلا ثعبان، اترك النهاية فارغة.
problem-sheet-unknown-kind = النوع { $text } ليس سلمًا ولا ثعبانًا، فيحدده اتجاهه.
problem-sheet-unread = لم يُقرأ هذا: { $text }.
problem-sheet-unread-advice =
    يحتاج صف اللوحة إلى رقم مربع. وفوق الجدول يُقرأ عنوان اللعبة وصفوف الحجم واللغة، وقيمة كل منها في الخلية التالية.
problem-sheet-stray-cell-advice =
    ضع عنوانًا لعمود هذه الخلية. وإن كانت تكملة للخلية السابقة، فضع كلمات تلك الخلية بين علامتي اقتباس.
problem-sheet-no-board = لم يُعثر في { $name } على لوحة ولا قائمة ولا أسئلة.
problem-sheet-not-a-square = { $text } ليس رقم مربع.
problem-sheet-not-a-square-advice = اكتب أرقام المربع وحدها، دون إشارة أو فاصلة.
problem-sheet-no-square = لم يُذكر مربع بداية السلم أو الثعبان.
problem-sheet-no-end = لم يُذكر مربع نهاية السلم أو الثعبان.
problem-sheet-no-kind = لم يُذكر نوع هذا، فقد يصعد أو ينزل.
problem-sheet-no-kind-advice = اكتب «سلم» أو «ثعبان» في كل صف. الخلية المدمجة تُحسب لصفها الأول فقط.
problem-sheet-wrong-way-advice = بدّل الرقمين، أو غيّر النوع.
problem-sheet-differ = ورد { $first } و{ $second } للموضع نفسه. أبقِ أحدهما.
problem-sheet-reformatted = تحولت هذه الخلية إلى تاريخ أو وقت: { $text }.
problem-sheet-bare-number = يُقرأ هذا العدد { $text }، كيفما ظهر في الجدول.
problem-sheet-reformatted-advice = نسّق الخلية على أنها نص، واكتبها من جديد.
problem-sheet-formula = هذه صيغة لم تُحفظ قيمتها.
problem-sheet-formula-failed = فشلت هذه الصيغة بالخطأ { $text }. أصلحها، أو اكتب القيمة مكانها.
problem-sheet-not-an-action = { $text } ليس إجراءً.
problem-sheet-action-advice = اكتب «خسارة دور» أو «رمية أخرى» أو «عودة إلى البداية» أو «ارجع 3» أو «تقدم 2».
problem-sheet-sparse = ستصل اللوحة إلى المربع { $square }، ولن تستخدم من مربعاتها إلا { $used }.
problem-sheet-sparse-advice = إن كانت هذه الأعداد مربعات، فضع فوقها العنوانين «من» و«إلى»، أو «مربع».
problem-sheet-unknown-headers = العناوين { $text } غير معروفة، فمحتوى الأعمدة تخمين.
problem-sheet-unknown-columns = لا يوجد عنوان معروف، والأعمدة أكثر من سؤال وإجابته.
problem-sheet-counts-or-squares = قد تكون هذه الأرقام مربعات، وقد تكون ترقيمًا للصفوف فقط.
problem-sheet-list-or-questions = يبدو أن في بعض الأسطر إجابات، فقد يكون هذا أسئلة أو قائمة.
problem-sheet-nothing-to-play = لا شيء في { $name } يمكن لعبه.
problem-sheet-open-quote = فُتحت علامة اقتباس هنا، ولم تُغلق في آخر خليتها.
problem-sheet-open-quote-advice = أنهِ الخلية بعلامة اقتباس، واكتب كل علامة داخلها مرتين.
problem-sheet-unclear =
    ضع العناوين «من» و«إلى» و«نص» و«إجابة» فوق أعمدتها مرة واحدة، واجعل لكل سلم أو ثعبان أو مربع صفًا.
problem-sheet-no-starts = لا يتضح من هذا في أي عمود مربعات البداية.
problem-sheet-more-numbers = أعمدة الأعداد أكثر من اثنين، وأي اثنين منها قد يكونان البداية والنهاية.
problem-sheet-answer-or-end = قد يكون { $text } إجابة، أو المربع الذي تنتقل إليه القطعة.
problem-sheet-doubtful-end = عُدّ العمود { $text } مربعات الوصول.
problem-sheet-runs-across = يبدأ هذا الصف بعنوان، فالجدول ممتد أفقيًا.
problem-sheet-two-lists = لا تبيّن هذه الأعمدة أين يبدأ كل سلم أو ثعبان وأين ينتهي.
problem-sheet-two-meanings = يختلف معنى العنوان { $text } من لغة إلى أخرى.
problem-sheet-same-header = للعنوان { $second } معنى { $first } نفسه.

problem-list-too-long = أقصى عدد لعناصر القائمة { $most }، وهذا عنصر زائد.
problem-list-item-too-long = عدد أحرف هذا العنصر { $count }، وأقصى ما يتسع له المربع { $most }.
problem-list-no-room = عدد عناصر القائمة { $count }، واللوحة تتسع لـ { $room }.
problem-bank-banner = تُركت الصفوف التي فوق العناوين، بدءًا من { $text }.
problem-bank-instructions = عُدّ هذا الصف تعليمات، فتُرك.
problem-bank-no-answer = لا إجابة للسؤال { $text }، فسيقيّم التلاميذ ما يقوله اللاعب.
problem-bank-headers-advice =
    ضع عناوين فوق الأعمدة، مثل «السؤال» و«الإجابة»، أو «السؤال» و«A» و«B» و«C» و«الإجابة الصحيحة».
problem-bank-place-or-text = قد يكون { $text } الخيار الصحيح نفسه، أو ترتيبه بين الخيارات.
problem-bank-place-or-text-advice = سمِّ هذا العمود «النص الصحيح» أو «الرقم الصحيح».
problem-bank-zero-or-one = قد يعدّ { $text } الخيارات من 0 أو من 1. اكتب حرف الخيار الصحيح أو نصه.
problem-left-out = استُبعد { $text }.
problem-left-out-no-question = ليس فيه سؤال.
problem-left-out-none-right = لم تُذكر فيه الإجابة الصحيحة.
problem-left-out-several-right = فيه عدة خيارات صحيحة، وللبطاقة خيار صحيح واحد.
problem-left-out-not-a-choice = إجابته، { $text }، ليست من خياراته.
problem-left-out-other-way = إجابته، { $text }، ليست مكتوبة بطريقة بقية الإجابات في عمودها.
problem-left-out-comma =
    في صفه خلية زائدة، { $text }. ضع علامتي اقتباس حول الكلمات التي فيها فاصلة، أو ضع عنوانًا لذلك العمود.
problem-left-out-choices = عدد خياراته أكثر من { $most }.
problem-left-out-kind = هو من نوع لا تستطيع هذه اللعبة طرحه، كالمطابقة أو المقال.
problem-left-out-range = يجب أن تكون إجاباته أعدادًا لها كلها هامش الخطأ نفسه.
problem-left-out-long = الحد الأقصى لعدد حروف النص في البطاقة هو { $most }.
problem-left-out-media =
    تعرض البطاقة مع سؤالها صورة واحدة بصيغة PNG أو JPEG أو GIF أو WebP، ولا تعرض صورًا أخرى أو أصواتًا أو أفلامًا.
problem-left-out-wildcard = في إجابته علامة * تنوب عن أي نص، والبطاقة تحتاج إلى كل إجابة كاملة.
problem-bank-other-feedback = للبطاقة شرح واحد، لذلك لا تُحفظ التعليقات الأخرى على كل إجابة.
problem-bank-damaged-xml = ملف Moodle XML هذا تالف أو مقطوع هنا. صدّر الأسئلة من جديد.

problem-counted-wrong = ينبغي أن يكون { $text } عدد الأسطر التي تحته، وهو { $found }.
problem-counted-kinds = القائمتان ليستا واحدة للثعابين وأخرى للسلالم.
problem-counted-advice =
    اكتب عددًا، ثم أسطرًا بهذا العدد في كل منها بداية ونهاية، ثم مثل ذلك للنوع الآخر. يبدأ الثعبان من رأسه.
problem-counted-boards = عدد اللوحات المذكور هنا { $boards }، وللعبة لوحة واحدة. ضع لوحة واحدة في كل ملف.
problem-counted-more = يأتي هذا بعد نهاية اللوحة ولاعبيها. احذفه مع كل ما تحته.
problem-loose-item = يحتاج هذا العنصر إلى بداية واحدة ونهاية واحدة، أو مربع وكلماته.
problem-loose-value = يجب ذكر { $key } مرة واحدة، عددًا أو نصًا.
