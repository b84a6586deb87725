## What is wrong with a game

problem-board-rows = عدد صفوف اللوحة من 1 إلى { $most }، وليس { $given }.
problem-board-columns = عدد أعمدة اللوحة من 1 إلى { $most }، وليس { $given }.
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
problem-snake-on-finish = الثعبان من { $from } إلى { $to } يبدأ من مربع النهاية.
problem-snake-on-finish-advice = القطعة التي تصل إلى هناك قد فازت: اجعله يبدأ من مربع قبله.
problem-snake-ends-off-board = الثعبان من { $from } إلى { $to } ينتهي خارج اللوحة، لكن القطع تبدأ على 1.
problem-snake-ends-off-board-advice = اجعله ينتهي عند 1، أو اجعل القطع تبدأ خارج اللوحة.
problem-shared-start = تبدأ وصلتان من { $square }.
problem-shared-start-advice = يبدأ من المربع سلم أو ثعبان واحد على الأكثر: انقل أحدهما أو احذفه.
problem-chain-loop = مع تفعيل التسلسل، ستدور القطعة في الحلقة { $squares } إلى الأبد.
problem-chain-too-long = أقصى عدد للوصلات في السلسلة هو { $most }، لكن هذه أطول: { $squares }.
problem-chain-advice = انقل أحد هذه الأطراف، أو أوقف التسلسل.

problem-words-off-board = في المربع { $square } كلمات، لكن اللوحة تمتد من 1 إلى { $finish }.
problem-words-off-board-advice = انقل هذه الكلمات أو احذفها، أو أضف صفوفًا أو أعمدة.
problem-words-differ = أُعطي المربع { $square } كلمات مختلفة مرتين.
problem-words-too-long = أقصى عدد للأحرف في كلمات المربع { $square } هو { $most }، وليس { $count }.
problem-answer-too-long = أقصى عدد للأحرف في إجابة المربع { $square } هو { $most }، وليس { $count }.
problem-answer-without-question = في المربع { $square } إجابة بلا سؤال.
problem-answer-without-question-advice = اكتب نص المربع، أو احذف الإجابة.

problem-player-count = عدد اللاعبين في اللعبة من 1 إلى { $most }، وليس { $given }.
problem-name-empty = يحتاج اللاعب إلى اسم.
problem-name-too-long = عدد أحرف اسم اللاعب من 1 إلى { $most }، وليس { $given }.
problem-name-twice = الاسم { $name } مذكور مرتين.
problem-name-twice-advice = أعطِ كل لاعب اسمًا خاصًا به.
problem-no-such-player = لا يوجد لاعب باسم { $name }.
problem-no-such-player-advice = غيّر السيناريو الذي يذكر هذا اللاعب، أو أضف اللاعب من جديد.

problem-die-faces = عدد أوجه النرد من 1 إلى { $most }، وليس { $given }.
problem-face-range = العدد على الوجه من 1 إلى { $most }، وليس { $given }.
problem-doubles-with-one-die = لا تحدث رمية مزدوجة بنرد واحد.
problem-doubles-with-one-die-advice = العب بنردين، أو اختر قاعدة أخرى للرمية الإضافية.
problem-roll-again-impossible = رمية { $roll } غير ممكنة، فلا يمكن أن تمنح رمية أخرى.
problem-enter-impossible = رمية { $roll } غير ممكنة، فلا يمكن أن تدخل بها أي قطعة اللوحة.
problem-impossible-roll-advice = غيّر هذه القاعدة، أو النرد.
problem-every-roll-again = كل رمية تمنح رمية أخرى، فلن ينتقل الدور أبدًا.
problem-every-roll-again-advice = اترك رمية واحدة على الأقل تنهي الدور.
problem-enter-from-one = تبدأ القطع على 1، فلا تحتاج إلى رمية لدخول اللوحة.
problem-enter-from-one-advice = اجعل القطع تبدأ خارج اللوحة، أو اسمح بالدخول بأي رمية.
problem-bounce-off-board = رمية { $roll } قد ترتد بالقطعة إلى خارج لوحة نهايتها { $finish }.
problem-bounce-off-board-advice = استخدم لوحة أكبر أو نردًا أصغر، أو اختر قاعدة أخرى لتجاوز النهاية.

problem-scenario-count = أقصى عدد للسيناريوهات في اللعبة هو { $most }، وليس { $given }.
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
problem-size-advice = اختصر أطول النصوص، أو قلل السيناريوهات.
problem-too-large-to-mail =
    حجم هذه الصفحة { $megabytes } ميغابايت، وقد يتعذر إرسالها بالبريد: حد كثير من الخوادم { $most } ميغابايت.
problem-too-large-to-mail-advice = أرسل رابطًا إليها، أو اختصر نصوصها وسيناريوهاتها.
problem-file-empty = لا يوجد فيه شيء.
problem-page-without-game =
    لا توجد فيه لعبة. لا يمكن إعادة فتح الملصق أو ورقة العمل أو الصورة: افتح صفحة اللعب أو ملف اللعبة.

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
problem-event-penalty = عقوبة الثالثة على التوالي
problem-event-share = اجتماع قطعتين في مربع واحد
problem-event-six = ستة بلا رمية إضافية
problem-event-again = رمية إضافية
problem-event-win = الفوز
problem-event-with-keyword = "{ $keyword }" ({ $name })

## What only playing shows

problem-cannot-be-won = لا يمكن الفوز في هذه اللوحة: لا يمكن بلوغ النهاية، وهي { $finish }، من { $squares }.
problem-live-game-cannot-be-won =
    لا يمكن الفوز بلعبة حرة في هذه اللوحة: لا يمكن بلوغ النهاية، وهي { $finish }، من { $squares }.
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
problem-claims-stale = لم يعد السيناريو { $scenario } يحقق ما يتوقعه.
problem-claims-stale-advice = إذا كان التغيير مقصودًا، فأصلِح السيناريو لتحديثه.
