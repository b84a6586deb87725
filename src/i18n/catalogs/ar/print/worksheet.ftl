## The worksheet

worksheet-name = الاسم
worksheet-date = التاريخ
worksheet-task =
    نلعب كل رمية حسب القواعد، ونملأ الخانات الفارغة. في خانة الوصلة نكتب «صعود» أو «نزول» أو «لا شيء».
worksheet-task-signs = إذا كان لعلامة المربع أثر، نكتب أثرها بدل ذلك.
worksheet-task-answers = إذا طُرح سؤال، تبيّن الرمية كيف كانت الإجابة.
worksheet-copy = الورقة { $number }
worksheet-copy-key = نموذج إجابة الورقة { $number }
worksheet-set = المجموعة { $seed } · عدد النسخ: { $copies }
worksheet-key = نموذج الإجابة
