## The poster

poster-print-hint = يمكن طباعة هذه الصفحة أو حفظها بصيغة PDF. تكبر اللوحة لتملأ الورق المختار.
poster-large-hint = على ورق A3 تتسع المربعات لكلمات أكثر.
poster-cards-hint = تُطبع بطاقات الأسئلة وحدها.
poster-rules-heading = طريقة اللعب
poster-guide-roll = نرمي ونتقدم
poster-guide-question = نجيب عن سؤال
poster-guide-ladder = نصعد السلم
poster-guide-snake = ننزل مع الثعبان
poster-guide-forward = نتقدم
poster-guide-back = نرجع
poster-guide-start = نعود إلى البداية
poster-guide-roll-again = نرمي مرة أخرى
poster-guide-miss-turn = نخسر دورًا
poster-guide-win = يفوز من يسبق إلى { $finish }
poster-sheets-hint =
    اطبع هذه الصفحة بحجمها الفعلي على وجه واحد من ورق A4 أو Letter. بعد التجميع يكون عرض الملصق { $width } سم
    وارتفاعه { $height } سم.
poster-sheet-place = الورقة { $number } من { $count }: الصف { $row }، العمود { $column } من اليسار
poster-sheet-instruction = قصّ على الخطوط المتقطعة، ثم ألصق الأوراق حسب ترتيب أرقامها.
poster-sheet-glue = ألصق الورقة { $number } هنا
poster-need-heading = ما نحتاج إليه
poster-need-counters = نحتاج إلى قطعة لكل لاعب.
poster-need-die = ونحتاج إلى نرد واحد.
poster-need-dice = ونحتاج إلى نردين.
poster-need-die-sides = ونحتاج إلى نرد واحد عليه الأعداد من 1 إلى { $sides }.
poster-need-dice-sides = ونحتاج إلى نردين، على كل منهما الأعداد من 1 إلى { $sides }.
poster-need-die-listed = ونحتاج إلى نرد واحد عليه هذه الأعداد: { $faces }.
poster-need-dice-listed = ونحتاج إلى نردين، على كل منهما هذه الأعداد: { $faces }.
poster-need-cards = ونجهّز بطاقات الأسئلة أيضًا.
poster-start-heading = كيف نبدأ
poster-start-off-board = نضع كل القطع على «{ $start }»، قبل المربع 1 مباشرة.
poster-start-on-one = نضع كل القطع على المربع 1.
poster-start-order = نختار من يبدأ، ثم نلعب بالدور.
poster-start-entry = لدخول اللوحة يجب أن نرمي { $rolls }. ثم نتقدم بهذا العدد من المربعات.
poster-turn-heading = في كل دور
poster-turn-die = نرمي النرد، ونتقدم بالعدد الظاهر من المربعات، حسب ترتيب الأرقام.
poster-turn-dice = نرمي النردين ونجمع العددين، ونتقدم بهذا العدد من المربعات، حسب ترتيب الأرقام.
poster-turn-sharing = يمكن أن تجتمع القطع في مربع واحد.
poster-again-doubles = إذا ظهر العدد نفسه على النردين، نرمي مرة أخرى، حتى لو لم نستطع التحرك.
poster-again-rolls = إذا رمينا { $rolls }، نرمي مرة أخرى، حتى لو لم نستطع التحرك.
poster-third-play = يمكن أن يتكرر ذلك على التوالي بلا حد.
poster-third-void = لكن إذا حدث ذلك للمرة الثالثة في الدور نفسه، لا نتحرك، وينتهي الدور.
poster-third-undo = لكن إذا حدث ذلك للمرة الثالثة في الدور نفسه، نعود إلى حيث بدأناه، وينتهي الدور.
poster-third-restart = لكن إذا حدث ذلك للمرة الثالثة في الدور نفسه، نعود إلى البداية، وينتهي الدور.
poster-landing-heading = صعود ونزول
poster-landing-ladder = إذا وقفنا عند أسفل سلم، نصعد إلى أعلاه.
poster-landing-snake = إذا وقفنا على رأس ثعبان، ننزل إلى ذيله.
poster-chains-on = إذا وصلنا بذلك إلى أسفل سلم آخر أو رأس ثعبان آخر، نصعد أو ننزل معه أيضًا.
poster-chains-off = إذا وصلنا بذلك إلى أسفل سلم آخر أو رأس ثعبان آخر، نبقى هناك.
poster-signs-heading = العلامات
poster-sign-forward = نتقدم بعدد المربعات المكتوب على السهم.
poster-sign-back = نرجع بعدد المربعات المكتوب على السهم.
poster-sign-start = نعود إلى البداية.
poster-sign-roll-again = نرمي مرة أخرى.
poster-sign-miss-turn = نخسر دورنا التالي.
poster-signs-chain-on = إذا أوصلتنا علامة أو سلم أو ثعبان إلى علامة أخرى أو سلم أو ثعبان، نتبع ذلك أيضًا.
poster-signs-chain-off = إذا أوصلتنا علامة أو سلم أو ثعبان إلى علامة أخرى أو سلم أو ثعبان، نبقى هناك.
poster-signs-one-roll = إذا منحتنا العلامة والرمية معًا رمية أخرى، نرمي مرة واحدة فقط.
poster-signs-count-afresh = بعد علامة الرمي مرة أخرى، نعدّ رمياتنا كأن دورًا جديدًا بدأ.
poster-signs-no-roll = إذا خسرنا دورًا، فلا نرمي مرة أخرى، مهما كانت الرمية.
poster-questions-heading = الأسئلة
poster-ask-landings = أينما أوقفتنا الرمية، نجيب أولًا عن سؤال.
poster-ask-own-landings = إذا أوقفتنا الرمية على مربع فيه سؤال، نجيب عنه أولًا.
poster-ask-connections = إذا أوقفتنا الرمية أسفل سلم أو على رأس ثعبان، نجيب أولًا عن سؤال.
poster-ask-own-connections = إذا أوقفتنا الرمية أسفل سلم أو على رأس ثعبان، وكان هناك سؤال، نجيب عنه أولًا.
poster-ask-cards =
    نخلط البطاقات ونضعها مقلوبة. يأخذ لاعب آخر البطاقة العليا ويقرؤها لنا. وحين تنفد البطاقات، نخلطها من جديد.
poster-ask-key = في نموذج الإجابة نجد كل إجابة برقم بطاقتها.
poster-ask-judge = إذا لم تكن للبطاقة إجابة محددة، يقرر اللاعبون الآخرون هل إجابتنا مقبولة.
poster-ask-own-first = إذا كان للمربع سؤال خاص به، نجيب عنه ولا نأخذ بطاقة.
poster-ask-own-answers = إجابات أسئلة المربعات في ورقة الإجابات.
poster-answering-heading = صح أم خطأ
poster-answer-snake = على رأس الثعبان، تُنجينا الإجابة الصحيحة فنبقى هناك. وإن أخطأنا ننزل.
poster-answer-step-back = على علامة رجوع، تُنجينا الإجابة الصحيحة فنبقى هناك. وإن أخطأنا نتبع العلامة.
poster-answer-ladder = أسفل السلم، نصعد إن أصبنا. وإن أخطأنا نبقى أسفله.
poster-answer-elsewhere = في أي مكان آخر، نكمل النقلة كالمعتاد إن أصبنا. وإن أخطأنا نعود إلى حيث كنا قبل الرمية.
poster-answer-anywhere = إن أصبنا نكمل النقلة كالمعتاد. وإن أخطأنا نعود إلى حيث كنا قبل الرمية.
poster-answer-finish = لنفوز، يجب أن نصيب الإجابة على المربع الأخير أيضًا.
poster-answer-ends-turn = الإجابة الخاطئة تُنهي دورنا، فلا نرمي مرة أخرى.
poster-reading-heading = الكلمات
poster-reading-aloud = إذا وقفنا على مربع فيه كلمات، أو صعدنا أو نزلنا إليه، نقرؤها بصوت عالٍ.
poster-reading-signs = إذا كانت في المربع فقاعة كلام، نبحث عن رقمه في قائمة الكلمات.
poster-reading-questions =
    إذا كانت الكلمات سؤالًا، نحاول الإجابة، ثم نراجع ورقة الإجابات. لا نخسر أي نقلة، سواء أصبنا أم أخطأنا.
poster-reading-other-questions =
    أسئلة المربعات الأخرى للتسلية فقط: نراجع ورقة الإجابات، ولا نخسر أي نقلة، سواء أصبنا أم أخطأنا.
poster-reading-choices = إذا كان لسؤال المربع خيارات، فهي في قائمة الكلمات.
poster-winning-heading = الفوز
poster-winning = يفوز أول من يصل إلى { $finish }.
poster-overshoot-stay = نحتاج إلى العدد بالضبط: إذا زادت الرمية، نبقى في مكاننا.
poster-overshoot-bounce =
    نحتاج إلى العدد بالضبط: إذا زادت الرمية، نعدّ حتى { $finish } ثم إلى الخلف، ونقف حيث ينتهي العد.
poster-overshoot-win = لا نحتاج إلى العدد بالضبط.
poster-traps = القطعة على { $squares } لن تصل إلى هناك أبدًا. إذا علقت كل القطع، تنتهي اللعبة.
poster-unwinnable = في هذه اللوحة، لا تستطيع أي قطعة الوصول إلى هناك.
poster-cutouts-heading = للقص
poster-cutouts-counters = نقص قطعة لكل لاعب.
poster-cutouts-die = لصنع النرد، نقص على الخط المتصل، ونطوي على الخطوط المتقطعة، ونلصق الألسنة من الداخل.
poster-cutouts-cards =
    إذا لم يكن عندنا نرد كهذا، نقص هذه البطاقات ونخلطها في كوب. وبدل كل نرد نرميه، نسحب بطاقة دون أن ننظر، ثم نعيدها.
poster-list-heading = قائمة الكلمات
poster-answers-heading = الإجابات
poster-answers-note = نترك هذه الورقة مقلوبة، أو نعطيها لشخص لا يلعب.

poster-ask-rounds = نبدأ كل جولة بسؤال واحد للجميع. نكتب إجاباتنا، ثم نكشفها معًا.
poster-ask-round-cards =
    نخلط البطاقات ونضعها مقلوبة. يأخذ أحدنا البطاقة العليا ويقرؤها بصوت عالٍ. وحين تنفد البطاقات، نخلطها من جديد.
poster-answer-rounds =
    إن أصبنا نلعب دورنا في هذه الجولة. وإن أخطأنا نبقى مكاننا. لا إجابة تُنجينا من الثعبان، والرمية الإضافية لا تحتاج
    إلى سؤال.
