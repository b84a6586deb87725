problem-sheets-count =
    عدد صفوف أوراق الملصق يكون من 1 إلى { $most }، وعدد أعمدتها من 1 إلى { $most }، لا { $rows } في { $columns }.
problem-sheets-wasted = تكون اللوحة بالحجم نفسه على أوراق أقل: عدد الصفوف { $rows }، وعدد الأعمدة { $columns }.
problem-words-listed = عدد المربعات التي لا تتسع لكلماتها هو { $count }، فوُضعت كلماتها في قائمة الكلمات في الملصق.
problem-words-listed-paper-advice = تتسع المربعات لها كلها إذا طبعته على ورق A3، أو على عدة أوراق.
problem-words-listed-sheets-advice = تتسع المربعات لها كلها إذا طبعته على { $rows } في { $columns } من الأوراق.
problem-words-listed-advice = اختصر الكلمات. وقد يفيد أيضًا ورق أكبر، أو أوراق أكثر.
problem-page-is-for-paper = { $name } ملصق أو ورقة عمل أو بطاقات أنشأها snakes للطباعة. ومثل هذا الملف لا يحمل لعبته.
problem-page-is-for-paper-advice = استخدم صفحة اللعب بدلًا منه، فهي وحدها تحمل اللعبة.
