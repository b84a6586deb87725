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

problem-few-choices =
    الإجابات المختلفة لا تكفي ليكون عدد الخيارات { $count }، لذلك تقل الخيارات في هذه الأسئلة: { $list }.
