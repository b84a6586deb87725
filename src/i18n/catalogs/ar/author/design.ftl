## Laying out a board

problem-design-length = يجب أن يكون عدد الأدوار أكبر من 0، وألا يزيد على { $most }.
problem-design-size =
    يمكن إعداد توزيع للوحة عدد مربعاتها من 2 إلى { $squares }، على ألا تزيد صفوفها على { $side } وأعمدتها على { $side }.
problem-design-too-many = أقصى عدد تتسع له هذه اللوحة من السلالم والثعابين معًا هو { $most }، وليس { $asked }.
problem-design-too-many-advice = اطلب عددًا أقل، أو لوحة أكبر.
problem-design-too-many-words = عدد المربعات التي فيها كلمات أو صور { $worded }، وعدد مربعات هذه اللوحة { $squares } فقط.
problem-design-too-many-words-advice = اختر لوحة أكبر، أو احذف بعض الكلمات أو الصور.
problem-design-bounce = رمية { $roll } قد ترتد بالقطعة إلى خارج لوحة عدد مربعاتها { $squares }.
problem-design-bounce-advice = اختر لوحة أكبر، أو نردًا أصغر، أو قاعدة أخرى للنهاية.
problem-design-too-much-work = هذه اللوحة أكبر من أن يُعَدّ لها توزيع مع هذا النرد.
problem-design-too-much-work-advice = اختر لوحة أصغر، أو نردًا أوجهه أقل.
problem-design-trapped = في هذه القواعد، قد تعلق قطعة إلى الأبد في كل توزيع جُرّب.
problem-design-trapped-advice = اجعل الرمية التي تتجاوز النهاية تفوز، أو استخدم نردًا يمكن أن يعطي 1.
problem-design-fewer = كانت السلالم والثعابين ستزحم هذه اللوحة، فصار عددها { $new } بدل { $old }.
problem-design-turns-out-of-reach =
    لم يُعثر على توزيع يكون فيه عدد أدوار القطعة الواحدة { $target }. التوزيعات التي وُجدت تتراوح من { $least } إلى
    { $most }.
problem-design-minutes-out-of-reach =
    لم يُعثر على توزيع تكون فيه مدة اللعبة بالدقائق { $target }. التوزيعات التي وُجدت تتراوح من { $least } إلى
    { $most }.
problem-design-shorter-advice = للعبة أقصر، اختر لوحة أصغر، أو سلالم أكثر، أو ثعابين أقل.
problem-design-longer-advice = للعبة أطول، اختر لوحة أكبر، أو ثعابين أكثر، أو سلالم أقل.
problem-design-finer-advice = زيادة السلالم والثعابين تتيح درجات أدق بين هذه القيم.
problem-design-action-off = إجراء المربع { $square } لا يناسب لوحة تنتهي عند { $finish }.
problem-design-action-off-advice = اختر لوحة أكبر، أو انقل ذلك الإجراء.

problem-design-already = اللعبة تستغرق هذه المدة بالفعل، فلم يتغير شيء.
problem-design-afresh = لا يكفي تغيير صغير لبلوغ هذه المدة، فأُعيد توزيع السلالم والثعابين.
problem-design-ladder-moved = السلم الذي كان من { $from } إلى { $to } صار من { $start } إلى { $end }.
problem-design-snake-moved = الثعبان الذي كان من { $from } إلى { $to } صار من { $start } إلى { $end }.
problem-design-words-followed = انتقلت كلمات هذه المربعات مع سلالمها وثعابينها: { $moves }.
problem-design-way = من { $from } إلى { $to }
problem-design-words-displaced = تعذر بقاء هذه الكلمات على مربعاتها، فنُقلت: { $moves }.
problem-design-words-way = «{ $words }» من { $from } إلى { $to }
problem-design-words-parted = لم يعد يصل بين هذه الكلمات سلم أو ثعبان: { $pairs }.
problem-design-words-pair = «{ $cause }» على { $from } و«{ $effect }» على { $to }
problem-design-words-parted-advice = لتبقى معًا، اختر لوحة أكبر، أو سلالم وثعابين أكثر.
