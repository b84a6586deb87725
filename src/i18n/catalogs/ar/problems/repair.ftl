## Repairing a scenario

problem-repair-changed = في السيناريو { $scenario }، صارت الرمية رقم { $number } تساوي { $new } بدل { $old }.
problem-repair-added = في السيناريو { $scenario }، الرمية رقم { $number } جديدة، وهي { $new }.
problem-repair-dropped = في السيناريو { $scenario }، حُذفت الرمية التي كان رقمها { $number }، وكانت { $old }.
problem-repair-moved = في السيناريو { $scenario }، تبدأ قطعة { $player } الآن على { $new }.
problem-repair-new-tape = في السيناريو { $scenario }، صارت الرميات { $rolls }.
problem-repair-refreshed = صار السيناريو { $scenario } يتوقع ما تحققه رمياته.
problem-repair-not-nearest = في السيناريو { $scenario }، توقف البحث عند حده، فقد تكفي تغييرات أقل.
problem-repair-impossible = لا يمكن للسيناريو { $scenario } أن يعرض { $event }. { $why }
problem-repair-impossible-advice = غيّر اللوحة أو القواعد، أو احذف ذلك مما يعرضه السيناريو.
problem-repair-wrong-order = لا يمكن للسيناريو { $scenario } أن يعرض { $event } بالترتيب المطلوب، بعد { $earlier }.
problem-repair-wrong-order-advice = غيّر ترتيبها، أو وزعها على سيناريوهين.
problem-repair-gave-up = توقف البحث قبل أن يتمكن السيناريو { $scenario } من عرض { $events }، مع أن ذلك قد يكون ممكنًا.
problem-repair-gave-up-advice = قسّم السيناريو إلى سيناريوهات أقصر، أو اجعل قطعه تبدأ أقرب إلى ما يعرضه.

problem-why-no-ladder = لا يوجد سلم.
problem-why-no-snake = لا يوجد ثعبان.
problem-why-bare-board = لا يوجد سلم ولا ثعبان.
problem-why-none-meet = لا ينتهي أي سلم أو ثعبان حيث يبدأ آخر.
problem-why-no-chaining = في هذه القواعد، تأخذ النقلة سلمًا أو ثعبانًا واحدًا على الأكثر.
problem-why-chaining = في هذه القواعد، تتابع القطعة من سلم أو ثعبان إلى الذي يليه.
problem-why-one-player = يوجد لاعب واحد فقط.
problem-why-no-six = لا توجد رمية بنرد واحد يظهر عليه 6.
problem-why-extra-rolls = في هذه القواعد، بعض الرميات تمنح رمية أخرى.
problem-why-no-extra-rolls = في هذه القواعد، لا توجد رمية تمنح رمية أخرى.
problem-why-no-penalty = في هذه القواعد، تُلعب الثالثة على التوالي مثل غيرها.
problem-why-free-entry = في هذه القواعد، تسمح أي رمية بدخول اللوحة.
problem-why-no-step = لا يوجد مربع يُقدّم القطعة أو يُرجعها.
problem-why-no-miss = لا يوجد مربع يُضيّع دورًا.
problem-why-no-extra = لا يوجد مربع يمنح رمية أخرى.
problem-why-no-questions = لا يُطرح سؤال في أي مربع.
problem-why-out-of-reach = لا تستطيع أي قطعة الوصول إلى نقلة تعرض ذلك.
