## The presets

preset-title = साँप-सीढ़ी
players-default-names = क, ख, ग, घ, च, छ, ज, झ
preset-lesson-title = साँप-सीढ़ी: रुकने का नियम
preset-chutes-title = साँप-सीढ़ी, संभावनाओं के साथ
preset-main-sequence = मुख्य दाँव-सूची
preset-exact-finish = ठीक मंज़िल पर
preset-overshoot = मंज़िल से आगे
preset-one-connection = एक चाल में एक कड़ी

## The preset `habits`

preset-habits-title = सेहत की अच्छी आदतें
preset-habits-intro =
    अच्छी आदतें ऊपर चढ़ाती हैं, और बुरी आदतें नीचे गिराती हैं। हर खाने में लिखी बात बोलकर पढ़ें, और मिलकर सवालों के
    उत्तर दें।
preset-habits-hands-cause = 🧼 आपने हाथ धोए
preset-habits-hands-effect = ✨ कीटाणु भाग गए
preset-habits-greens-cause = 🥦 हरी सब्ज़ी खाई
preset-habits-greens-effect = 💪 ताकत बढ़ी
preset-habits-play-cause = ⚽ बाहर खेलना
preset-habits-play-effect = 💖 दिल खुश हुआ
preset-habits-bed-cause = 🌙 रात को जल्दी सोना
preset-habits-bed-effect = 🌞 सुबह ताज़गी मिली
preset-habits-sweets-cause = 🍭 लंच में बस टॉफ़ी
preset-habits-sweets-effect = 😖 पेट में दर्द
preset-habits-teeth-cause = 🙈 ब्रश नहीं किया
preset-habits-teeth-effect = 😬 दाँत में दर्द
preset-habits-screens-cause = 📺 देर रात तक स्क्रीन
preset-habits-screens-effect = 😴 दिन भर उबासी
preset-habits-drink-question = 💧 पीने के लिए सबसे अच्छा क्या है?
preset-habits-drink-answer = पानी।
preset-habits-brushing-question = ⏰ ब्रश कितनी देर करना चाहिए?
preset-habits-brushing-answer = दो मिनट, दिन में दो बार।
preset-habits-sneeze-question = 🤧 किसमें छींकना चाहिए?
preset-habits-sneeze-answer = टिशू में, या अपनी कोहनी में।
preset-habits-bike-question = 🚲 साइकिल पर क्या पहनना चाहिए?
preset-habits-bike-answer = हेलमेट।
preset-habits-finish = स्वस्थ और खुश!
