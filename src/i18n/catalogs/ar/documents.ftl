table-line-question = سؤال, السؤال, س
table-line-answer =
    إجابة, الإجابة, الإجابات, الإجابة الصحيحة, الإجابات الصحيحة, جواب, الجواب, الجواب الصحيح, الحل, الحلول, مفتاح
    الإجابة, مفتاح الإجابات
table-line-answer-is = الإجابة الصحيحة هي
table-line-explanation = الشرح, شرح, التفسير, التوضيح, السبب
table-line-aside = الخيارات, الصعوبة, الدرجة, الموضوع, الصورة
table-line-greeting = بالتأكيد, بالطبع, إليك, فيما يلي, أتمنى, هل تريد, هل ترغب, إذا أردت, بالتوفيق
table-line-prompt = اشرح, وضح, صف, اذكر, علل
table-line-and = و, أو
problem-key-two-ways = إجابته { $text } هي رمز أحد الخيارات ونص خيار آخر. اكتب الرمز والنص معًا.
problem-key-contradiction = أجزاء إجابته { $text } لا تشير إلى الخيار نفسه.
problem-key-several = أُعطيت له إجابتان مختلفتان.
problem-key-list-mismatch = ترقيم قائمة الإجابات لا يطابق ترقيم الأسئلة.
