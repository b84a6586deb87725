## What is wrong with a game

problem-board-rows = عدد صفوف اللوحة من 1 إلى { $most }، وليس { $given }.
problem-board-columns = عدد أعمدة اللوحة من 1 إلى { $most }، وليس { $given }.
problem-board-size-assumed = لم يُذكر حجم اللوحة، فافتُرض أنه 10 في 10.
problem-board-size-assumed-advice = أضف "rows" و"columns" لاختيار حجم آخر.
problem-board-one-side = تذكر اللوحة واحدًا فقط من "rows" و"columns".
problem-board-one-side-advice = اذكرهما معًا، أو احذفهما لتكون 10 في 10.
problem-board-too-small = تحتاج اللوحة إلى مربعين على الأقل، لا إلى مربع واحد.

problem-ladder-off-board = لا تتسع اللوحة للسلم من { $from } إلى { $to }: المربع { $square } خارجها.
problem-snake-off-board = لا تتسع اللوحة للثعبان من { $from } إلى { $to }: المربع { $square } خارجها.
problem-off-board-advice = أول مربع هو 1.
problem-ladder-past-finish =
    لا تتسع اللوحة للسلم من { $from } إلى { $to }: المربع { $square } بعد النهاية، وهي { $finish }.
problem-snake-past-finish =
    لا تتسع اللوحة للثعبان من { $from } إلى { $to }: المربع { $square } بعد النهاية، وهي { $finish }.
problem-past-finish-advice = اختر مربعًا على اللوحة، أو أضف صفوفًا أو أعمدة.
problem-ladder-goes-nowhere = السلم من { $from } إلى { $to } ينتهي حيث يبدأ.
problem-snake-goes-nowhere = الثعبان من { $from } إلى { $to } ينتهي حيث يبدأ.
problem-goes-nowhere-advice = غيّر أحد طرفيه، أو احذفه.
problem-ladder-goes-down = السلم من { $from } إلى { $to } يتجه إلى أسفل.
problem-snake-goes-up = الثعبان من { $from } إلى { $to } يتجه إلى أعلى.
problem-ladder-goes-down-advice = ضعه مع الثعابين، أو بدّل طرفيه.
problem-snake-goes-up-advice = ضعه مع السلالم، أو بدّل طرفيه.
problem-ends-unclear = يحتاج السلم أو الثعبان إلى بداية واحدة ونهاية واحدة بالضبط.
problem-ends-unclear-advice = اكتبه زوجًا، مثل [3, 11]، أو باستخدام "from" و"to".
problem-snake-on-finish = الثعبان من { $from } إلى { $to } يبدأ من مربع النهاية.
problem-snake-on-finish-advice = القطعة التي تصل إلى هناك قد فازت: اجعله يبدأ من مربع قبله.
problem-snake-ends-off-board = الثعبان من { $from } إلى { $to } ينتهي خارج اللوحة، لكن القطع تبدأ على 1.
problem-snake-ends-off-board-advice = اجعله ينتهي عند 1، أو اجعل القطع تبدأ خارج اللوحة.
problem-shared-start = تبدأ وصلتان من { $square }.
problem-start-twice = مربع البداية { $square } مذكور مرتين.
problem-shared-start-advice = يبدأ من المربع سلم أو ثعبان واحد على الأكثر: انقل أحدهما أو احذفه.
problem-chain-loop = مع تفعيل التسلسل، ستدور القطعة في الحلقة { $squares } إلى الأبد.
problem-chain-too-long = أقصى عدد للسلالم والثعابين والقفزات في السلسلة هو { $most }، لكن هذه أطول: { $squares }.
problem-chain-advice = انقل أحد هذه الأطراف، أو أوقف التسلسل.

problem-words-off-board = في المربع { $square } كلمات، لكن اللوحة تمتد من 1 إلى { $finish }.
problem-words-off-board-advice = انقل هذه الكلمات أو احذفها، أو أضف صفوفًا أو أعمدة.
problem-words-differ = أُعطي المربع { $square } كلمات مختلفة مرتين.
problem-words-too-long = أقصى عدد للأحرف في كلمات المربع { $square } هو { $most }، وليس { $count }.
problem-answer-too-long = أقصى عدد للأحرف في إجابة المربع { $square } هو { $most }، وليس { $count }.
problem-answer-without-question = في المربع { $square } إجابة بلا سؤال.
problem-answer-without-question-advice = اكتب نص المربع، أو احذف الإجابة.

problem-not-an-action = { $given } ليس إجراءً.
problem-not-an-action-advice =
    اكتب عدد مربعات، موجبًا للتقدم مثل 2 أو سالبًا للرجوع؛ أو "start" أو "miss-turn" أو "roll-again".
problem-action-on-connection = للمربع { $square } إجراء، لكن سلمًا أو ثعبانًا يبدأ منه.
problem-action-on-connection-advice = يفعل المربع شيئًا واحدًا فقط: انقل أحدهما أو احذفه.
problem-action-on-finish = لا يمكن أن يكون للنهاية، { $square }، إجراء.
problem-action-on-finish-advice = القطعة التي تصل إليها قد فازت: ضع الإجراء على مربع قبلها.
problem-action-off-board = للمربع { $square } إجراء، لكن اللوحة من 1 إلى { $finish }.
problem-action-off-board-advice = انقل ذلك الإجراء أو احذفه، أو أضف صفوفًا أو أعمدة.
problem-step-goes-nowhere = قفزة المربع { $square } تنتهي حيث تبدأ.
problem-step-goes-nowhere-advice = اجعلها تؤدي إلى مربع آخر، أو احذفها.
problem-step-past-finish = قفزة المربع { $square } تخرج من اللوحة: { $target } بعد النهاية، { $finish }.
problem-step-past-finish-advice = أطول قفزة إلى الأمام من هناك هي { $most }.
problem-step-before-start = قفزة المربع { $square } تخرج من اللوحة: { $target } قبل البداية، { $start }.
problem-step-before-start-advice = أطول قفزة إلى الخلف من هناك هي { $most }.
problem-endless-turn = القطعة التي تصل إلى المربع { $square } ستعيد الرمي بلا نهاية، فلا ينتهي دورها أبدًا.
problem-endless-turn-advice = احذف أحد المربعات التي تمنح رمية أخرى، أو استخدم نردًا بأوجه أكثر.

problem-deck-too-large = أقصى عدد لأسئلة الرزمة { $most }، لا { $given }.
problem-deck-too-large-advice = وزّعها على عدة ألعاب.
problem-card-without-text = السؤال { $number } بلا نص.
problem-card-without-text-advice = اكتب السؤال، أو احذفه.
problem-card-too-long = أقصى عدد لأحرف السؤال { $number } هو { $most }، لا { $count }.
problem-card-answer-too-long = أقصى عدد لأحرف إجابة السؤال { $number } هو { $most }، لا { $count }.
problem-choices-without-answer = للسؤال { $question } خيارات، ولا إجابة له.
problem-also-without-answer = للسؤال { $question } إجابات أخرى مقبولة، ولا إجابة أساسية له.
problem-without-answer-advice = اكتب الصحيح منها إجابةً له.
problem-choice-count = عدد خيارات السؤال { $question } يكون من { $least } إلى { $most }، لا { $given }.
problem-choice-twice = في السؤال { $question } يتكرر الخيار { $choice } مرتين.
problem-answer-not-a-choice = الإجابة { $answer } ليست من خيارات { $question }.
problem-explanation-too-long = أقصى عدد لأحرف الشرح هو { $most }، وليس { $count }.
problem-idle-tolerance =
    لا أثر للمفتاح "within" في السؤال { $question }.
    فهو يحتاج إلى إجابة عددية، بلا خيارات وبلا "exact".
problem-nothing-to-ask = القواعد تقضي بطرح أسئلة، ولا توجد أسئلة.
problem-nothing-to-ask-advice = أضف أسئلة، أو اكتب إجابة لكلمات أحد المربعات؛ أو أوقف طرح الأسئلة.
problem-nowhere-to-ask = لا تطرح القواعد سؤالًا إلا أسفل سلم أو على رأس ثعبان، وليس لأي منها سؤال، فلا شيء يُطرح.
problem-deck-never-asked = لهذه اللعبة رزمة أسئلة، لكن قواعدها لا تطرح أي سؤال.
problem-deck-short = ستتكرر الأسئلة: متوسط ما يُطرح في المباراة نحو { $asked }، وعدد أسئلة اللعبة { $questions }.
problem-deck-short-advice = أضف أسئلة، أو استخدم لوحة أصغر أو لاعبين أقل.
problem-ask-everywhere-advice = لاستخدام الأسئلة، اجعلها تُطرح عند كل وقوف.

problem-player-count = عدد اللاعبين في اللعبة من 1 إلى { $most }، وليس { $given }.
problem-name-empty = يحتاج اللاعب إلى اسم.
problem-name-too-long = عدد أحرف اسم اللاعب من 1 إلى { $most }، وليس { $given }.
problem-name-twice = الاسم { $name } مذكور مرتين.
problem-name-twice-advice = أعطِ كل لاعب اسمًا خاصًا به.
problem-no-such-player = لا يوجد لاعب باسم { $name }.
problem-players-are = اللاعبون: { $players }.
problem-no-such-player-advice = غيّر السيناريو الذي يذكر هذا اللاعب، أو أضف اللاعب من جديد.

problem-die-faces = عدد أوجه النرد من 1 إلى { $most }، وليس { $given }.
problem-face-range = العدد على الوجه من 1 إلى { $most }، وليس { $given }.
problem-doubles-with-one-die = لا تحدث رمية مزدوجة بنرد واحد.
problem-doubles-with-one-die-advice = اختر قاعدة أخرى للرمي مرة أخرى، أو العب بنردين.
problem-roll-again-impossible = رمية { $roll } غير ممكنة، فلا يمكن أن تمنح رمية أخرى.
problem-enter-impossible = رمية { $roll } غير ممكنة، فلا يمكن أن تدخل بها أي قطعة اللوحة.
problem-impossible-roll-advice = غيّر هذه القاعدة، أو النرد.
problem-possible-rolls = الرميات الممكنة: { $rolls }.
problem-every-roll-again = كل رمية تمنح رمية أخرى، فلن ينتقل الدور أبدًا.
problem-every-roll-again-advice = اترك رمية واحدة على الأقل تنهي الدور.
problem-enter-from-one = تبدأ القطع على 1، فلا تحتاج إلى رمية لدخول اللوحة.
problem-enter-from-one-advice = اسمح بالدخول بأي رمية، أو اجعل القطع تبدأ خارج اللوحة.
problem-bounce-off-board = رمية { $roll } قد ترتد بالقطعة إلى خارج لوحة نهايتها { $finish }.
problem-bounce-off-board-advice = استخدم لوحة أكبر أو نردًا أصغر، أو اختر قاعدة أخرى لتجاوز النهاية.

problem-scenario-count = أقصى عدد للسيناريوهات في اللعبة هو { $most }، وليس { $given }.
problem-no-rolls = ليس في هذا السيناريو "rolls".
problem-id-twice = المعرّف { $id } مذكور مرتين.
problem-id-twice-advice = اجعل لكل سيناريو معرّفًا خاصًا؛ ودونه تكون المعرّفات main ثم scenario-2 وهكذا.
problem-bad-id = لا يصلح { $id } معرّفًا لسيناريو.
problem-bad-id-advice =
    طول المعرّف من 1 إلى { $most }، من الحروف اللاتينية الصغيرة والأرقام و"-"؛ والنص الحر يوضع في "name".
problem-id-live-advice = المعرّف "live" للعبة ذات النرد العشوائي: اختر غيره.
problem-too-many-rolls = عدد الرميات في كل السيناريوهات يزيد على الحد، وهو { $most }.
problem-roll-needs-one-face = بنرد واحد، تكون الرمية وجهًا واحدًا.
problem-roll-needs-two-faces = بنردين، تكون الرمية وجهين.
problem-face-not-on-die = العدد { $face } ليس على نرد أوجهه { $faces }.
problem-rolls-advice = غيّر رميات السيناريو، أو النرد.
problem-place-off-board = الموضع { $square } خارج اللوحة، ونهايتها { $finish }.
problem-staged-past-finish = لا يمكن وضع قطعة هناك: المربع { $square } بعد النهاية، وهي { $finish }.
problem-staged-on-finish = لا يمكن وضع قطعة على مربع النهاية، لأنها تكون قد فازت.
problem-staged-on-zero = تبدأ القطع على 1، فلا يوجد مربع 0.
problem-staged-advice = اختر مربعًا من { $first } إلى { $last }.
problem-practice-without-scenarios = التدريب خاص بالسيناريوهات، وليس في هذه اللعبة أي منها، فلن يظهر في صفحتها.
problem-worksheet-without-scenarios = تتكون ورقة العمل من سيناريوهات، وليس في هذه اللعبة أي منها.
problem-worksheet-without-scenarios-advice = أضف سيناريو من «الدروس».

problem-game-too-large = سيبلغ حجم ملف هذه اللعبة { $megabytes } ميغابايت، وهذا أكبر من أن يُفتح من جديد.
problem-page-too-large = سيبلغ حجم هذه الصفحة { $megabytes } ميغابايت، وهذا أكبر من أن يُفتح من جديد.
problem-cards-ungraded = ليس لهذه الأسئلة إجابة صحيحة، لذلك لا تُحسب في الدرجة: { $numbers }.
problem-size-advice = اختصر أطول النصوص، أو قلل السيناريوهات.
problem-too-large-to-mail =
    حجم هذه الصفحة { $megabytes } ميغابايت، وقد يتعذر إرسالها بالبريد: حد كثير من الخوادم { $most } ميغابايت.
problem-too-large-to-mail-advice = أرسل رابطًا إليها، أو اختصر نصوصها وسيناريوهاتها.
problem-file-empty = هذا الملف فارغ.
problem-page-without-game =
    الملصق وورقة العمل والصورة والصفحة المحفوظة نصًا لا تحمل لعبتها: افتح صفحة اللعب أو ملف اللعبة.
problem-page-not-html = { $name } ليس صفحة HTML.
problem-page-past-limit = حجم { $name } أكبر من { $most } MiB، وهو الحد للصفحة.
problem-page-not-ours = { $name } ليس صفحة أنشأها snakes: { $why }.
problem-page-cut-off = ليس فيه لعبة مضمّنة، أو أنه مقطوع
problem-page-elements = عناصره كثيرة جدًا
problem-page-attributes = لأحد وسومه سمات كثيرة جدًا
problem-page-depth = عناصره متداخلة بعمق كبير
problem-page-names = أنواع العناصر أو السمات أو الأصناف فيه كثيرة جدًا

problem-format-newer = هذا الملف بالصيغة { $given }، وهذا الإصدار من snakes يقرأ الصيغة { $known }.
problem-format-newer-advice = حدّث snakes.
problem-no-board = ليس في هذه اللعبة "board".
problem-key-missing-advice = أضفه، مثل { $example }
problem-not-a-key = { $key } ليس من مفاتيح { $section }.
problem-not-a-key-of-a-game = { $key } ليس من مفاتيح اللعبة.
problem-keys-are = المفاتيح هنا: { $keys }.
problem-key-belongs = مكان { $key } داخل { $section }.
problem-key-belongs-at-the-top = مكان { $key } في المستوى الأعلى.
problem-given-twice = { $given } مذكور مرتين.
problem-given-twice-advice = أبقِ واحدًا منهما.
problem-not-a-choice = { $given } ليس من خيارات { $part }.
problem-wrong-kind = المطلوب في { $part }: { $wanted }، لا { $given }.
problem-whole-game = ملف اللعبة
problem-wanted-only = العدد { $number }
problem-wanted-whole-number = عدد صحيح
problem-wanted-tolerance = عدد من 0 فصاعدًا، مثل 0.5
problem-wanted-text = نص بين علامتي اقتباس مزدوجتين
problem-wanted-object = كائن بين {"{ }"}
problem-wanted-list = قائمة مثل { $example }
problem-wanted-map = أزواج مفاتيح وقيم مثل { $example }
problem-wanted-square = مربع، مثل 12 أو "finish" أو "finish-2"

problem-not-json = هذا الملف ليس JSON: يبدأ ملف اللعبة بقوس معقوف {"{"}
problem-not-json-preamble = هذا الملف ليس JSON: يوجد شيء قبل قوس البداية {"{"}
problem-not-json-markup = هذا الملف ليس JSON: يبدو أنه HTML أو XML.
problem-not-json-advice = ملف اللعبة JSON في نص عادي؛ والمحرر والأمر `snakes init` ينشئان ملفًا للبدء منه.
problem-json-too-deep = مستويات التداخل هنا أكثر من { $most }، وهو الحد.
problem-json-too-many-values = في هذا قيم أكثر مما في أي لعبة ضمن الحدود.
problem-json-cut-off = ينتهي الملف قبل أوانه: إما أنه مقطوع، أو ينقصه قوس إغلاق.
problem-json-open-comment = هذا التعليق لم يُغلق: أنهِه بـ */
problem-json-open-text = هذا النص بلا علامة اقتباس ختامية: إما أنها ناقصة، أو أن الملف مقطوع.
problem-json-backslash = هذه الشرطة العكسية لا تبدأ رمزًا صالحًا: لكتابة شرطة عكسية اكتب \\
problem-json-more = يوجد المزيد بعد نهاية اللعبة.
problem-json-more-advice = احذفه، أو ابحث في الأعلى عن قوس {"}"} زائد.
problem-json-comma = تنقص فاصلة هنا.
problem-json-comma-advice = أو تنقص قبلها علامة اقتباس أو قوس.
problem-json-colon = تنقص نقطتان قبل هذا.
problem-json-bare-word = يجب وضع هذه الكلمة بين علامتي اقتباس مزدوجتين.
problem-json-hash = العلامة "#" لا تبدأ تعليقًا في JSON: استخدم //
problem-json-stray-character = لا مكان للرمز { $code } هنا: احذفه، أو اكتبه من جديد.
problem-json-stray = لا مكان لـ { $given } هنا.
problem-json-stray-advice = ابحث عن نقص أو زيادة في قيمة أو فاصلة أو قوس.
problem-json-curly = علامات الاقتباس المنحنية ليست علامات JSON.
problem-json-curly-advice = ضع مكان كل علامة منحنية علامة مستقيمة "، وعدّل الملف في محرر نص عادي.

problem-not-a-language = { $given } ليس رمز لغة، مثل es للإسبانية أو de للألمانية أو pt-BR.
problem-languages-are = اللغات هي { $languages }.
problem-no-catalog = لا توجد ترجمة للغة { $language }.
problem-no-catalog-advice = للغة أخرى، أضف "phrases" إلى اللعبة.
problem-phrase-gaps = لا توجد ترجمة للغة { $language }، فتملأ الإنجليزية نواقص "phrases": { $gaps }.
problem-phrases-advice = يعرض الأمر `snakes phrases` الرسائل.
problem-phrase-id-too-long = أقصى عدد لأحرف معرّف الرسالة { $most }.
problem-phrase-unknown = لا توجد رسالة { $id }، فلا تُستخدم هذه العبارة.
problem-phrase-idle = لا تستخدم أي صفحة الرسالة { $id }، فلا أثر لهذه العبارة.
problem-phrases-idle = عدد العبارات التي لا أثر لها، إذ لا تستخدم أي صفحة رسائلها: { $count }. أولها { $id }.
problem-phrase-broken = العبارة { $id } ليست نمط Fluent صالحًا: { $why }
problem-phrase-broken-advice = لإظهار قوس معقوف اكتب { $brace }
problem-phrase-runaway = قد تتضخم العبارة { $id } بلا حد.
problem-phrase-runaway-advice =
    اجعل عدد أحرفها لا يزيد على { $longest }، بأقواس قليلة، وتكرار المتغير لا يزيد على { $repeats }.
problem-phrase-refers = تشير العبارة { $id } إلى { $name }، لكن العبارة يجب أن تقوم بذاتها.
problem-phrase-unknown-variable = في العبارة { $id } متغير غير معروف: { $name }.
problem-phrase-variables = يمكنها استخدام { $variables }.
problem-phrase-no-variables = ليس لهذه الرسالة متغيرات.

## What a move can show

problem-event-pass = المرور بسلم أو ثعبان
problem-event-overshoot = رمية تتجاوز النهاية
problem-event-exact = بلوغ النهاية بالضبط
problem-event-climb = صعود سلم
problem-event-slide = النزول مع ثعبان
problem-event-chain = الانتقال من سلم أو ثعبان إلى آخر
problem-event-no-chain = الاكتفاء بسلم أو ثعبان واحد في النقلة
problem-event-endpoint = الوقوف على أعلى سلم أو ذيل ثعبان
problem-event-waiting = انتظار دخول اللوحة
problem-event-penalty = عقوبة الرمية الثالثة على التوالي
problem-event-share = اجتماع قطعتين في مربع واحد
problem-event-six = ستة بلا رمية إضافية
problem-event-again = رمية إضافية
problem-event-win = الفوز
problem-event-step = مربع يُقدّم القطعة أو يُرجعها
problem-event-miss = دور ضائع
problem-event-extra = مربع يمنح رمية أخرى
problem-event-right = إجابة صحيحة
problem-event-wrong = إجابة خاطئة
problem-event = { $name }
problem-event-with-keyword = "{ $keyword }" ({ $name })

## What only playing shows

problem-cannot-be-won = لا يمكن الفوز في هذه اللوحة: لا يمكن بلوغ النهاية، وهي { $finish }، من { $squares }.
problem-live-game-cannot-be-won =
    لا يمكن الفوز بلعبة حرة في هذه اللوحة: لا يمكن بلوغ النهاية، وهي { $finish }، من { $squares }.
problem-live-game-cannot-be-won-advice = أو ضع في الصفحة سيناريو بدل اللعبة الحرة.
problem-can-be-trapped = قد تعلق قطعة إلى الأبد: لا يمكن بلوغ النهاية، وهي { $finish }، من { $squares }.
problem-trapped-advice = ابحث عن ثعابين متتالية لا تتخطاها أي رمية، أو نهاية لا تبلغها أي رمية بالضبط.
problem-trapped-by-overshoot-advice =
    أصغر رمية، وهي { $roll }، تتجاوز النهاية من { $square }. اجعل الرمية التي تتجاوز النهاية تفوز.
problem-nothing-to-play = لن يكون في هذه الصفحة ما يُلعب: لا سيناريو ولا لعبة حرة.
problem-nothing-to-play-advice = أضف سيناريو، أو فعّل اللعبة الحرة.
problem-idle-rolls =
    في السيناريو { $scenario }، تفوز قطعة { $player } في النقلة { $number }، فتبقى في قائمة الرميات { $left ->
        [one] رمية واحدة
        [two] رميتان
        [few] { $left } رميات
       *[other] { $left } رمية
    }.
problem-idle-rolls-advice = أنهِ قائمة الرميات عند الفوز.
problem-point-lost = لم يعد السيناريو { $scenario } يعرض { $events }.
problem-point-without-rolls = ليس في السيناريو { $scenario } رميات بعد، فهو لا يعرض { $events }.
problem-point-lost-advice = أصلِح السيناريو لإيجاد أقرب رميات تعرض ذلك.
problem-claims-stale = لم يعد السيناريو { $scenario } يحقق ما يتوقعه: { $differences }.
problem-claims-stale-advice = إذا كان التغيير مقصودًا، فحدّث ما يتوقعه.
problem-claims-stale-too-advice = إصلاحه يحدّث هذه أيضًا.
problem-claims-keep-point-advice = للحفاظ على فكرته، اذكر الأحداث التي يعرضها، ثم أصلِحه.
problem-claims = { $others }؛ { $last }
problem-claim-move = النقلة { $number } تنقل قطعة { $player } إلى { $is }، لا { $was }
problem-claim-length = عدد نقلاته { $is }، لا { $was }
problem-claim-end = تنتهي قطعة { $player } على { $is }، لا { $was }
problem-claim-end-after = تنتهي قطعة { $player } على { $is }، لا { $was } (النقلة { $number })
problem-claim-next = الدور بعد النقلة { $number }: { $is }، والمتوقع: { $was }
problem-claim-winner = الفائز بعد النقلة { $number }: { $is }، والمتوقع: { $was }
problem-claim-nobody = لا أحد

problem-did-you-mean = هل تقصد { $choice }؟
problem-choices = الخيارات هنا: { $choices }.
problem-no-choices = لا خيارات هنا.
