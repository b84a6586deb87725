## The presets

preset-title = السلم والثعبان
players-default-names = أ، ب، ج، د، ه، و، ز، ح
preset-lesson-title = السلم والثعبان: قاعدة الوقوف
preset-chutes-title = السلم والثعبان، مع الاحتمالات
preset-main-sequence = قائمة الرميات الرئيسية
preset-exact-finish = بلوغ النهاية بالضبط
preset-overshoot = تجاوز النهاية
preset-one-connection = وصلة واحدة في النقلة

## The preset `habits`

preset-habits-title = عادات صحية
preset-habits-intro =
    العادات الجيدة تصعد بنا، والعادات السيئة تنزل بنا. نقرأ كل مربع بصوت عالٍ، ونجيب عن الأسئلة معًا.
preset-habits-hands-cause = 🧼 أغسل يديّ
preset-habits-hands-effect = ✨ تختفي الجراثيم
preset-habits-greens-cause = 🥦 آكل الخضار
preset-habits-greens-effect = 💪 يقوى جسمي
preset-habits-play-cause = ⚽ ألعب في الخارج
preset-habits-play-effect = 💖 يفرح قلبي
preset-habits-bed-cause = 🌙 أنام مبكرًا
preset-habits-bed-effect = 🌞 أستيقظ بنشاط
preset-habits-sweets-cause = 🍭 حلوى بدل الغداء
preset-habits-sweets-effect = 😖 يؤلمني بطني
preset-habits-teeth-cause = 🙈 لا أنظف أسناني
preset-habits-teeth-effect = 😬 يؤلمني ضرسي
preset-habits-screens-cause = 📺 أسهر أمام الشاشة
preset-habits-screens-effect = 😴 أتثاءب طوال اليوم
preset-habits-drink-question = 💧 ما أفضل مشروب؟
preset-habits-drink-answer = الماء.
preset-habits-brushing-question = ⏰ كم دقيقة ننظف أسناننا؟
preset-habits-brushing-answer = دقيقتين، مرتين في اليوم.
preset-habits-sneeze-question = 🤧 في أي شيء نعطس؟
preset-habits-sneeze-answer = في منديل، أو في ثنية الكوع.
preset-habits-bike-question = 🚲 ماذا نلبس عند ركوب الدراجة؟
preset-habits-bike-answer = الخوذة.
preset-habits-finish = صحة وسعادة!
