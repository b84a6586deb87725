problem-cards-without-deck = ليس لهذه اللعبة رزمة أسئلة، فلا بطاقات تُطبع.
problem-cards-without-deck-advice = أضف أسئلة إلى اللعبة. أما أسئلة مربعاتها فعلى الملصق.
problem-copies-count = عدد أوراق المجموعة من ورقة العمل هذه يكون من 1 إلى { $most }، لا { $asked }.
problem-copies-all =
    عدد الأوراق المختلفة الممكنة بالأحداث نفسها وبعدد مقارب من الرميات هو { $found } فقط، فأُنشئ هذا العدد، لا
    { $asked }.
problem-copies-found =
    عدد الأوراق المختلفة التي وُجدت بالأحداث نفسها وبعدد مقارب من الرميات هو { $found } فقط، فأُنشئ هذا العدد، لا
    { $asked }.
problem-copies-advice = سيناريو برميات أكثر، أو بأحداث أقل يعرضها، يتيح أوراقًا أكثر.

problem-sheets-count =
    عدد صفوف أوراق الملصق يكون من 1 إلى { $most }، وعدد أعمدتها من 1 إلى { $most }، لا { $rows } في { $columns }.
problem-sheets-wasted = تكون اللوحة بالحجم نفسه على أوراق أقل: عدد الصفوف { $rows }، وعدد الأعمدة { $columns }.
problem-words-listed = عدد المربعات التي لا تتسع لكلماتها هو { $count }، فوُضعت كلماتها في قائمة الكلمات في الملصق.
problem-words-listed-paper-advice = تتسع المربعات لها كلها إذا طبعته على ورق A3، أو على عدة أوراق.
problem-words-listed-sheets-advice = تتسع المربعات لها كلها إذا طبعته على { $rows } في { $columns } من الأوراق.
problem-words-listed-advice = اختصر الكلمات. وقد يفيد أيضًا ورق أكبر، أو أوراق أكثر.
problem-page-is-for-paper = { $name } ملصق أو ورقة عمل أو بطاقات أنشأها snakes للطباعة. ومثل هذا الملف لا يحمل لعبته.
problem-page-is-for-paper-advice = استخدم صفحة اللعب بدلًا منه، فهي وحدها تحمل اللعبة.

problem-homework-without-answers = يحتاج الواجب إلى لعبة حرة تطرح أسئلة لها إجابات صحيحة.
problem-homework-without-answers-advice = أضف إلى الأسئلة إجاباتها، واجعل القواعد تطرحها، وفعّل اللعبة الحرة.
