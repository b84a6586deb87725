cards-print-hint = اطبع هذه الصفحة على وجه واحد من الورق، وقصّ على الخطوط المتقطعة.
cards-key-heading = نموذج إجابة البطاقات
cards-choice-letters = أ ب ج د ه و
cards-also = صحيح أيضًا: { $answers }
