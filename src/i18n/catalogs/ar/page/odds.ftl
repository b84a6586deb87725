## The odds: figures

odds-percent = { $number }{"\u200E%\u200E"}
odds-percent-under = أقل من { $percent }
odds-percent-over = أكثر من { $percent }
odds-infinite = لانهائي

## The odds: the headlines

odds-heading = الاحتمالات
odds-method = هذه الأرقام محسوبة من القواعد، لا بالمحاكاة، لرميات عشوائية من البداية.
odds-turn-is-a-roll = في هذه القواعد، الدور رمية واحدة.
odds-turn-can-be-missed = الدور هو كل رميات لاعب واحد حتى ينتقل النرد، والدور الضائع يُحسب دورًا أيضًا.
odds-turn-has-rolls = الدور هو كل رميات اللاعب حتى ينتقل النرد إلى غيره، لذلك الرميات أكثر من الأدوار.
odds-finish-heading = احتمال بلوغ النهاية
odds-finish = تبلغ القطعة الواحدة النهاية في { $chance } من الألعاب.
odds-trapped = وفي { $chance } تعلق إلى الأبد، على { $squares }.
odds-trapped-from = وفي { $chance } تعلق إلى الأبد، على مربعات من { $square } فما فوق.
odds-mean-heading = المتوسط
odds-mean = متوسط عدد أدوار القطعة الواحدة حتى النهاية هو { $turns }.
odds-mean-with-rolls = متوسط عدد أدوار القطعة الواحدة حتى النهاية هو { $turns }، ومتوسط عدد رمياتها { $rolls }.
odds-median-heading = الوسيط
odds-median =
    ينتهي نصف ألعاب القطعة الواحدة خلال { $turns ->
        [one] دور واحد
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }.
odds-mode =
    الطول الأكثر احتمالًا هو { $turns ->
        [one] دور واحد
        [two] دوران
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }.
odds-shortest-heading = أقصر لعبة
odds-shortest =
    تحتاج القطعة الواحدة إلى { $rolls ->
        [one] رمية واحدة
        [two] رميتين
        [few] { $rolls } رميات
       *[other] { $rolls } رمية
    } على الأقل.
odds-shortest-with-example =
    تحتاج القطعة الواحدة إلى { $rolls ->
        [one] رمية واحدة
        [two] رميتين
        [few] { $rolls } رميات
       *[other] { $rolls } رمية
    } على الأقل، مثل { $example }.
odds-win-heading = احتمال الفوز
odds-win = نبدأ بدور { $first }.
odds-win-share = تفوز قطعة { $name } في { $chance } من المباريات.
odds-win-rest = وفي الباقي تعلق كل القطع.
odds-match-heading = المباراة كاملة
odds-match = إذا كان عدد اللاعبين { $players }، فمتوسط عدد أدوار المباراة هو { $turns }، بحساب أدوار الجميع.
odds-questions-heading = الأسئلة
odds-questions = متوسط عدد الأسئلة في المباراة هو { $questions }، بحساب أسئلة الجميع.
odds-assumed = تفترض كل هذه الأرقام أن { $right } من الإجابات صحيحة.
odds-time-heading = مدة اللعب
odds-time-range =
    من { $least } إلى { $most ->
        [few] { $most } دقائق
       *[other] { $most } دقيقة
    }
odds-time-about =
    { $minutes ->
        [one] نحو دقيقة
        [two] نحو دقيقتين
        [few] نحو { $minutes } دقائق
       *[other] نحو { $minutes } دقيقة
    }
odds-time-under =
    { $minutes ->
        [one] أقل من دقيقة
        [two] أقل من دقيقتين
        [few] أقل من { $minutes } دقائق
       *[other] أقل من { $minutes } دقيقة
    }
odds-usual-range = في ثماني مباريات من كل عشر، يكون عدد الأدوار من { $least } إلى { $most }.
odds-usual-one-length =
    تستغرق المباراة عادةً { $turns ->
        [one] دورًا واحدًا
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }.
odds-pace-range =
    بمعدل { $seconds ->
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    } للدور، تكون المدة من { $least } إلى { $most ->
        [few] { $most } دقائق
       *[other] { $most } دقيقة
    }.
odds-pace-about =
    بمعدل { $seconds ->
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    } للدور، تكون المدة نحو { $minutes ->
        [one] دقيقة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }.
odds-pace-under =
    بمعدل { $seconds ->
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    } للدور، تكون المدة أقل من { $minutes ->
        [one] دقيقة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }.
odds-pace-questions =
    هذا متوسط، وفيه لكل سؤال { $seconds ->
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }.

## The odds: in place of a figure

odds-none-cannot-be-won = لا توجد قيمة: لا يمكن بلوغ النهاية.
odds-none-can-be-trapped = لا توجد قيمة: قد تعلق القطعة، فالمتوسط لانهائي.
odds-none-endless = لا توجد قيمة: القطعة العالقة تظل تعود بلا توقف، فالمتوسط لانهائي.
odds-none-half-never-finish = لا توجد قيمة: لا ينتهي من الألعاب إلا نصفها على الأكثر.
odds-none-no-clear-peak = لا توجد قيمة: أطوال كثيرة للعبة متساوية الاحتمال، بقدر ما يمكن حسابه.
odds-none-out-of-range = لا توجد قيمة: يلزم لها أعداد أكبر أو أصغر من أن تُحسب بدقة 9 أرقام.
odds-none-too-few-matches-end = لا توجد قيمة: المباريات التي لا تنتهي أكثر من اللازم.
odds-none-too-long = لا توجد قيمة: الألعاب أطول من أن نتابعها دورًا بعد دور.
odds-none-too-much-work = لا توجد قيمة: حسابها لهذه اللوحة سيطول أكثر من اللازم.

## The odds: the chart of lengths

odds-length-heading = كم تستغرق القطعة الواحدة
odds-length-axis = أدوار القطعة الواحدة حتى النهاية
odds-length-share = النسبة من الألعاب التي تنتهي
odds-length-mean = المتوسط { $turns }
odds-length-median = الوسيط { $turns }
odds-length-median-shown = وسيط هذه الألعاب: { $turns }
odds-length-finishing-only = يعرض الرسم الألعاب التي تنتهي فقط، وهي { $chance } من الكل.
odds-length-bar =
    يمثل كل عمود { $turns ->
        [one] دورًا واحدًا
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }.
odds-length-beyond = احتمال بلوغ النهاية بعد الدور { $turn } هو { $chance }.
odds-as-table = الأرقام في جدول
odds-length-turns = الأدوار
odds-length-chance = الاحتمال
odds-length-total = ما انتهى حتى حينه

## The odds: the heat map

odds-heat-heading = أين تقضي القطعة أدوارها
odds-heat-caption =
    متوسط عدد الأدوار التي تبدؤها القطعة الواحدة من كل مربع، في اللعبة الواحدة. لا يبدأ أي دور من مربع فارغ.
odds-heat-more = أكثر
odds-heat-square = المربع
odds-heat-visits = الأدوار التي تبدأ منه
odds-heat-turns-left = الأدوار الباقية منه
odds-slider = نحرك المؤشر لنتابع قطعة واحدة دورًا بعد دور
odds-slider-finished = بعد الدور { $turn }، احتمال أن تكون قد بلغت النهاية هو { $chance }.
odds-slider-likeliest = قبل النهاية، المربع الأرجح هو { $square }، باحتمال { $chance }.
odds-slider-likeliest-tied = قبل النهاية، لا مربع أرجح من { $square }، باحتمال { $chance }.
odds-slider-off-board = احتمال أن تكون خارج اللوحة هو { $chance }.
odds-slider-caption = احتمال وجود القطعة على كل مربع، بعد التقريب. لا يمكن أن تكون على مربع فارغ.
odds-slider-whole-game = عرض اللعبة كاملة

## The odds: the connections

odds-uses-heading = الوصلات الأكثر تأثيرًا
odds-uses-caption = متوسط مرات استخدام القطعة الواحدة لكل وصلة في اللعبة، والمربعات التي تكسبها أو تخسرها بذلك.
odds-most-hit-snake =
    أكثر ثعبان تقف عليه القطع يمتد من { $from } إلى { $to }. تنزل معه القطعة الواحدة { $times } مرة في اللعبة في
    المتوسط.
odds-most-hit-snake-endless =
    أكثر ثعبان تقف عليه القطع يمتد من { $from } إلى { $to }. تنزل معه القطعة العالقة مرة بعد مرة.
odds-uses-connection = الوصلة
odds-uses-times = المرات
odds-uses-gained = المربعات المكتسبة
odds-uses-ladder = سلم من { $from } إلى { $to }
odds-uses-snake = ثعبان من { $from } إلى { $to }
