## The editor: lessons

editor-lessons-heading = الدروس
editor-lessons-about = السيناريو رميات ثابتة متتابعة تعرض للتلاميذ فكرة واحدة، بالطريقة نفسها كل مرة.
editor-scenario-add = إضافة سيناريو
editor-scenario-remove = حذف هذا السيناريو
editor-scenario-gone = لم يعد هذا السيناريو موجودًا.
editor-scenario-name = الاسم
editor-scenario-shows = ما يجب أن يعرضه، بالترتيب
editor-scenario-show-more = إضافة شيء يعرضه…
editor-scenario-show-less = حذف: { $event }
editor-scenario-rolls = الرميات، مثل 3 1 4
editor-scenario-pairs = الرميات، مثل 3+1 2+2
editor-scenario-wrong = ضع x بعد الرمية التي يُجاب عن سؤالها خطأً، مثل 4x.
editor-needs-pairs = بنردين، تكون كل رمية عددين، مثل 3+1.
editor-move = رمية { $name } هي { $roll }: من { $from } إلى { $to }.
editor-scenario-more = الملاحظة ومربعات البدء
editor-scenario-note = ملاحظة للتلاميذ
editor-scenario-first = من يرمي أولًا
editor-scenario-start = مربعات البدء (اتركها فارغة للبداية المعتادة)
editor-repair = إصلاح السيناريوهات
editor-unmended-offer =
    { $count ->
        [one] حذف هذا السيناريو
        [two] حذف هذين السيناريوهين
       *[other] حذف هذه السيناريوهات
    }
editor-scenarios-misfit = في السيناريوهات رميات أو مربعات أو لاعبون سيزيلها هذا التغيير.
editor-scenarios-misfit-offer = التغيير مع إصلاح السيناريوهات
editor-page = ما تقدمه الصفحة
editor-page-live = لعبة حرة، برميات عشوائية
editor-page-practice = تدريب: توقع كل نقلة في السيناريو
editor-page-odds = رسوم بيانية لاحتمالات اللوحة
